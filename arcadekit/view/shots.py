"""What to draw, as plain data. Views and menus make shots; only the Stage knows OpenGL."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, NamedTuple

from arcadekit.core.actors import Actor, Color, Composite, Layer
from arcadekit.core.errors import UserError
from arcadekit.core.groups import Group
from arcadekit.view.assets import COMMON, Assets

RANGES = sorted(Layer)
FIXED_RANGES = (Layer.SCOREBOARD, Layer.TEXT)
"""These stay put on the screen. The other ranges move with the camera."""
PLAIN_COLORS = {Layer.PLAYER: "sky", Layer.MISSILES: "yellow", Layer.ENEMIES: "coral"}


class Rect(NamedTuple):
    left: float
    bottom: float
    width: float
    height: float

    def holds(self, x: float, y: float) -> bool:
        return 0 <= x - self.left < self.width and 0 <= y - self.bottom < self.height

    def fit(self, size: tuple[float, float]) -> "Rect":
        """The letterboxed place of something of this shape, on whole pixels."""
        scale = min(self.width / size[0], self.height / size[1])
        width, height = size[0] * scale, size[1] * scale
        left, bottom = (
            self.left + (self.width - width) / 2,
            self.bottom + (self.height - height) / 2,
        )
        return Rect(round(left), round(bottom), width, height)


@dataclass(slots=True)
class Pass:
    """Actors drawn in one go, or a function that paints. `origin` is the world's bottom left."""

    content: Sequence[Actor] | Callable[[], object]
    origin: tuple[float, float] = (0, 0)
    plain_color: Color | None = None
    """For actors with neither an image nor a colour."""


@dataclass(slots=True)
class Shot:
    """A picture of `size` game pixels, shown at `place` in the window and cut to `clip`."""

    size: tuple[float, float]
    place: Rect
    passes: list[Pass] = field(default_factory=list)
    background: Color | None = None
    clip: Rect | None = None
    between: float = 1.0
    """How far this frame lies from the last tick but one (0) to the last (1)."""
    assets: Assets = COMMON
    pixel: int = 1
    guard: Callable[[], AbstractContextManager[None]] = nullcontext
    """Entered around the drawing, so that an error can be laid at the right game's door."""


def check_look(actor: Actor) -> None:
    """Refuse a list where one image, colour or scale belongs."""
    for name in ("image", "color", "scale"):
        if isinstance(value := getattr(actor, name), list):
            advice = "Pick one frame, or use View.animate" if name == "image" else "Use a tuple"
            raise UserError(f"The {name} of {actor!r} is a list: {value!s:.60}. {advice}.")


def range_of(depth: int) -> Layer:
    return RANGES[max(bisect_right(RANGES, depth) - 1, 0)]


def arrange(
    groups: Iterable[Group[Any]],
    painters: Iterable[tuple[int, Callable[[], object]]],
    size: tuple[float, float],
    origin: tuple[float, float],
    hidden: Sequence[Layer] = (),
) -> list[Pass]:
    """One pass for each depth range in use, split only where something paints inside it."""
    by_depth: dict[int, tuple[list[Group[Any]], list[Callable[[], object]]]] = {}
    for group in groups:
        if group._actors:
            by_depth.setdefault(group.layer, ([], []))[0].append(group)
    for depth, paint in painters:
        by_depth.setdefault(depth, ([], []))[1].append(paint)

    passes: list[Pass] = []
    open_range: Layer | None = None
    actors: list[Actor] = []
    for depth, (level, paints) in sorted(by_depth.items()):
        depth_range = range_of(depth)
        if depth_range in hidden:
            continue
        corner = (0.0, 0.0) if depth_range in FIXED_RANGES else origin
        if level:
            if depth_range is not open_range:
                actors, open_range = [], depth_range
                passes.append(Pass(actors, corner, PLAIN_COLORS.get(depth_range)))
            actors += _in_order(level, (*corner, corner[0] + size[0], corner[1] + size[1]))
        for paint in paints:
            passes.append(Pass(paint, corner))
            open_range = None
    return passes


def _in_order(groups: list[Group[Any]], sight: tuple[float, ...]) -> Iterable[Actor]:
    actors: Iterable[Actor] = groups[0]._actors.values()
    if len(groups) > 1:
        everyone = [actor for group in groups for actor in group._actors.values()]
        actors = sorted(everyone, key=attrgetter("_arrival"))
    if not any(group._has_composites for group in groups):
        return actors
    parts: list[Actor] = []
    for actor in actors:
        parts += actor.parts(*sight) if isinstance(actor, Composite) else (actor,)
    return parts
