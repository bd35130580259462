"""Puts a view's actors in the order of drawing: by depth, and within the world pane by pane."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from arcadekit.core.actor_drawing import in_order
from arcadekit.core.actors import Actor, Composite, Layer, Sight
from arcadekit.core.groups import Group
from arcadekit.core.scene import members_of
from arcadekit.render.camera import Camera
from arcadekit.render.drawing import Blend, Rect, Rgba
from arcadekit.render.font import Lettering
from arcadekit.render.panes import gaps_between
from arcadekit.render.shapes import FLAT
from arcadekit.render.shots import FIXED_RANGES, PLAIN_COLORS, RANGES, Pass, range_of


@dataclass
class Staging:
    """What a view has asked for about the way that its depths are drawn."""

    by_height: set[int] = field(default_factory=set)
    """The depths whose actors are drawn from the top of the world down."""
    blends: dict[int, Blend] = field(default_factory=dict)
    painters: list[tuple[int, Callable[[], object]]] = field(default_factory=list)
    ambient: Rgba | None = None
    """What the world's colours are multiplied by where no light shines. None is daylight."""


class _Depth(NamedTuple):
    depth: int
    groups: list[Group[Any]]
    painters: list[Callable[[], object]]


class _Window(NamedTuple):
    """A way of looking at actors: through one pane's camera, or fixed to the screen."""

    sight: Sight
    origin: tuple[float, float] = (0, 0)
    area: Rect | None = None

    def showing(self, content: Sequence[Actor] | Callable[[], object], **look: Any) -> Pass:
        return Pass(content, self.origin, zoom=self.sight.zoom, area=self.area, **look)


def arrange(
    groups: Iterable[Group[Any]],
    staging: Staging,
    camera: Camera,
    between: float,
    tick: int,
    lettering: Lettering,
    ghosts: Sequence[Actor],
    *,
    bare: bool,
) -> list[Pass]:
    """The passes of one frame. A `bare` one has no HUD. `ghosts` go just behind the player."""
    depths = _depths_by_range(groups, staging)
    screen = _Window(Sight(0, 0, *camera.size, tick, lettering))
    panes = list(_pane_windows(camera, between, screen.sight))

    # Effects lie over the dark, but their lights shine into it. So they are gone through first.
    effects = [each for pane in panes for each in _passes(depths[Layer.EXPLOSIONS], staging, pane)]
    passes: list[Pass] = []
    for pane in panes:
        passes += _passes(depths[Layer.BACKGROUND], staging, pane)
        if ghosts:
            passes.append(pane.showing(ghosts))
        for depth_range in (Layer.PLAYER, Layer.MISSILES, Layer.ENEMIES):
            passes += _passes(depths[depth_range], staging, pane)
        if staging.ambient:
            passes.append(pane.showing(pane.sight.lights, ambient=staging.ambient))
    if len(panes) > 1:
        passes.append(screen.showing(_dividing_lines(camera)))
    if bare:
        return passes + effects
    scoreboard, text = (_passes(depths[each], staging, screen) for each in FIXED_RANGES)
    return [*passes, *scoreboard, *effects, *text]


def _depths_by_range(groups: Iterable[Group[Any]], staging: Staging) -> dict[Layer, list[_Depth]]:
    in_use: dict[int, _Depth] = {}
    for group in groups:
        if group:
            in_use.setdefault(group.layer, _Depth(group.layer, [], [])).groups.append(group)
    for depth, painter in staging.painters:
        in_use.setdefault(depth, _Depth(depth, [], [])).painters.append(painter)
    by_range: dict[Layer, list[_Depth]] = {depth_range: [] for depth_range in RANGES}
    for depth in sorted(in_use):
        by_range[range_of(depth)].append(in_use[depth])
    return by_range


def _pane_windows(camera: Camera, between: float, screen: Sight) -> Iterator[_Window]:
    zoom = camera.zoom_at(between)
    is_split = len(camera.panes) > 1
    for number, pane in enumerate(camera.panes):
        x, y = camera.origin(between, pane)
        left, right = x + pane.left / zoom, x + pane.right / zoom
        bottom, top = y + pane.bottom / zoom, y + pane.top / zoom
        sight = Sight(left, bottom, right, top, screen.tick, screen.lettering, zoom, number)
        yield _Window(sight, (x, y), pane.area if is_split else None)


def _passes(depths: list[_Depth], staging: Staging, window: _Window) -> list[Pass]:
    """One pass for a range of depths, split only where the blend changes or something paints."""
    passes: list[Pass] = []
    actors: list[Actor] = []
    open_blend: Blend | None = None
    for depth, groups, painters in depths:
        if groups:
            blend = staging.blends.get(depth, "normal")
            if blend != open_blend:
                actors, open_blend = [], blend
                plain_color = PLAIN_COLORS.get(range_of(depth))
                passes.append(window.showing(actors, plain_color=plain_color, blend=blend))
            order = _from_the_top if depth in staging.by_height else in_order
            lights = window.sight.lights
            lights_before = len(lights)
            actors += order(groups, window.sight)
            if blend == "add":
                actors += lights[lights_before:]
        for painter in painters:
            passes.append(window.showing(painter))
            open_blend = None
    return passes


def _from_the_top(groups: Sequence[Group[Any]], sight: Sight) -> Iterable[Actor]:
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


def _dividing_lines(camera: Camera) -> list[Actor]:
    return [
        Actor(left + w / 2, bottom + h / 2, w, h, image=FLAT, color="ink")
        for left, bottom, w, h in gaps_between([pane.area for pane in camera.panes])
    ]
