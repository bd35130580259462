"""What drawing needs of actors: where they were a tick ago, their order, and their quads."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from struct import pack
from typing import Any, Protocol, TypeAlias

from arcadekit.core.actors import Actor, Composite, Sight
from arcadekit.core.groups import Group

Look: TypeAlias = tuple[Any, ...]
"""An actor's image, color, alpha, scale, w and h."""


class Styles(Protocol):
    token: object
    """Stands for these styles on an actor, which must stay free to be copied or pickled."""

    def __getitem__(self, look: Look, /) -> bytes: ...


def remember_places(groups: Iterable[Group[Any]]) -> None:
    """Call it before a tick, so that a frame can show the actors on their way."""
    for group in groups:
        for actor in group._actors.values():
            actor._last_x = actor.x
            actor._last_y = actor.y


def last_step(actor: Actor) -> tuple[float, float]:
    """How far the actor has come since its place was remembered."""
    return actor.x - actor._last_x, actor.y - actor._last_y


def trail(actors: Iterable[Actor], dx: float, dy: float) -> None:
    """Have the parts of something drawn as having just come this far."""
    for actor in actors:
        actor._last_x, actor._last_y = actor.x - dx, actor.y - dy


def in_order(groups: Sequence[Group[Any]], sight: Sight) -> Iterable[Actor]:
    """What to draw for groups of one depth: their actors by arrival, composites taken apart."""
    actors: Iterable[Actor] = groups[0]._actors.values()
    if len(groups) > 1:
        everyone = [actor for group in groups for actor in group._actors.values()]
        actors = sorted(everyone, key=attrgetter("_arrival"))
    if not any(group._has_composites for group in groups):
        return actors
    parts: list[Actor] = []
    for actor in actors:
        parts += actor.parts(sight) if isinstance(actor, Composite) else (actor,)
    return parts


def pack_places(actors: Sequence[Actor], between: float) -> bytes:
    """The x, y, depth and angle of each, `between` the last two ticks."""
    places = [0.0] * (4 * len(actors))
    if between == 1:
        places[0::4] = [a.x for a in actors]
        places[1::4] = [a.y for a in actors]
    else:
        places[0::4] = [a._last_x + (a.x - a._last_x) * between for a in actors]
        places[1::4] = [a._last_y + (a.y - a._last_y) * between for a in actors]
    places[3::4] = [a.angle for a in actors]
    return pack(f"{len(places)}f", *places)


def pack_styles(actors: Sequence[Actor], styles: Styles) -> bytes:
    """The style of each. Six identity tests an actor cost a quarter of hashing its look."""
    packed, token = [], styles.token
    for a in actors:
        drawn_with, style, image, color, alpha, scale, w, h = a._drawn_as
        if (
            drawn_with is not token
            or a.image is not image
            or a.color is not color
            or a.alpha is not alpha
            or a.scale is not scale
            or a.w is not w
            or a.h is not h
        ):
            look = (a.image, a.color, a.alpha, a.scale, a.w, a.h)
            style = styles[look]
            a._drawn_as = (token, style, *look)
        packed.append(style)
    return b"".join(packed)
