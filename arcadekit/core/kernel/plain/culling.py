"""Finds the boxes that overlap, with far fewer box tests than there are pairs.

Height is always compared first. A box test is counted for each pair that a cull lets through:
in the plain loops, each that is level, and in the grid, each that shares a cell.
Nothing is kept from call to call, because rules may move or resize an actor at any moment.

In CPython a comparison costs a third of a sum, so the plain loops first compare a centre with
bounds that were worked out once. Rounding never moves such a bound past a centre that touches.
"""

from collections.abc import Collection, Sequence
from math import floor
from typing import Protocol, TypeAlias, TypeVar


class Box(Protocol):
    x: float
    y: float
    w: float
    h: float
    _arrival: int


A = TypeVar("A", bound=Box)
B = TypeVar("B", bound=Box)
Found: TypeAlias = tuple[list[tuple[A, B]], int]
"""Pairs, and the number of box tests that it took."""
Chain: TypeAlias = tuple[A, list[B], "Chain[A, B] | None"]
"""A cell: a box, what has touched it, and the rest. It is quicker to build than a list."""

# c/culling.c has these numbers too, so that both kernels count the same box tests.
# What a grid costs, in comparisons of the plain loops.
GRID_COST, FILING_COST, LOOKUP_COST = 300, 25, 4
SIZE_SAMPLES = 9
MOST_ROUNDS = 8
FURTHEST_CELL = 2**30


def overlapping(boxes: Collection[A], probe: Box) -> tuple[list[A], int]:
    """The other boxes that overlap `probe`, in their order, and the number of box tests made."""
    found, tests = [], 0
    y, h = probe.y, probe.h
    tallest, low, high = h, y - h, y + h
    for a in boxes:
        if a.h > tallest:
            tallest = a.h
            reach = (tallest + h) * 0.5
            low, high = y - reach, y + reach
        if a.y >= low and a.y <= high and abs(a.y - y) * 2.0 < a.h + h:
            tests += 1
            if abs(a.x - probe.x) * 2.0 < a.w + probe.w and a is not probe:
                found.append(a)
    return found, tests


def overlapping_pairs(mine: Collection[A], theirs: Collection[B], rounds: int = 0) -> Found[A, B]:
    """Every overlapping pair, ordered by my arrival and then theirs.

    Given one collection twice, it may leave out pairs in which mine is not the earlier.
    """
    m, n = len(mine), len(theirs)
    if (
        m * n > GRID_COST
        and m * n > GRID_COST + FILING_COST * min(m, n) + LOOKUP_COST * max(m, n)
        and rounds < MOST_ROUNDS
    ):
        try:
            return _by_grid(list(mine), list(theirs), rounds, once=mine is theirs)
        except (ValueError, OverflowError):
            pass  # A box at NaN, at infinity or very far away has no cell.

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


def _by_grid(few: Sequence[A], many: Sequence[B], rounds: int, once: bool = False) -> Found[A, B]:
    """File the few in rows of cells. Each of the many then costs one look-up of its centre."""
    if len(few) > len(many):
        swapped, tests = _by_grid(many, few, rounds)
        return sorted([(a, b) for b, a in swapped], key=lambda pair: pair[0]._arrival), tests

    (few_w, few_h), (many_w, many_h) = _usual_size(few), _usual_size(many)
    # Centres that touch are less than this far apart.
    right, up = (few_w + many_w) * 0.5, (few_h + many_h) * 0.5
    # A cell is a hair over twice that, so each box is filed in two rows and two columns.
    per_x, per_y = 0.999 / (2 * right or 1), 0.999 / (2 * up or 1)

    rows: dict[int, dict[int, Chain[A, B]]] = {}
    filed, giant_few = [], []
    # Last first, so that each cell ends up in order of arrival.
    for a in reversed(few):
        if a.w > few_w or a.h > few_h:
            giant_few.append(a)
            continue
        touched: list[B] = []
        alone = (a, touched, None)
        filed.append(alone)
        row, first = floor((a.y - up) * per_y), floor((a.x - right) * per_x)
        if abs(row) >= FURTHEST_CELL or abs(first) >= FURTHEST_CELL:
            raise OverflowError
        second = first + 1
        for cells in rows.setdefault(row, {}), rows.setdefault(row + 1, {}):
            cells[first] = (a, touched, cells[first]) if first in cells else alone
            cells[second] = (a, touched, cells[second]) if second in cells else alone
    filed.reverse()
    giant_few.reverse()

    tests, giant_many = 0, []
    for b in many:
        if b.w > many_w or b.h > many_h:
            giant_many.append(b)
            continue
        try:
            level = rows.get(floor(b.y * per_y))
            near = level.get(floor(b.x * per_x)) if level else None
        except (ValueError, OverflowError):
            continue  # It is at NaN or infinity, so it touches nothing that has a cell.
        while near is not None:
            a, touched, near = near
            if once and a._arrival >= b._arrival:
                break
            tests += 1
            if (
                (dy := abs(a.y - b.y)) <= up
                and (dx := abs(a.x - b.x)) <= right
                and dy * 2.0 < a.h + b.h
                and dx * 2.0 < a.w + b.w
            ):
                touched.append(b)
    found = [(a, b) for a, touched, _ in filed if touched for b in touched]

    if giant_few or giant_many:
        # Those too big for these cells get a round of their own, with larger ones.
        usual = [a for a, _, _ in filed]
        for mine, theirs in (giant_few, many), (usual, giant_many):
            more, more_tests = overlapping_pairs(mine, theirs, rounds + 1)
            found += more
            tests += more_tests
        found.sort(key=lambda pair: (pair[0]._arrival, pair[1]._arrival))
    return found, tests


def _usual_size(boxes: Sequence[Box]) -> tuple[float, float]:
    """A size that most of the boxes fit in, and that a few giants do not stretch."""
    samples = boxes[:: len(boxes) // SIZE_SAMPLES + 1]
    return _usual([a.w for a in samples]), _usual([a.h for a in samples])


def _usual(lengths: list[float]) -> float:
    """The longest that is at most twice the median."""
    lengths = sorted([length if length > 0 else 0 for length in lengths])
    limit = 2 * lengths[len(lengths) // 2]
    while lengths[-1] > limit:
        lengths.pop()
    return lengths[-1]
