"""Enemies that chase a hero and keep apart, against the same in pygame-ce."""

from collections import defaultdict
from collections.abc import Callable
from math import dist
from statistics import mean

from pygame import FRect, Vector2

import arcadekit as ak
from benchmarks.measure import ms, race, seconds_each, table, times

ENEMIES, DIAMETER, SPEED = 2000, 16, 1.5
HERO = (800.0, 600.0)
SETTLING_TICKS = 150
"""By then the nearest enemies are packed around the hero, and the furthest still walking."""

Point = tuple[float, float]


class Horde(ak.Game):
    intro_ticks = 0

    def setup(self) -> None:
        self.hero = self.spawn(ak.Circle(*HERO, 24))
        self.foes = self.group(ak.Layer.ENEMIES)
        for _ in range(ENEMIES):
            x, y = self.random.uniform(0, 1600), self.random.uniform(0, 1200)
            self.foes.add(ak.Circle(x, y, DIAMETER))

    def play(self, pad: ak.Pad) -> None:
        self.foes.chase(self.hero, SPEED)
        self.move()
        self.foes.separate()


class Pygame:
    """A Vector2 for each enemy. Like arcadekit, it finds all overlaps, then pushes each apart."""

    def __init__(self, places: list[Point], find: "Finder") -> None:
        self.places, self.find = [Vector2(place) for place in places], find

    def tick(self) -> None:
        hero = Vector2(HERO)
        for place in self.places:
            place.move_towards_ip(hero, SPEED)
        for a, b in self.find(self.places):
            way = b - a
            if 0 < (length := way.length()) < DIAMETER:
                way *= (DIAMETER - length) * 0.5 / length
                a -= way
                b += way


Finder = Callable[[list[Vector2]], list[tuple[Vector2, Vector2]]]


def by_cells(places: list[Vector2]) -> list[tuple[Vector2, Vector2]]:
    """Each cell against itself and four of its neighbours."""
    cells: dict[float, list[Vector2]] = defaultdict(list)
    for place in places:
        cells[place.y // DIAMETER * 4096 + place.x // DIAMETER].append(place)
    found, get, limit = [], cells.get, DIAMETER * DIAMETER
    for at, cell in cells.items():
        near = [*get(at + 1, ()), *get(at + 4095, ()), *get(at + 4096, ()), *get(at + 4097, ())]
        for a in cell:
            distance = a.distance_squared_to
            for b in near:
                if distance(b) < limit:
                    found.append((a, b))
            near.append(a)
    return found


def by_rows(places: list[Vector2]) -> list[tuple[Vector2, Vector2]]:
    """`collidelistall` on boxes, each row against itself and the next."""
    rows: dict[float, list[Vector2]] = defaultdict(list)
    for place in places:
        rows[place.y // DIAMETER].append(place)
    size = (DIAMETER, DIAMETER)
    rects = {at: [FRect(place, size) for place in row] for at, row in rows.items()}
    found = []
    for at, row in rows.items():
        near, near_rects = [*rows.get(at + 1, ())], [*rects.get(at + 1, ())]
        for a, rect in zip(row, rects[at], strict=True):
            for index in rect.collidelistall(near_rects):
                found.append((a, near[index]))
            near.append(a)
            near_rects.append(rect)
    return found


def main() -> None:
    run = ak.Run(Horde, seed=1)
    for _ in range(SETTLING_TICKS):
        run.step()
    start = [(foe.x, foe.y) for foe in run.game.foes]
    find = min(by_cells, by_rows, key=lambda find: seconds_each(Pygame(start, find).tick, 5))
    rival = Pygame(start, find)

    def check() -> None:
        """The two push pairs apart in different orders, so only the whole crowds are compared."""
        ours = mean(ak.distance(foe, HERO) for foe in run.game.foes)
        if abs(ours / mean(dist(place, HERO) for place in rival.places) - 1) > 0.05:
            raise AssertionError("pygame-ce's crowd and arcadekit's have drifted apart")

    ours, theirs = race({"arcadekit": run.step, "pygame-ce": rival.tick}, 5, check).values()
    row = [f"{ENEMIES:,} enemies chase and separate", ms(ours), ms(theirs), times(theirs / ours)]
    table(["A tick", "arcadekit", "pygame-ce", "Speed"], [row])
