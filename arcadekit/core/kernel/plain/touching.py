"""Hit tests that give exactly what `Actor.touches` gives."""

from collections.abc import Collection, Iterator
from typing import Any, TypeVar

from arcadekit.core.actors import Actor, Circle, corners_meet
from arcadekit.core.kernel.plain.culling import Found, overlapping, overlapping_pairs
from arcadekit.core.kernel.roster import Roster, check_group

A = TypeVar("A", bound=Actor)
B = TypeVar("B", bound=Actor)


def hits(group: Roster[A], probe: Actor) -> list[A]:
    """The other actors that touch `probe`."""
    found, tests = overlapping(group._actors.values(), probe)
    group.box_tests += tests
    return [a for a in found if corners_meet(a, probe)] if found else found


def pairs(group: Roster[A], other: Roster[B]) -> Iterator[tuple[A, B]]:
    """The pairs that touch as the loop starts, less any of which one has died since."""
    check_group(other)
    found, tests = touching_pairs(group._actors, other._actors)
    group.box_tests += tests
    for pair in found:
        if pair[0].alive and pair[1].alive:
            yield pair


def touching_pairs(mine: dict[int, A], theirs: dict[int, B]) -> Found[A, B]:
    """In order of arrival. Given the same actors twice, each pair comes once."""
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
