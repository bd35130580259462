"""The stages. To make your own, list its corners: the road and the forest follow from them."""

from dataclasses import dataclass
from itertools import pairwise
from math import degrees, fsum

import arcadekit as ak

Point = tuple[float, float]

WORLD = (2600, 2000)
SPACING = 16
"""The middle of the road is a row of marks, about this far apart. Places are counted in marks."""
ROAD = 72
FENCE = 104
"""How far it is from the middle of the road to its edge, and to the fence."""


def rounded(corners: list[Point]) -> list[Point]:
    """Cut each corner off a closed shape, again and again, until it is a curve."""
    for _ in range(6):
        sides = pairwise([*corners, corners[0]])
        corners = [between(a, b, share) for a, b in sides for share in (0.25, 0.75)]
    return corners


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def evenly_spaced(curve: list[Point]) -> list[Point]:
    sides = list(pairwise([*curve, curve[0]]))
    whole_length = fsum(ak.distance(a, b) for a, b in sides)
    count = round(whole_length / SPACING)
    marks = []
    to_next_mark = 0.0
    for a, b in sides:
        length = ak.distance(a, b)
        while to_next_mark < length:
            marks.append(between(a, b, to_next_mark / length))
            to_next_mark += whole_length / count
        to_next_mark -= length
    return marks[:count]


def angle_toward(start: Point, end: Point) -> float:
    """As an actor's `angle` is measured: in degrees, clockwise from the right."""
    return -degrees(ak.atan2(end[1] - start[1], end[0] - start[0]))


def turn_between(angle: float, goal: float) -> float:
    """The shorter turn from one angle to another. Positive is to the right."""
    return (goal - angle + 180) % 360 - 180


class Track:
    """A closed road. Its start line is half way between its first two corners."""

    def __init__(self, *corners: Point) -> None:
        self.marks = evenly_spaced(rounded([(100 * x, 100 * y) for x, y in corners]))
        self.length = len(self.marks)

    def mark(self, number: int) -> Point:
        return self.marks[number % self.length]

    def angle(self, number: int) -> float:
        return angle_toward(self.mark(number - 1), self.mark(number + 1))

    def beside(self, number: int, lane: float) -> Point:
        """The point that is `lane` pixels to the left of a mark."""
        before, after = self.mark(number - 1), self.mark(number + 1)
        share = lane / ak.distance(before, after)
        x, y = self.mark(number)
        return x - (after[1] - before[1]) * share, y + (after[0] - before[0]) * share

    def nearest(self, actor: ak.Actor, number: int) -> int:
        """The mark that the actor is now at, found by walking on or back from its last one."""
        for step in (1, -1):
            here = ak.distance(actor, self.mark(number))
            while (there := ak.distance(actor, self.mark(number + step))) < here:
                number += step
                here = there
        return number


@dataclass(frozen=True)
class Stage:
    track: Track
    grip: float
    """The share of a car's sideways speed that its tyres take away in a tick."""
    jumps: list[tuple[int, int]]
    """The mark and the lane of each ramp. A puddle lies across the road after it."""
    bales: list[tuple[int, int]]


# Corners are in hundreds of pixels. With less than 4 between two, the fence may cross itself.
STAGES = {
    "meadow": Stage(
        Track(
            (6, 4), (13, 4), (19, 3.5), (23, 6), (21, 10.5), (15, 9), (16, 16), (11, 16.5),
            (9.5, 12), (4, 14), (2.5, 9), (3, 4),
        ),
        grip=0.075,
        jumps=[(34, 32), (152, -32)],
        bales=[(74, -58), (78, -58), (112, 20), (116, 50), (204, -50), (282, 30), (286, -4)],
    ),
    "autumn": Stage(
        Track(
            (7, 3.5), (18, 3.5), (23, 4), (23, 10), (22, 16.5), (16, 16.5), (17, 9), (11, 9),
            (11, 16.5), (4, 16.5), (6.5, 11), (2.5, 8), (2.5, 3.5),
        ),
        grip=0.07,
        jumps=[(98, 32), (412, -32)],
        bales=[(66, -55), (156, 0), (196, 45), (200, 10), (262, -40), (330, 35), (334, -30)],
    ),
    "winter": Stage(
        Track(
            (7, 3), (15, 3), (22.5, 3), (22.5, 8.5), (14, 8), (14, 13), (22, 12.5), (22, 17.5),
            (12, 17.5), (3.5, 17.5), (3.5, 13), (8.5, 12.5), (8.5, 8), (2.5, 7.5), (2.5, 3),
        ),
        grip=0.055,
        jumps=[(30, 0), (276, 32)],
        bales=[(112, 40), (116, 10), (200, -40), (322, -45), (326, -15), (412, 40)],
    ),
}  # fmt: skip
