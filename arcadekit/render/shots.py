"""What to draw, still as actors. Presenters and menus make shots, and a Packer packs them."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field

from arcadekit.core.actors import Actor, Color, Layer
from arcadekit.render.assets import COMMON, Assets
from arcadekit.render.drawing import Blend, Rect, Rgba

Guard = Callable[[], AbstractContextManager[None]]
RANGES = sorted(Layer)
FIXED_RANGES = (Layer.SCOREBOARD, Layer.TEXT)
"""These stay put on the screen. The other ranges move with the camera."""
PLAIN_COLORS = {Layer.PLAYER: "sky", Layer.MISSILES: "yellow", Layer.ENEMIES: "coral"}


@dataclass(slots=True)
class Pass:
    """Actors drawn in one go, or a function that paints. `origin` is the world's bottom left."""

    content: Sequence[Actor] | Callable[[], object]
    origin: tuple[float, float] = (0, 0)
    plain_color: Color | None = None
    """For actors with neither an image nor a colour."""
    zoom: float = 1
    area: Rect | None = None
    """The pane that it is cut to, in the shot's pixels."""
    blend: Blend = "normal"
    ambient: Rgba | None = None
    """If given, the actors are lights, and this is the light where none of them shines."""


@dataclass(slots=True)
class Shot:
    """A picture of `size` game pixels, shown at `place` in the window and cut to `clip`."""

    size: tuple[float, float]
    place: Rect
    passes: list[Pass] = field(default_factory=list)
    background: Color | None = None
    clip: Rect | None = None
    between: float = 1.0
    """Where this frame lies between the previous tick (0) and the latest one (1)."""
    assets: Assets = COMMON
    pixel: int = 1
    guard: Guard = nullcontext
    """Entered around the drawing, so that an error is blamed on the right game."""


def range_of(depth: int) -> Layer:
    return RANGES[max(bisect_right(RANGES, depth) - 1, 0)]
