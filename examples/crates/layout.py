"""Where things are on the screen. The rules need it to tell what was tapped."""

from collections.abc import Iterable
from typing import NamedTuple

from .board import Cell

WIDTH, HEIGHT = 360, 520
TILE = 40

Point = tuple[float, float]


class Grid(NamedTuple):
    """Lays cells out on the screen. `left` and `top` are the middle of cell (0, 0)."""

    left: float
    top: float

    def centre_of(self, cell: Point) -> Point:
        return self.left + cell[0] * TILE, self.top - cell[1] * TILE

    def cell_at(self, point: Point) -> Cell:
        return round((point[0] - self.left) / TILE), round((self.top - point[1]) / TILE)


def grid_around(cells: Iterable[Cell], y: float) -> Grid:
    """The grid that has these cells in the middle of the screen, at this height."""
    columns, rows = zip(*cells, strict=True)
    left = WIDTH / 2 - TILE * (min(columns) + max(columns)) / 2
    return Grid(left, y + TILE * (min(rows) + max(rows)) / 2)


class Key(NamedTuple):
    """A place to tap, which does what one of the pad's buttons does."""

    x: float
    y: float
    w: float = 104
    h: float = 48

    def holds(self, point: Point) -> bool:
        return abs(point[0] - self.x) <= self.w / 2 and abs(point[1] - self.y) <= self.h / 2


LEFT_KEY, MIDDLE_KEY, RIGHT_KEY = Key(66, 32), Key(180, 32), Key(294, 32)
