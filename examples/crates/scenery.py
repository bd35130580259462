"""The pictures that more than one screen uses."""

from collections.abc import Collection
from typing import Any

import arcadekit as ak

from .board import Cell
from .layout import Grid

SHORES = ak.frames("shores", 16, 2)
PLAIN_SAND, DARK_SAND, MARK, CRATE, STOWED_CRATE, CURSOR = ak.frames("things", 6)
STAR, NO_STAR = ak.frames("star", 2)
_CRABS = ak.frames("crab", 2, 5)
# For each way that it can face, the crab's two frames.
CRAB = {(0, 1): _CRABS[0:2], (0, -1): _CRABS[2:4], (-1, 0): _CRABS[4:6], (1, 0): _CRABS[6:8]}
CHEERING_CRAB = _CRABS[8:10]

GROUND = ak.Layer.BACKGROUND + 10


def lay_sand(
    view: ak.View[Any], ground: ak.Group[ak.Actor], grid: Grid, sand: Collection[Cell]
) -> None:
    """A piece of shore goes where four cells meet. Which of the four are sand picks the piece."""
    around = ((0, 0), (1, 0), (0, 1), (1, 1))
    for column, row in sorted({(x - dx, y - dy) for x, y in sand for dx, dy in around}):
        is_sand = [(column + dx, row + dy) in sand for dx, dy in around]
        piece = sum(2**bit for bit in range(4) if is_sand[bit])
        shore = ground.add(ak.Actor(*grid.centre_of((column + 0.5, row + 0.5))))
        view.animate(shore, [SHORES[piece], SHORES[piece + 16]], 45)
    for cell in sand:
        # A faint chequer helps the player to count steps.
        image = PLAIN_SAND if sum(cell) % 2 == 0 else DARK_SAND
        ground.add(ak.Actor(*grid.centre_of(cell), image=image))
