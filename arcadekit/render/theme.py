"""What a maker says about the look of the menus, questions, buttons and touch controls."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field

from arcadekit.core.actors import Color
from arcadekit.core.errors import UserError, did_you_mean
from arcadekit.render.colors import rgba

SOUNDS = {
    "move": "menu_move",
    "select": "menu_select",
    "back": "menu_back",
    "pause": "pause",
    "record": "record",
}
"""Each occasion on which the cabinet makes a sound, and the built-in sound for it."""


@dataclass(frozen=True)
class TitleRow:
    """A row of the game's own on the title screen. It starts a `mode`, or shows a `text`."""

    label: str
    _: KW_ONLY
    mode: str | None = None
    text: str | None = None
    hint: str = ""

    def __post_init__(self) -> None:
        if (self.mode is None) == (self.text is None):
            raise TypeError(
                "a TitleRow takes either a mode or a text: "
                'TitleRow("Editor", mode="edit") or TitleRow("Story", text="Long ago...")'
            )


@dataclass(frozen=True, kw_only=True, eq=False)
class Theme:
    """Make it the `theme` of a View class. Colours that are left out follow from the others.

    A colour of words that would be hard to read on the panel is made lighter or darker.
    """

    panel: Color | None = None
    text: Color | None = None
    accent: Color | None = None
    """Headings, the cursor and the main touch button."""
    muted: Color | None = None
    """The rows that are not selected."""
    border: Color | None = None
    selection: Color | None = None
    """What lies behind the selected row."""
    good: Color | None = None
    warning: Color | None = None
    panel_image: str | None = None
    """A frame for panels. It is cut into 3 by 3 equal parts, and its sides are stretched."""
    sounds: Mapping[str, str] = field(default_factory=dict)
    """The game's own sounds for "move", "select", "back", "pause" and "record". "" is silence."""
    music: str | None = "menu_music"
    """The title screen's loop."""
    credits: str = ""
    rows: Sequence[TitleRow] = ()

    def __post_init__(self) -> None:
        for color in self.colors:
            rgba(color)
        for occasion in self.sounds:
            if occasion not in SOUNDS:
                raise UserError(
                    f"A Theme has no sound for {occasion!r}.{did_you_mean(occasion, SOUNDS)} "
                    f"It has sounds for: {', '.join(SOUNDS)}."
                )
        if not isinstance(self.credits, str):
            raise TypeError("a Theme's credits are one text, with a line for each credit")
        if isinstance(self.rows, TitleRow) or not all(isinstance(r, TitleRow) for r in self.rows):
            raise TypeError('a Theme takes a list of rows: rows=[ak.TitleRow("Story", text="...")]')

    @property
    def colors(self) -> list[Color]:
        """The colours that were given."""
        surfaces = (self.panel, self.border, self.selection)
        words = (self.text, self.accent, self.muted, self.good, self.warning)
        return [color for color in (*surfaces, *words) if color is not None]


PLAIN = Theme()


def theme_of(view: type) -> Theme:
    """A `theme` that is not an ak.Theme is the view's own business, and is ignored."""
    theme = getattr(view, "theme", None)
    return theme if isinstance(theme, Theme) else PLAIN
