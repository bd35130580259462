"""Hit tests that give exactly what `Actor.touches` gives, with far fewer box tests.

Height is always compared first, and only what is level gets a box test. Nothing is kept from
call to call, because rules may move or resize an actor at any moment.

In CPython a comparison costs a third of a sum, so each loop first compares a centre with bounds
that were worked out once. Rounding never moves such a bound past a centre that touches.
"""

from collections.abc import Collection, Sequence
from math import floor
from typing import TypeAlias, TypeVar

from arcadekit.core.actors import Actor

A = TypeVar("A", bound=Actor)
B = TypeVar("B", bound=Actor)
Found: TypeAlias = tuple[list[tuple[A, B]], int]
"""Pairs that touch, and the number of box tests that it took."""
Chain: TypeAlias = tuple[A, list[B], "Chain[A, B] | None"]
"""A cell: an actor, what has touched it, and the rest. It is quicker to build than a list."""

# What a grid costs, in comparisons of the plain loops.
GRID_COST, FILING_COST, LOOKUP_COST = 300, 25, 4
SIZE_SAMPLES = 9


def touching(actors: Collection[A], probe: Actor) -> tuple[list[A], int]:
    """The actors that touch `probe`, in their order, and the number of box tests made."""
    found, tests = [], 0
    y, h = probe.y, probe.h
    tallest, low, high = h, y - h, y + h
    for a in actors:
        if a.h > tallest:
            tallest = a.h
            reach = (tallest + h) * 0.5
            low, high = y - reach, y + reach
        if a.y >= low and a.y <= high and abs(a.y - y) * 2.0 < a.h + h:
            tests += 1
            if abs(a.x - probe.x) * 2.0 < a.w + probe.w and a is not probe:
                found.append(a)
    return found, tests


def touching_pairs(mine: Collection[A], theirs: Collection[B]) -> Found[A, B]:
    """Every touching pair, ordered by my arrival and then theirs."""
    m, n = len(mine), len(theirs)
    if m * n > GRID_COST and m * n > GRID_COST + FILING_COST * min(m, n) + LOOKUP_COST * max(m, n):
        try:
            return _by_grid(list(mine), list(theirs))
        except (ValueError, OverflowError):
            pass  # An actor at infinity or NaN has no cell.

    found, tests = [], 0
    tallest: float = 0
    for b in theirs:
        if b.h > tallest:
            tallest = b.h
    for a in mine:
        reach = (a.h + tallest) * 0.5
        low, high = a.y - reach, a.y + reach
        for b in theirs:
            if b.y >= low and b.y <= high and abs(a.y - b.y) * 2.0 < a.h + b.h:
                tests += 1
                if abs(a.x - b.x) * 2.0 < a.w + b.w:
                    found.append((a, b))
    return found, tests


def _by_grid(few: Sequence[A], many: Sequence[B]) -> Found[A, B]:
    """File the few in rows of cells. Each of the many then costs one look-up of its centre."""
    if len(few) > len(many):
        swapped, tests = _by_grid(many, few)
        return sorted([(a, b) for b, a in swapped], key=lambda pair: pair[0]._arrival), tests

    (few_w, few_h), (many_w, many_h) = _usual_size(few), _usual_size(many)
    # Centres that touch are less than this far apart.
    right, up = (few_w + many_w) * 0.5, (few_h + many_h) * 0.5
    left, down = -right, -up
    # A cell is a hair over twice that, so each actor is filed in two rows and two columns.
    per_x, per_y = 0.999 / (2 * right or 1), 0.999 / (2 * up or 1)

    rows: dict[int, dict[int, Chain[A, B]]] = {}
    filed, giant_few = [], []
    for a in few:
        if a.w > few_w or a.h > few_h:
            giant_few.append(a)
            continue
        touched: list[B] = []
        alone = (a, touched, None)
        filed.append(alone)
        row, first = floor((a.y - up) * per_y), floor((a.x - right) * per_x)
        second = first + 1
        for cells in rows.setdefault(row, {}), rows.setdefault(row + 1, {}):
            cells[first] = (a, touched, cells[first]) if first in cells else alone
            cells[second] = (a, touched, cells[second]) if second in cells else alone

    tests, giant_many = 0, []
    for b in many:
        if b.w > many_w or b.h > many_h:
            giant_many.append(b)
        elif (level := rows.get(floor(b.y * per_y))) is not None:
            near = level.get(floor(b.x * per_x))
            while near is not None:
                a, touched, near = near
                if (dy := a.y - b.y) < up and dy > down and (dx := a.x - b.x) < right and dx > left:
                    tests += 1
                    # For two actors of just the usual sizes, that was the whole box test.
                    if (
                        a.w == few_w and a.h == few_h and b.w == many_w and b.h == many_h
                    ) or Actor.touches(a, b):
                        touched.append(b)
    found = [(a, b) for a, touched, _ in filed if touched for b in touched]

    if giant_few or giant_many:
        # Those too big for these cells get a round of their own, with larger ones.
        usual = [a for a, _, _ in filed]
        for more, more_tests in touching_pairs(giant_few, many), touching_pairs(usual, giant_many):
            found += more
            tests += more_tests
        found.sort(key=lambda pair: (pair[0]._arrival, pair[1]._arrival))
    return found, tests


def _usual_size(actors: Sequence[Actor]) -> tuple[float, float]:
    """A box that most of the actors fit in, and that a few giants do not stretch."""
    sizes = [(a.w, a.h) for a in actors[:: len(actors) // SIZE_SAMPLES + 1]]
    width, height = middle_w, middle_h = sorted(sizes, key=sum)[len(sizes) // 2]
    for w, h in set(sizes):
        if w <= 2 * middle_w and h <= 2 * middle_h:
            width, height = max(width, w), max(height, h)
    return max(width, 0), max(height, 0)
