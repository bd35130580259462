"""Lines, rings and polygons. They are actors, so rules and views may both spawn them."""

from collections.abc import Iterable, Iterator, Sequence
from math import atan2, ceil, cos, degrees, hypot, pi, radians, sin, tan
from typing import Any, TypeAlias

from arcadekit.core.actors import Actor, Circle, Color, Composite, Sight, Target, centre
from arcadekit.core.pictures import Hoop

Point: TypeAlias = tuple[float, float]
Strip: TypeAlias = tuple[float, float, float, float, float]
"""A rectangle's x and y from the figure's centre, its w and h, and its angle."""

MOST_ROWS = 1024
OVERLAP = 0.25


class Ring(Circle):
    """The outline of a circle. Hit tests treat it as a filled circle."""

    def __init__(
        self, x: float, y: float, diameter: float, *, thickness: float = 2, **look: Any
    ) -> None:
        super().__init__(x, y, diameter, **look)
        self.thickness = thickness

    @property
    def thickness(self) -> float:
        return self._thickness

    @thickness.setter
    def thickness(self, thickness: float) -> None:
        self._thickness = thickness
        self.image = Hoop(thickness)


class _Figure(Composite):
    """An actor drawn as several flat strips. Hit tests use its box."""

    thickness: float
    _corners: tuple[Point, ...]
    _cut: object = None
    _placed: object = None
    _strips: Sequence[tuple[float, float, float, Actor]] = ()
    _parts: Sequence[Actor] = ()

    def parts(self, sight: Sight) -> Sequence[Actor]:
        cut = (self._corners, self.thickness, self.scale, self.alpha >= 1)
        if cut != self._cut:
            self._cut, self._placed = cut, None
            across, up = self.scale if isinstance(self.scale, tuple) else (self.scale, self.scale)
            strips = self._cut_up([(x * across, y * up) for x, y in self._corners])
            self._strips = [(x, y, a, Actor(0, 0, w, h, image="flat")) for x, y, w, h, a in strips]
            self._parts = [strip[3] for strip in self._strips]
        placed = (self.x, self.y, self._last_x, self._last_y, self.angle, self.color, self.alpha)
        if placed != self._placed:
            self._placed = placed
            self._place(*placed)
        return self._parts

    def _cut_up(self, corners: list[Point]) -> Iterable[Strip]:
        raise NotImplementedError

    def _place(
        self, x: float, y: float, x0: float, y0: float, angle: float, color: Color | None, a: float
    ) -> None:
        c, s = cos(radians(angle)), sin(radians(angle))
        for right, up, turn, part in self._strips:
            dx, dy = right * c + up * s, up * c - right * s
            part.x, part.y = x + dx, y + dy
            part._last_x, part._last_y = x0 + dx, y0 + dy
            part.angle, part.color, part.alpha = angle + turn, color, a


class Line(_Figure):
    """A straight line between two (x, y) points, or the present centres of two actors."""

    def __init__(self, start: Target, end: Target, *, thickness: float = 2, **look: Any) -> None:
        super().__init__(0, 0, **look)
        self.thickness = thickness
        self._span(start, end)
        self.place(self.x, self.y)

    @property
    def start(self) -> Point:
        return self.x + self._corners[0][0], self.y + self._corners[0][1]

    @start.setter
    def start(self, start: Target) -> None:
        self._span(start, self.end)

    @property
    def end(self) -> Point:
        return self.x + self._corners[1][0], self.y + self._corners[1][1]

    @end.setter
    def end(self, end: Target) -> None:
        self._span(self.start, end)

    def _span(self, start: Target, end: Target) -> None:
        (x0, y0), (x1, y1) = centre(start), centre(end)
        dx, dy = (x1 - x0) / 2, (y1 - y0) / 2
        self._corners = ((-dx, -dy), (dx, dy))
        self.w, self.h = max(2 * abs(dx), self.thickness), max(2 * abs(dy), self.thickness)
        # The length changes at once, so the centre must jump too, or the ends would be drawn
        # in the wrong places between ticks.
        self.place(x0 + dx, y0 + dy)

    def _cut_up(self, corners: list[Point]) -> Iterable[Strip]:
        return [_stroke(corners[0], corners[1], self.thickness, 0, 0)]


class Polygon(_Figure):
    """`points` are its corners, measured from (x, y). With a `thickness` it is an outline."""

    def __init__(
        self, x: float, y: float, points: Iterable[Point], *, thickness: float = 0, **look: Any
    ) -> None:
        super().__init__(x, y, **look)
        self.thickness = thickness
        self.points = points

    @property
    def points(self) -> tuple[Point, ...]:
        """Setting them also sets `w` and `h`."""
        return self._corners

    @points.setter
    def points(self, points: Iterable[Point]) -> None:
        corners = tuple(map(centre, points))
        if len(corners) < 3:
            raise ValueError(f"a Polygon takes three (x, y) points or more, not {len(corners)}")
        self._corners = corners
        self.w, self.h = (2 * max(map(abs, axis)) for axis in zip(*corners, strict=True))

    def _cut_up(self, corners: list[Point]) -> Iterable[Strip]:
        if self.thickness > 0:
            return _outline(corners, self.thickness)
        # Rotated strips that just touch leave specks between them, so they overlap a little. In
        # a translucent polygon the overlap would show as stripes, so there they do not.
        return _filling(corners, OVERLAP if self.alpha >= 1 else 0)


def _edges(corners: list[Point]) -> list[tuple[Point, Point]]:
    return [(a, b) for a, b in zip(corners, corners[1:] + corners[:1], strict=True) if a != b]


def _stroke(start: Point, end: Point, thickness: float, before: float, after: float) -> Strip:
    """A strip along a line, extended by `before` at the start and by `after` at the end."""
    (x0, y0), (x1, y1) = start, end
    heading, shift = atan2(y1 - y0, x1 - x0), (after - before) / 2
    x, y = (x0 + x1) / 2 + cos(heading) * shift, (y0 + y1) / 2 + sin(heading) * shift
    return x, y, hypot(x1 - x0, y1 - y0) + before + after, max(thickness, 0), -degrees(heading)


def _outline(corners: list[Point], thickness: float) -> Iterator[Strip]:
    edges = _edges(corners)
    headings = [atan2(b[1] - a[1], b[0] - a[0]) for a, b in edges]
    # Each edge is extended until it meets the next one's outer side. At a sharp corner it is
    # extended less, so that no spike sticks out.
    turns = [abs((h - headings[i - 1] + pi) % (2 * pi) - pi) for i, h in enumerate(headings)]
    mitres = [thickness / 2 * tan(min(turn, pi - turn) / 2) for turn in turns]
    for index, (a, b) in enumerate(edges):
        yield _stroke(a, b, thickness, mitres[index], mitres[(index + 1) % len(edges)])


def _filling(corners: list[Point], overlap: float) -> Iterator[Strip]:
    """Horizontal strips, each a pixel high, that fill the polygon by the even-odd rule."""
    bottom, top = min(y for _, y in corners), max(y for _, y in corners)
    if top == bottom:
        return
    count = min(ceil(top - bottom), MOST_ROWS)
    pitch = (top - bottom) / count
    rows: list[list[float]] = [[] for _ in range(count)]
    for (x0, y0), (x1, y1) in _edges(corners):
        first, last = (ceil((y - bottom) / pitch - 0.5) for y in sorted((y0, y1)))
        for row in range(first, last):
            rows[row].append(x0 + (x1 - x0) * (bottom + (row + 0.5) * pitch - y0) / (y1 - y0))
    for row, crossings in enumerate(rows):
        crossings.sort()
        for left, right in zip(crossings[::2], crossings[1::2], strict=True):
            y = bottom + (row + 0.5) * pitch
            yield (left + right) / 2, y, right - left, pitch + overlap, 0
