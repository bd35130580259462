"""Solid shapes: boxes, and the upright trapezoids that slopes and polygons are cut into."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from arcadekit.core.actors import Actor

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
    """None for a solid that fills its box."""

    @property
    def box(self) -> tuple[float, float, float, float]:
        return self[:4]

    @property
    def grade(self) -> float:
        """How far its top rises for each pixel to the right."""
        if self.corners is None:
            return 0.0
        return (self.corners.top_right - self.corners.top_left) / (self.right - self.left)

    def shifted(self, x: float, y: float) -> "Solid":
        left, bottom, right, top, is_ledge, _, corners = self
        corners = corners and Corners(*(y + height for height in corners))
        return Solid(x + left, y + bottom, x + right, y + top, is_ledge, None, corners)

    def heights(self, x: float) -> Point:
        """Its bottom and top at x, or at its nearer side."""
        if self.corners is None:
            return self.bottom, self.top
        bottom_left, bottom_right, top_left, top_right = self.corners
        share = (x - self.left) / (self.right - self.left)
        share = 0.0 if share < 0.0 else 1.0 if share > 1.0 else share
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
        under_top = (top_left - low, top_right - low)
        over_bottom = (high - bottom_left, high - bottom_right)
        inside = share_inside((under_top, over_bottom))
        if inside is None:
            return None
        width = self.right - self.left
        return self.left + inside[0] * width, self.left + inside[1] * width

    def covers(self, x: float, y: float) -> bool:
        bottom, top = self.heights(x)
        return self.left <= x < self.right and bottom <= y < top

    def lies_across(self, axis: int, low: float, high: float, at: float) -> bool:
        """Whether it is on the line from low to high along `axis`, at `at` on the other axis."""
        near, far = (self.left, self.right) if axis else (self.bottom, self.top)
        span = self.span(axis, at, at) if near <= at < far else None
        return span is not None and span[0] < high and span[1] > low


def share_inside(depths: Iterable[Point]) -> Point | None:
    """The part of a line, from 0 to 1, that is inside several straight edges, or None.

    For each edge, `depths` has how far inside it the line starts and ends. Outside is negative.
    """
    first, last = 0.0, 1.0
    for at_start, at_end in depths:
        if at_start < 0 and at_end < 0:
            return None
        if at_start < 0:
            first = max(first, at_start / (at_start - at_end))
        elif at_end < 0:
            last = min(last, at_start / (at_start - at_end))
    return (first, last) if first <= last else None


def solids_of(outline: Sequence[Point], is_closed: bool = True) -> Iterator[Solid]:
    """Cuts a polygon into trapezoids, at each corner. An open line gives one for each segment."""
    # Without rounding, a shape that was turned by 90 degrees would leave very thin trapezoids.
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
