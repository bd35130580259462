"""A picture as plain data, which is all that a platform is given to draw. Its y axis is up."""

from collections.abc import Callable
from struct import Struct
from typing import Literal, NamedTuple, TypeAlias

Rgba: TypeAlias = tuple[int, int, int, int]
Blend: TypeAlias = Literal["normal", "add", "multiply"]
Mixing: TypeAlias = Literal[Blend, "screen"]
"""Lights mix by "screen". If they were added, bright overlaps would clip and change hue."""

LIGHT_MAP_SIDE = 192
"""Lights are soft, so they are drawn on a small square, which is then stretched over the game."""
PLACE = Struct("4f")
"""A quad's centre x and y, a depth that is always 0, and its angle in degrees clockwise."""
STYLE = Struct("2f4Bf")
"""A quad's width and height (negative mirrors), its tint, and its slot in the atlas."""


class Rect(NamedTuple):
    left: float
    bottom: float
    width: float
    height: float

    def holds(self, x: float, y: float) -> bool:
        return 0 <= x - self.left < self.width and 0 <= y - self.bottom < self.height

    def overlap(self, other: "Rect") -> "Rect":
        left, bottom = max(self.left, other.left), max(self.bottom, other.bottom)
        right = min(self.left + self.width, other.left + other.width)
        top = min(self.bottom + self.height, other.bottom + other.height)
        return Rect(left, bottom, max(right - left, 0), max(top - bottom, 0))

    def fit(self, size: tuple[float, float]) -> "Rect":
        """The letterboxed place of something of this shape, on whole pixels."""
        scale = min(self.width / size[0], self.height / size[1])
        width, height = size[0] * scale, size[1] * scale
        left = self.left + (self.width - width) / 2
        return Rect(round(left), round(self.bottom + (self.height - height) / 2), width, height)


class Quads(NamedTuple):
    """Textured rectangles, back to front: a PLACE and a STYLE for each."""

    places: bytes
    styles: bytes


class Batch(NamedTuple):
    """Quads, or a `View.paint` function, in units in which `sight` fills its clip's `place`."""

    content: Quads | Callable[[], object]
    sight: Rect
    blend: Mixing = "normal"
    ambient: Rgba | None = None
    """If given, the quads are lights. They are drawn on a light map of this colour, which then
    multiplies all that is drawn so far."""


class Clip(NamedTuple):
    """Batches shown at `place` in the window and cut to `area`, which `background` fills first."""

    place: Rect
    area: Rect
    background: Rgba | None
    batches: list[Batch]


class Drawing(NamedTuple):
    """Clips over black, back to front. `size` is the whole window, in the units of their places."""

    size: tuple[int, int]
    clips: list[Clip]
