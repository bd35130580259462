"""What drawing needs of actors: where they were a tick ago, their order, and their quads."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any

from arcadekit.core import kernel
from arcadekit.core.actors import Actor, Composite, Sight
from arcadekit.core.groups import Group
from arcadekit.core.kernel import images_of, pack_places, pack_styles
from arcadekit.core.kernel.plain.packing import Look, Styles

__all__ = [
    "Look",
    "Styles",
    "images_of",
    "in_order",
    "last_step",
    "pack_places",
    "pack_styles",
    "remember_places",
    "trail",
]


def remember_places(groups: Iterable[Group[Any]]) -> None:
    """Note where the actors are before a tick, so that frames can be drawn between ticks."""
    for group in groups:
        kernel.remember_places(group._actors)


def last_step(actor: Actor) -> tuple[float, float]:
    """How far the actor has moved since the latest `remember_places`."""
    return actor.x - actor._last_x, actor.y - actor._last_y


def trail(actors: Iterable[Actor], dx: float, dy: float) -> None:
    """Mark new actors as having just moved by (dx, dy), so that they glide with their owner."""
    for actor in actors:
        actor._last_x, actor._last_y = actor.x - dx, actor.y - dy


def in_order(groups: Sequence[Group[Any]], sight: Sight) -> Iterable[Actor]:
    """The actors of these groups in order of arrival, with each composite replaced by its parts."""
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
