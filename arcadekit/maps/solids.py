"""Solid shapes: boxes, and the upright trapezoids that slopes and polygons are cut into."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import floor, frexp, ldexp
from typing import NamedTuple, TypeAlias

from arcadekit.core.actors import Actor
from arcadekit.core.maths import clamp

Point: TypeAlias = tuple[float, float]


class Corners(NamedTuple):
    """The heights of a trapezoid's corners."""

    bottom_left: float
    bottom_right: float
    top_left: float
    top_right: float


class Solid(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float
    is_ledge: bool = False
    """A ledge stops only what lands on it from above."""
    actor: Actor | None = None
    corners: Corners | None = None
    """None where it fills its box."""

    @classmethod
    def around(cls, x: float, y: float, w: float, h: float, actor: Actor | None = None) -> "Solid":
        return cls(x - w / 2, y - h / 2, x + w / 2, y + h / 2, False, actor)

    @property
    def grade(self) -> float:
        """How far its top rises for each pixel to the right."""
        if self.corners is None:
            return 0.0
        return (self.corners.top_right - self.corners.top_left) / (self.right - self.left)

    def placed(self, x: float, y: float, is_ledge: bool) -> "Solid":
        left, bottom, right, top, _, _, corners = self
        corners = corners and Corners(*(y + height for height in corners))
        return Solid(x + left, y + bottom, x + right, y + top, is_ledge, None, corners)

    def heights(self, x: float) -> Point:
        """Its bottom and top at x, or at its nearer side."""
        if self.corners is None:
            return self.bottom, self.top
        bottom_left, bottom_right, top_left, top_right = self.corners
        share = clamp((x - self.left) / (self.right - self.left), 0.0, 1.0)
        return (
            bottom_left + (bottom_right - bottom_left) * share,
            top_left + (top_right - top_left) * share,
        )

    def span(self, axis: int, low: float, high: float) -> Point | None:
        """Where it starts and ends on `axis`, in the band from low to high on the other axis."""
        if axis == 1:
            one, other = self.heights(low), self.heights(high)
            return min(one[0], other[0]), max(one[1], other[1])
        if self.corners is None:
            return self.left, self.right
        bottom_left, bottom_right, top_left, top_right = self.corners
        first, last = 0.0, 1.0
        for a, b in ((top_left - low, top_right - low), (high - bottom_left, high - bottom_right)):
            if a < 0 and b < 0:
                return None
            if a < 0:
                first = max(first, a / (a - b))
            elif b < 0:
                last = min(last, a / (a - b))
        width = self.right - self.left
        return (self.left + first * width, self.left + last * width) if first <= last else None

    def covers(self, x: float, y: float) -> bool:
        bottom, top = self.heights(x)
        return self.left <= x < self.right and bottom <= y < top


def solids_of(outline: Sequence[Point], is_closed: bool = True) -> Iterator[Solid]:
    """A polygon cut upright at each corner, or each stretch of an open line."""
    # Rounding keeps a quarter turn from leaving slivers.
    points = [(round(x, 6), round(y, 6)) for x, y in outline]
    edges = [sorted(edge) for edge in pairwise(points + points[:is_closed])]
    if not is_closed:
        for (left, a), (right, b) in edges:
            yield _trapezoid(left, right, Corners(a, b, a, b))
        return
    for left, right in pairwise(sorted({x for x, _ in points})):
        crossings = [
            (a + (b - a) * (left - x0) / (x1 - x0), a + (b - a) * (right - x0) / (x1 - x0))
            for (x0, a), (x1, b) in edges
            if x0 <= left and right <= x1
        ]
        crossings.sort(key=lambda heights: heights[0] + heights[1])
        for under, over in zip(crossings[::2], crossings[1::2], strict=True):
            yield _trapezoid(left, right, Corners(*under, *over))


def _trapezoid(left: float, right: float, corners: Corners) -> Solid:
    is_box = left == right or (corners[0] == corners[1] and corners[2] == corners[3])
    return Solid(left, min(corners), right, max(corners), corners=None if is_box else corners)


class SolidIndex:
    """Finds the solids near a box, however many there are elsewhere.

    Each is filed once, by its bottom left corner, in a grid whose squares are at least its size.
    """

    def __init__(self, solids: Iterable[Solid], smallest: float) -> None:
        self._grids: dict[Point, dict[tuple[int, int], list[Solid]]] = {}
        for solid in solids:
            w = ldexp(1, frexp(max(smallest, solid.right - solid.left))[1])
            h = ldexp(1, frexp(max(smallest, solid.top - solid.bottom))[1])
            square = (floor(solid.left / w), floor(solid.bottom / h))
            self._grids.setdefault((w, h), {}).setdefault(square, []).append(solid)

    def __bool__(self) -> bool:
        return bool(self._grids)

    def near(self, left: float, bottom: float, right: float, top: float) -> Iterator[Solid]:
        for (w, h), squares in self._grids.items():
            if ((right - left) / w + 2) * ((top - bottom) / h + 2) < len(squares):
                rows = range(floor(bottom / h) - 1, floor(top / h) + 1)
                for column in range(floor(left / w) - 1, floor(right / w) + 1):
                    for row in rows:
                        yield from squares.get((column, row), ())
            else:
                for solids in squares.values():
                    yield from solids
