"""The one place that decides how screens are laid out, for a mouse or for fingers.

A screen does not ask what kind of device it is on. It reads the decision that it needs from
`canvas.style` or `cabinet.style`, and its measures from the canvas. To make screens differ in a
new way, add a field to `Style`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from arcadekit.core.maths import clamp
from arcadekit.core.text import Text
from arcadekit.render.drawing import Rect

MENU_WIDTH, MENU_HEIGHT = 240, 300
"""With a mouse, every menu fits in this many UI pixels."""
NARROWEST_BY_TOUCH = 180
"""On a touch screen, every menu fits in this many UI pixels across."""
FINGER = 44
"""The shortest side that a target may have on a touch screen, in CSS pixels."""


@dataclass(frozen=True)
class Style:
    """Every way in which screens for fingers differ from screens for a mouse and keys."""

    rows_are_buttons: bool
    """A menu's rows are finger-sized buttons, in place of lines of text with a cursor."""
    panels_fill_screen: bool
    """A panel is opaque and takes the room that there is, in place of the width it asks for."""
    back_is_arrow: bool
    """Back is an arrow beside a menu's heading, in place of its last row."""
    long_text_scrolls: bool
    """Long text is dragged, in place of being cut into pages."""
    demo_fills_window: bool
    """The title's demo is cropped to the window, in place of being shown whole."""
    picker_is_list: bool
    """The picker has one demo and a list of games, in place of a card for each."""
    has_letter_keys: bool
    """Initials are typed on keys that are drawn on the screen."""
    has_touch_controls: bool
    """Games and replays get controls for thumbs."""
    names_keys: bool
    """Hints name the keys of a keyboard."""
    watch_score_hint: str
    leave_game_label: str
    fullscreen_hint: str


FOR_MOUSE = Style(
    rows_are_buttons=False,
    panels_fill_screen=False,
    back_is_arrow=False,
    long_text_scrolls=False,
    demo_fills_window=False,
    picker_is_list=False,
    has_letter_keys=False,
    has_touch_controls=False,
    names_keys=True,
    watch_score_hint=Text("Choose a score to watch it"),
    leave_game_label=Text("Quit"),
    fullscreen_hint=Text("F11 does this at any time"),
)
FOR_FINGERS = Style(
    rows_are_buttons=True,
    panels_fill_screen=True,
    back_is_arrow=True,
    long_text_scrolls=True,
    demo_fills_window=True,
    picker_is_list=True,
    has_letter_keys=True,
    has_touch_controls=True,
    names_keys=False,
    watch_score_hint=Text("Tap a score to watch it"),
    leave_game_label=Text("All games"),
    fullscreen_hint=Text("Use the whole screen"),
)


@dataclass(frozen=True)
class Layout:
    """The style and the measures for one window."""

    style: Style
    window: Rect
    safe: Rect
    """The part of the window that is clear of notches and round corners."""
    zoom: float
    """How many of the window's pixels make one UI pixel."""
    finger: int
    """The shortest side that a target may have, in UI pixels. It is 0 with a mouse."""


@lru_cache(maxsize=8)
def layout_for(
    window: tuple[int, int],
    insets: Sequence[float] = (0, 0, 0, 0),
    ratio: float = 1,
    by_touch: bool = False,
) -> Layout:
    """`ratio` is the number of the window's pixels in a CSS pixel."""
    left, bottom, right, top = map(ceil, insets)
    width = max(1, window[0] - left - right)
    height = max(1, window[1] - bottom - top)
    whole, safe = Rect(0, 0, *window), Rect(left, bottom, width, height)
    if not by_touch:
        return Layout(FOR_MOUSE, whole, safe, _zoom_for_mouse(width, height), finger=0)
    short_side = min(width, height)
    # In a window that is smaller than any phone, the targets shrink too.
    ratio = min(ratio, short_side / MENU_WIDTH)
    zoom = _zoom_for_fingers(short_side, ratio)
    return Layout(FOR_FINGERS, whole, safe, zoom, finger=ceil(FINGER * ratio / zoom))


def _zoom_for_mouse(width: float, height: float) -> float:
    largest = min(width / MENU_WIDTH, height / MENU_HEIGHT)
    # A whole zoom keeps the letters even. From 1.5 to 2, rounding down would leave them too small.
    return largest if largest < 1 or 1.5 <= largest < 2 else int(largest)


def _zoom_for_fingers(short_side: float, ratio: float) -> float:
    """A whole number on any phone, which makes our text about as large as the phone's own."""
    wanted = max(1, round(clamp(short_side / ratio / MENU_WIDTH, 1.6, 2.5) * ratio))
    largest = short_side / NARROWEST_BY_TOUCH
    return min(wanted, int(largest) or largest)
