"""A box that moves along one axis at a time, and stops at solids however thin they are."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from arcadekit.core.kernel.solids import Point, Solid

# Boxes that overlap by less than this only share an edge, so rounding cannot snag on a seam.
SKIN = 0.001
MAX_STEPS = 1000
MAX_GRADE = 2.001
"""A slope that rises more than this for each pixel across is a wall."""

Search: TypeAlias = Callable[[float, float, float, float], Iterable[Solid]]
"""Given left, bottom, right and top, at least the solids that reach into that box."""


class MovingBox:
    def __init__(self, centre: Point, half: Point, search: Search, kerb: float) -> None:
        self.centre, self.half, self._search = list(centre), half, search
        self._kerb = kerb
        """A step up to this high is climbed at a slope's ends, since shapes seldom meet exactly."""

    def sweep(self, axis: int, goal: float) -> list[Solid]:
        """Move the centre toward `goal` on one axis, and return the solids that stop it."""
        self.centre[axis], stops = self.probe(axis, goal)
        return stops

    def probe(self, axis: int, goal: float) -> tuple[float, list[Solid]]:
        """How far a sweep would get, and what would stop it."""
        centre, half = self.centre, self.half
        other, here = 1 - axis, centre[axis]
        sign = 1 if goal > here else -1
        low = [centre[0] - half[0], centre[1] - half[1]]
        high = [centre[0] + half[0], centre[1] + half[1]]
        band = low[other], high[other]
        low[axis] = min(here, goal) - half[axis] - SKIN
        high[axis] = max(here, goal) + half[axis] + SKIN
        # A box thinner than SKIN is widened instead, or it would slip between two tiles.
        skin = SKIN if half[other] > SKIN else -SKIN
        near, far = low[other] + skin, high[other] - skin
        low[other], high[other] = near, far

        stops: list[Solid] = []
        for solid in self._search(low[0], low[1], high[0], high[1]):
            box = solid[:4]
            if box[other] >= far or box[other + 2] <= near:
                continue
            if solid.is_ledge and not (sign < 0 if axis else self._is_ramp(solid, sign)):
                continue
            span = solid.span(axis, *band) if solid.corners else (box[axis], box[axis + 2])
            if span is None:
                continue
            stop = span[0] - half[axis] if sign > 0 else span[1] + half[axis]
            # The box is free to leave a solid that it starts inside.
            if (stop - here) * sign >= -SKIN and (goal - stop) * sign >= 0:
                stops = [*stops, solid] if stop == goal else [solid]
                goal = stop
        return goal, stops

    def floor(self) -> list[Solid]:
        """What it stands on."""
        return self.probe(1, self.centre[1] - 2 * SKIN)[1]

    def climb(self, goal: float) -> list[Solid]:
        """Sweep across, going up any slopes on the way."""
        sign = 1 if goal > self.centre[0] else -1
        stops = self.sweep(0, goal)
        for _ in range(MAX_STEPS):
            if not stops or not self._can_climb(stops, sign):
                break
            x, y = self.centre
            if x == goal:
                return []
            edges = (x + sign * self.half[0], goal + sign * self.half[0])
            height = max(solid.heights(edge)[1] for solid in stops for edge in edges)
            self.sweep(1, height + self.half[1] + 4 * SKIN)
            stops = self.sweep(0, goal)
            self.sweep(1, y)
            if abs(self.centre[0] - x) < SKIN:
                break
        return stops

    def _can_climb(self, stops: list[Solid], sign: int) -> bool:
        if all(self._is_ramp(solid, sign) for solid in stops):
            return True
        is_kerb = all(abs(s.grade) <= MAX_GRADE and self._starts_low(s, sign) for s in stops)
        return is_kerb and any(solid.grade for solid in (*stops, *self.floor()))

    def _is_ramp(self, solid: Solid, sign: int) -> bool:
        return 0 < solid.grade * sign <= MAX_GRADE and self._starts_low(solid, sign)

    def _starts_low(self, solid: Solid, sign: int) -> bool:
        """Whether the solid's near end is low enough for the box to step onto."""
        top = solid.heights(solid.left if sign > 0 else solid.right)[1]
        return top <= self.centre[1] - self.half[1] + self._kerb
