"""Where a game and its touch controls go. Sizes here are in CSS pixels, with y up.

The controls go below the game or beside it, whichever leaves it larger. Where neither leaves
enough of it, they go over it.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import ceil
from typing import NamedTuple, TypeAlias

from arcadekit.cabinet.input.touch_controls import AIM, DPAD, SLIDER, STICK, TouchControls
from arcadekit.cabinet.ui.layout import FINGER
from arcadekit.core.maths import clamp
from arcadekit.render.drawing import Rect

BUTTON_SIZES = (84, 76, 68, 60, 52, 46)
PHONE_BUTTON, TABLET_BUTTON = 60, 76
"""The game shrinks to make room for buttons of this size, but not for larger ones."""
TABLET_SIDE = 600
"""A screen whose shorter side is this long is a tablet's."""
LEAST_SHARE = 0.6
"""A game shrinks to this share of its full width at most. After that, controls go over it."""
MARGIN = 8
PAUSE_ROOM = FINGER + 4
READINGS_ROOM = 76
"""What is kept free above a wide game on an upright screen, for its score in large letters."""
THUMB_ROOM = 260
"""If there is room, the game is this far above the bottom, so that hands do not hide it."""

Places: TypeAlias = dict[str, Rect]
"""The area of each control, by its name."""


class TouchLayout(NamedTuple):
    game: Rect
    places: Places
    covers_game: bool = False


@lru_cache(maxsize=8)
def touch_layout_for(
    controls: TouchControls, size: tuple[int, int], safe: Rect, ratio: float
) -> TouchLayout:
    """`size` is the game's. `safe` and the result are in the window's pixels."""
    if controls.is_empty:
        return TouchLayout(safe.fit(size), {})
    room = Rect(0, 0, safe.width / ratio, safe.height / ratio)
    layout = _clear_of_game(controls, size, room) or _over_game(controls, size, room)

    def in_window(area: Rect) -> Rect:
        left, bottom, width, height = (side * ratio for side in area)
        return Rect(round(safe.left + left), round(safe.bottom + bottom), width, height)

    places = {name: in_window(area) for name, area in layout.places.items()}
    return TouchLayout(in_window(layout.game), places, layout.covers_game)


@lru_cache(maxsize=8)
def pause_corner(
    taken: tuple[tuple[int, int, int, int], ...], size: tuple[int, int], side: int
) -> tuple[int, int]:
    """The pause button's top left: a top corner, or else below the game and away from thumbs.

    This works in a canvas's pixels, with y down. `taken` has the left, top, right and bottom of
    the game, and then of each control.
    """
    game, *controls = taken
    last_x, below_game = size[0] - side, game[3] + 2

    def is_clear(x: int, y: int) -> bool:
        return not any(
            left < x + side and x < right and top < y + side and y < bottom
            for left, top, right, bottom in taken
        )

    def distance_from_thumbs(x: int) -> int:
        return min(max(left - x - side, x - right) for left, _, right, _ in controls)

    places = [(last_x, 0), (0, 0)]
    if controls and below_game + side <= size[1]:
        safest_first = sorted(range(last_x + 1), key=distance_from_thumbs, reverse=True)
        places += [(x, below_game) for x in safest_first]
    return next((place for place in places if is_clear(*place)), places[0])


def _clear_of_game(
    controls: TouchControls, size: tuple[int, int], room: Rect
) -> TouchLayout | None:
    """The largest game that leaves comfortable buttons, and then the largest buttons."""
    least_width = LEAST_SHARE * room.fit(size).width
    fitting = [
        (button, layout)
        for button, layout in _arrangements(controls, size, room)
        if layout.game.width >= least_width
    ]
    if not fitting:
        return None
    comfortable = PHONE_BUTTON
    if min(room.width, room.height) >= TABLET_SIDE:
        comfortable = TABLET_BUTTON
    elif controls.has_aim_stick and len(controls.right) > 2:
        comfortable = BUTTON_SIZES[-1]
    least_button = min(comfortable, max(button for button, _ in fitting))
    widest = max(layout.game.width for button, layout in fitting if button >= least_button)
    return next(layout for _, layout in fitting if layout.game.width >= widest - 1)


def _arrangements(
    controls: TouchControls, size: tuple[int, int], room: Rect
) -> Iterator[tuple[int, TouchLayout]]:
    """Each one that fits, with the size of its buttons. The largest buttons come first."""
    for button, columns in product(BUTTON_SIZES, (2, 3, 1, 4)):
        left = _left_thumb(controls, button)
        right = _right_thumb(controls, button, columns)
        for arrange in (_below, _beside):
            if layout := arrange(left, right, size, room):
                yield button, layout


def _stick_side(button: int) -> float:
    return button * 2.2


def _left_thumb(controls: TouchControls, button: int) -> Places:
    """Measured from the group's bottom left corner."""
    names, stick = controls.left, _stick_side(button)
    # Each third of a D-pad is a target, and a slider needs as much to be steered finely.
    wide = max(3 * FINGER, stick)
    if names == (STICK,):
        return {STICK: Rect(0, 0, stick, stick)}
    if names == (DPAD,):
        return {DPAD: Rect(0, 0, wide, wide)}
    if names == (SLIDER,):
        return {SLIDER: Rect(0, 0, wide, button)}
    if names == ("UP", "DOWN"):
        return {"DOWN": Rect(0, 0, button, button), "UP": Rect(0, button, button, button)}
    return {name: Rect(index * button, 0, button, button) for index, name in enumerate(names)}


def _right_thumb(controls: TouchControls, button: int, most_columns: int) -> Places:
    """Measured from the group's bottom right corner, so every x is negative."""
    places: Places = {}
    stick = 0.0
    if controls.has_aim_stick:
        stick = _stick_side(button)
        places[AIM] = Rect(-stick, 0, stick, stick)
    rows = max(1, ceil(len(controls.right) / most_columns))
    columns = ceil(len(controls.right) / rows)
    # The outer buttons sit higher, along the arc of a thumb. A flipper stays level with its twin.
    rise = 0 if "RIGHT" in controls.right else button / 4
    for index, name in enumerate(controls.right):
        row, column = divmod(index, columns)
        lift = stick or (columns - 1 - column) * rise
        places[name] = Rect(-(column + 1) * button, lift + row * button, button, button)
    return places


def _below(left: Places, right: Places, size: tuple[int, int], room: Rect) -> TouchLayout | None:
    (left_width, left_height), (right_width, right_height) = _extent(left), _extent(right)
    height = max(left_height, right_height)
    spare_width = room.width - left_width - right_width
    needed = height + 2 * MARGIN
    if spare_width < 3 * MARGIN or needed > room.height * 0.6:
        return None
    game = Rect(0, needed, room.width, room.height - needed).fit(size)
    spare_height = room.height - game.height
    headroom = READINGS_ROOM if size[0] > size[1] else PAUSE_ROOM
    bottom = min(spare_height - headroom, max(spare_height / 2, THUMB_ROOM))
    game = game._replace(bottom=max(needed, bottom))

    y = min((game.bottom - height) / 2, 80)
    edge = clamp(spare_width / 6, MARGIN, 48)
    if SLIDER in left:
        left_width = min(room.width - right_width - 2 * edge - (MARGIN if right else 0), 420)
        left = {SLIDER: left[SLIDER]._replace(width=left_width)}
    is_alone = len(left) == 1 and not right
    left_x = (room.width - left_width) / 2 if is_alone else edge
    # Two sticks are level with each other. Otherwise the two groups share a middle line.
    left_y = y if AIM in right else y + (height - left_height) / 2
    right_y = y + (height - right_height) / 2
    places = _moved(left, left_x, left_y) | _moved(right, room.width - edge, right_y)
    return TouchLayout(game, places)


def _beside(left: Places, right: Places, size: tuple[int, int], room: Rect) -> TouchLayout | None:
    (left_width, left_height), (right_width, right_height) = _extent(left), _extent(right)
    before = left_width + 2 * MARGIN if left else 0
    after = right_width + 2 * MARGIN if right else 0
    spare_height = room.height - PAUSE_ROOM - max(left_height, right_height)
    if spare_height < MARGIN or before + after > room.width * 0.7:
        return None
    game = Rect(before, 0, room.width - before - after, room.height).fit(size)
    x = clamp((room.width - game.width) / 2, before, room.width - after - game.width)

    if SLIDER in left:
        left_width = min(x - 2 * MARGIN, 260)
        left = {SLIDER: left[SLIDER]._replace(width=left_width)}
    y = clamp(spare_height / 4, MARGIN, 120)
    left_edge = min((x - left_width) / 2, 40)
    right_edge = min((room.width - x - game.width - right_width) / 2, 40)
    places = _moved(left, left_edge, y) | _moved(right, room.width - right_edge, y)
    return TouchLayout(game._replace(left=x), places)


def _over_game(controls: TouchControls, size: tuple[int, int], room: Rect) -> TouchLayout:
    """The smallest controls, in the bottom corners. They shrink further if they must."""
    button = BUTTON_SIZES[-1]
    left, right = _left_thumb(controls, button), _right_thumb(controls, button, most_columns=3)
    (left_width, left_height), (right_width, right_height) = _extent(left), _extent(right)
    width = left_width + right_width + 3 * MARGIN
    height = max(left_height, right_height) + MARGIN + PAUSE_ROOM
    scale = min(1, room.width / width, room.height / height)
    edge = MARGIN * scale
    places = _moved(left, edge, edge, scale) | _moved(right, room.width - edge, edge, scale)
    # At the top, so that the thumbs cover as little of it as they can.
    game = room.fit(size)
    return TouchLayout(game._replace(bottom=room.height - game.height), places, covers_game=True)


def _extent(places: Places) -> tuple[float, float]:
    """The width and height of one thumb's group."""
    width = max((max(-area.left, area.left + area.width) for area in places.values()), default=0)
    height = max((area.bottom + area.height for area in places.values()), default=0)
    return width, height


def _moved(places: Places, x: float, y: float, scale: float = 1) -> Places:
    return {
        name: Rect(x + left * scale, y + bottom * scale, width * scale, height * scale)
        for name, (left, bottom, width, height) in places.items()
    }
