"""`Actor.touches`, and the hit tests on groups, which give exactly what it gives."""

from collections.abc import Collection, Iterator
from typing import Any, TypeVar

from arcadekit.core.actors import Actor, Circle, corners_meet
from arcadekit.core.kernel.plain.culling import Found, overlapping, overlapping_pairs
from arcadekit.core.kernel.plain.outlines import way_out
from arcadekit.core.kernel.roster import Roster, check_group
from arcadekit.core.turned_box import TurnedBox, culling_size

A = TypeVar("A", bound=Actor)
B = TypeVar("B", bound=Actor)


class _Bounds:
    """Stands in for a turned box while pairs are culled."""

    __slots__ = ("_arrival", "actor", "h", "w", "x", "y")

    def __init__(self, actor: Actor) -> None:
        self.actor, self._arrival = actor, actor._arrival
        self.x, self.y = actor.x, actor.y
        self.w, self.h = culling_size(actor)


def touches(self: Actor, other: Actor) -> bool:
    """Whether the two shapes overlap. Sharing an edge is not enough."""
    if isinstance(self, TurnedBox) or isinstance(other, TurnedBox):
        return _bounds_overlap(self, other) and way_out(self, other) is not None
    return (
        abs(self.y - other.y) * 2.0 < self.h + other.h
        and abs(self.x - other.x) * 2.0 < self.w + other.w
        and corners_meet(self, other)
    )


def hits(group: Roster[A], probe: Actor) -> list[A]:
    """The other actors that touch `probe`."""
    if group._has_turned_boxes or isinstance(probe, TurnedBox):
        near, tests = overlapping(_all_bounds(group._actors), _bounds_of(probe))
        group.box_tests += tests
        return [a for a in map(_actor_of, near) if a is not probe and touches(a, probe)]
    found, tests = overlapping(group._actors.values(), probe)
    group.box_tests += tests
    return [a for a in found if corners_meet(a, probe)] if found else found


def pairs(group: Roster[A], other: Roster[B]) -> Iterator[tuple[A, B]]:
    """The pairs that touch as the loop starts, less any of which one has died since."""
    check_group(other)
    if group._has_turned_boxes or other._has_turned_boxes:
        near, tests = near_pairs(group._actors, other._actors)
        group.box_tests += tests
        found = [pair for pair in near if touches(*pair)]
    else:
        found, tests = touching_pairs(group._actors, other._actors)
        group.box_tests += tests
    for pair in found:
        if pair[0].alive and pair[1].alive:
            yield pair


def touching_pairs(mine: dict[int, A], theirs: dict[int, B]) -> Found[A, B]:
    """In order of arrival. Given the same actors twice, each pair comes once. None is turned."""
    actors: Collection[Any] = mine.values()
    found, tests = overlapping_pairs(actors, actors if mine is theirs else theirs.values())
    if not found:
        return found, tests
    if mine is theirs:
        found = [pair for pair in found if pair[0]._arrival < pair[1]._arrival]
    # Where pairs outnumber actors, it pays to see first whether any actor is round.
    if len(found) * 8 > len(mine) + len(theirs):
        kinds = {*map(type, mine.values()), *map(type, theirs.values())}
        if not any(issubclass(kind, Circle) for kind in kinds):
            return found, tests
    return [pair for pair in found if corners_meet(*pair)], tests


def near_pairs(mine: dict[int, A], theirs: dict[int, B]) -> Found[A, B]:
    """The pairs that may touch, in the same order, where some actors are turned boxes."""
    bounds = _all_bounds(mine)
    near, tests = overlapping_pairs(bounds, bounds if mine is theirs else _all_bounds(theirs))
    if mine is theirs:
        near = [(a, b) for a, b in near if a._arrival < b._arrival]
    return [(_actor_of(a), _actor_of(b)) for a, b in near], tests


def _bounds_overlap(a: Actor, b: Actor) -> bool:
    (a_w, a_h), (b_w, b_h) = culling_size(a), culling_size(b)
    return abs(a.y - b.y) * 2.0 < a_h + b_h and abs(a.x - b.x) * 2.0 < a_w + b_w


def _all_bounds(actors: dict[int, A]) -> list[Any]:
    return [_Bounds(a) if isinstance(a, TurnedBox) else a for a in actors.values()]


def _bounds_of(actor: Actor) -> Any:
    return _Bounds(actor) if isinstance(actor, TurnedBox) else actor


def _actor_of(bounds: Any) -> Any:
    return bounds.actor if type(bounds) is _Bounds else bounds
