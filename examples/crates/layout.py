"""Where things are on the screen. The rules need it to tell what was tapped."""

from collections.abc import Iterable
from typing import NamedTuple

import arcadekit as ak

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


def add_buttons(game: ak.Game, captions: dict[ak.Button, str]) -> list[ak.PushButton]:
    """A row along the bottom. A tap on one is a press of its key, so the rules only read pads."""
    pitch = (WIDTH - 16) // len(captions)
    return [
        game.button(caption, 8 + pitch * (index + 0.5), 32, pitch - 10, 48, key=key)
        for index, (key, caption) in enumerate(captions.items())
    ]
