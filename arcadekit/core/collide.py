"""Hit tests that give exactly what `Actor.touches` gives, with far fewer box tests.

Height is always compared first, and only what is level gets a box test. Nothing is kept from
call to call, because rules may move or resize an actor at any moment.
"""

from collections.abc import Collection, Sequence
from math import floor
from typing import TypeVar

from arcadekit.core.actors import Actor

A = TypeVar("A", bound=Actor)
B = TypeVar("B", bound=Actor)

# Below this many pairs for each actor involved, plain loops beat building a grid.
GRID_PAYS_FROM = 8
SIZE_SAMPLES = 15


def touching(actors: Collection[A], probe: Actor) -> tuple[list[A], int]:
    """The actors that touch `probe`, in their order, and the number of box tests made."""
    x, y, w, h = probe.x, probe.y, probe.w, probe.h
    level = [a for a in actors if abs(a.y - y) * 2.0 < a.h + h]
    if not level:
        return level, 0
    return [a for a in level if abs(a.x - x) * 2.0 < a.w + w and a is not probe], len(level)


def touching_pairs(mine: Collection[A], theirs: Collection[B]) -> tuple[list[tuple[A, B]], int]:
    """Every touching pair in order of arrival, and the number of box tests made."""
    m, n = len(mine), len(theirs)
    if m * n <= GRID_PAYS_FROM * (m + n):
        level = [(a, b) for a in mine for b in theirs if abs(a.y - b.y) * 2.0 < a.h + b.h]
    else:
        level = _level_neighbours(list(mine), list(theirs))
    if not level:
        return level, 0
    pairs = [(a, b) for a, b in level if abs(a.x - b.x) * 2.0 < a.w + b.w]
    if m * n > GRID_PAYS_FROM * (m + n):
        pairs.sort(key=lambda pair: (pair[0]._arrival, pair[1]._arrival))
    return pairs, len(level)


def _level_neighbours(few: Sequence[A], many: Sequence[B]) -> list[tuple[A, B]]:
    """Pairs that overlap in height and are near each other, in no particular order.

    The smaller group is filed in rows, each split into cells. An actor of the larger group then
    costs one look-up of its centre. Actors too big for the cells get a grid of their own.
    """
    if len(few) > len(many):
        return [(a, b) for b, a in _level_neighbours(many, few)]
    if len(few) < GRID_PAYS_FROM:
        return [(a, b) for a in few for b in many if abs(a.y - b.y) * 2.0 < a.h + b.h]

    few_w, few_h = _usual_size(few)
    many_w, many_h = _usual_size(many)
    per_x, per_y = 1 / ((few_w + many_w) or 1), 1 / ((few_h + many_h) or 1)
    rows: dict[int, dict[int, list[A]]] = {}
    filed, oversized_few = [], []
    for a in few:
        if a.w > few_w or a.h > few_h:
            oversized_few.append(a)
            continue
        filed.append(a)
        # A hair over half, so that rounding never loses a pair.
        reach_x, reach_y = (a.w + many_w) * 0.5001, (a.h + many_h) * 0.5001
        columns = range(floor((a.x - reach_x) * per_x), floor((a.x + reach_x) * per_x) + 1)
        for row in range(floor((a.y - reach_y) * per_y), floor((a.y + reach_y) * per_y) + 1):
            cells = rows.setdefault(row, {})
            for column in columns:
                cells.setdefault(column, []).append(a)

    level, oversized_many = [], []
    for b in many:
        if b.w > many_w or b.h > many_h:
            oversized_many.append(b)
        elif (found := rows.get(floor(b.y * per_y))) and (near := found.get(floor(b.x * per_x))):
            for a in near:
                if abs(a.y - b.y) * 2.0 < a.h + b.h:
                    level.append((a, b))
    return level + _level_neighbours(filed, oversized_many) + _level_neighbours(oversized_few, many)


def _usual_size(actors: Sequence[Actor]) -> tuple[float, float]:
    """A box that most of the actors fit in, and that a few giants do not stretch."""
    sample = actors[:: len(actors) // SIZE_SAMPLES + 1]
    middle = sorted(sample, key=lambda a: a.w + a.h)[len(sample) // 2]
    usual = [middle, *(a for a in sample if a.w <= 2 * middle.w and a.h <= 2 * middle.h)]
    return max(a.w for a in usual), max(a.h for a in usual)
