"""What the rules tell the view. Seats count from 0."""

from dataclasses import dataclass

import arcadekit as ak
from games.snake.board import Cell
from games.snake.modes import Food


@dataclass(slots=True)
class Steered:
    seat: int


@dataclass(slots=True)
class Ate:
    seat: int
    cell: Cell
    food: Food


@dataclass(slots=True)
class Teleported:
    cell: Cell


@dataclass(slots=True)
class BonusServed:
    cell: Cell


@dataclass(slots=True)
class Crashed(ak.Decisive):
    seat: int
    cell: Cell


@dataclass(slots=True)
class Won(ak.Decisive):
    """A stage was cleared, the board filled or a round decided. A draw has no seat."""

    seat: int | None
    points: int
