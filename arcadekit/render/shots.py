"""What to draw, still as actors. Presenters and menus make shots, and a Packer packs them."""

from bisect import bisect_right
from collections.abc import Callable, Container, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from typing import Any

from arcadekit.core.actor_drawing import in_order
from arcadekit.core.actors import Actor, Color, Composite, Layer, Sight
from arcadekit.core.groups import Group
from arcadekit.core.scene import members_of
from arcadekit.render.assets import COMMON, Assets
from arcadekit.render.camera import Camera
from arcadekit.render.drawing import Rect
from arcadekit.render.font import Lettering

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


def arrange(
    groups: Iterable[Group[Any]],
    painters: Iterable[tuple[int, Callable[[], object]]],
    camera: Camera,
    between: float,
    hidden: Sequence[Layer],
    by_height: Container[int],
    tick: int,
    lettering: Lettering,
) -> list[Pass]:
    """One pass for each depth range in use, split only where something paints inside it."""
    by_depth: dict[int, tuple[list[Group[Any]], list[Callable[[], object]]]] = {}
    for group in groups:
        if group:
            by_depth.setdefault(group.layer, ([], []))[0].append(group)
    for depth, paint in painters:
        by_depth.setdefault(depth, ([], []))[1].append(paint)

    (width, height), moving = camera.size, (camera.origin(between), camera.zoom_at(between))
    passes: list[Pass] = []
    open_range: Layer | None = None
    actors: list[Actor] = []
    for depth, (level, paints) in sorted(by_depth.items()):
        depth_range = range_of(depth)
        if depth_range in hidden:
            continue
        corner, zoom = ((0.0, 0.0), 1.0) if depth_range in FIXED_RANGES else moving
        if level:
            if depth_range is not open_range:
                actors, open_range = [], depth_range
                passes.append(Pass(actors, corner, PLAIN_COLORS.get(depth_range), zoom))
            right, top = corner[0] + width / zoom, corner[1] + height / zoom
            sight = Sight(*corner, right, top, tick, lettering)
            actors += _from_the_top(level, sight) if depth in by_height else in_order(level, sight)
        for paint in paints:
            passes.append(Pass(paint, corner, None, zoom))
            open_range = None
    return passes


def _from_the_top(groups: Iterable[Group[Any]], sight: Sight) -> list[Actor]:
    """Sorted by the bottom edge of the box, highest first. Ties keep their order of arrival."""
    standing = [
        (actor.h / 2 - actor.y, arrival, actor)
        for group in groups
        for arrival, actor in members_of(group).items()
    ]
    standing.sort()
    drawn: list[Actor] = []
    for _, _, actor in standing:
        drawn += actor.parts(sight) if isinstance(actor, Composite) else (actor,)
    return drawn
