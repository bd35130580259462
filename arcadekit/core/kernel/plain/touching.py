"""Hit tests that give exactly what `Actor.touches` gives, and the number of box tests made."""

from typing import TypeVar

from arcadekit.core.actors import Actor, Circle, corners_meet
from arcadekit.core.kernel.plain.culling import Found, overlapping, overlapping_pairs

A = TypeVar("A", bound=Actor)
B = TypeVar("B", bound=Actor)


def hits(actors: dict[int, A], probe: Actor) -> tuple[list[A], int]:
    """The other actors that touch `probe`."""
    found, tests = overlapping(actors.values(), probe)
    if found:
        found = [a for a in found if corners_meet(a, probe)]
    return found, tests


def pairs(mine: dict[int, A], theirs: dict[int, B]) -> Found[A, B]:
    """The pairs that touch. Given the same actors twice, each pair comes once."""
    found, tests = overlapping_pairs(mine.values(), theirs.values())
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
