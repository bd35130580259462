"""The numbers that tell Snake's four modes apart."""

from dataclasses import dataclass
from typing import Annotated, Literal

import arcadekit as ak
from games.snake import mazes
from games.snake.board import Board
from games.snake.maze import Maze

MAX_STAGES = MAX_MENU = 50


@dataclass(frozen=True)
class Food:
    kind: Literal["small", "large", "star", "bonus"]
    points: Annotated[int, ak.Limits(0, 1000)]
    segments: Annotated[int, ak.Limits(1, 20)] = 1


SMALL, LARGE = Food("small", 10), Food("large", 20)


@dataclass(frozen=True)
class Stage:
    maze: Maze
    step_ticks: Annotated[float, ak.Limits(2, 120)]
    quota: Annotated[int, ak.Limits(0, 1000)] = 0
    """How many foods must be eaten to clear the stage. With 0, the board must be filled."""
    bonus_every: Annotated[int, ak.Limits(0, 100)] = 0
    """A bonus appears each time that this many foods have been eaten. With 0, none does."""


@dataclass(frozen=True)
class Mode:
    stages: tuple[Stage, ...]
    menu: tuple[Food, ...] = (SMALL, SMALL, LARGE)
    """Each new food is one of these, at random."""
    foods: Annotated[int, ak.Limits(1, 20)] = 1
    """How many lie on the board at once."""
    lives: Annotated[int, ak.Limits(1, 9)] = 1
    speed_up: Annotated[float, ak.Limits(0, 1)] = 0
    """How much faster the snake is at `top_speed_score`, as a share of its first speed."""
    top_speed_score: Annotated[int, ak.Limits(1, 100_000)] = 300
    bonus: Food = Food("bonus", 50)
    bonus_ticks: Annotated[int, ak.Limits(1, 3600)] = 300
    win_points: Annotated[int, ak.Limits(0, 10_000)] = 0
    """The points for clearing a stage or winning a round."""
    players: Annotated[int, ak.Limits(1, 1)] = 1
    rounds: Annotated[int, ak.Limits(1, 9)] = 5
    round_ticks: Annotated[int, ak.Limits(60, 36_000)] = 45 * 60

    def __post_init__(self) -> None:
        if not (0 < len(self.stages) <= MAX_STAGES and 0 < len(self.menu) <= MAX_MENU):
            raise ak.InputError(f"a mode has 1 to {MAX_STAGES} stages and 1 to {MAX_MENU} foods")

    @property
    def first_index(self) -> int:
        """Which of `stages` a run begins with."""
        return 0


@dataclass(frozen=True)
class StagesMode(Mode):
    first_stage: Annotated[int, ak.Limits(1, 12), ak.Choice("Stage")] = 1

    @property
    def first_index(self) -> int:
        # A user's maze is the only stage, wherever the built-in ones would have begun.
        return min(self.first_stage, len(self.stages)) - 1


@dataclass(frozen=True)
class DuelMode(Mode):
    players: Literal[2, 3, 4] = 2

    def __post_init__(self) -> None:
        super().__post_init__()
        if (room := len(Board(self.stages[0].maze).floor)) < self.players:
            ordinal = ("second", "third", "fourth")[room - 1]
            raise ak.InputError(f"the maze has no room for a {ordinal} snake")


class Reached(ak.Progress):
    stage: ak.Highest[int] = 1

    def locked(self, mode: str, tuning: Mode) -> str:
        return ak.Text("Clear the stage before it") if tuning.first_index >= self.stage else ""


STAGES = (
    Stage(mazes.FIRST_BITE, step_ticks=11, quota=6),
    Stage(mazes.FOUR_STONES, step_ticks=10.5, quota=8, bonus_every=4),
    Stage(mazes.GARDEN_GATES, step_ticks=10, quota=10, bonus_every=4),
    Stage(mazes.COLONNADE, step_ticks=10, quota=10, bonus_every=4),
    Stage(mazes.TWO_TOMBS, step_ticks=9.5, quota=12, bonus_every=4),
    Stage(mazes.SIDEWINDER, step_ticks=9.5, quota=12, bonus_every=4),
    Stage(mazes.OPEN_WATER, step_ticks=9, quota=14, bonus_every=4),
    Stage(mazes.FOUR_ROOMS, step_ticks=9, quota=14, bonus_every=4),
    Stage(mazes.PINWHEEL, step_ticks=8.5, quota=16, bonus_every=4),
    Stage(mazes.THE_VAULT, step_ticks=8.5, quota=16, bonus_every=4),
    Stage(mazes.FANGS, step_ticks=8, quota=18, bonus_every=4),
    Stage(mazes.THE_COIL, step_ticks=8, quota=20, bonus_every=4),
)

MODES = {
    "arcade": Mode((Stage(mazes.FIELD, step_ticks=11),), foods=4, speed_up=0.8),
    "classic": Mode((Stage(mazes.CLASSIC, step_ticks=21),), menu=(Food("star", 10, 3),)),
    "stages": StagesMode(STAGES, foods=2, lives=3, win_points=100),
    "duel": DuelMode(
        (Stage(mazes.ARENA, step_ticks=9),),
        menu=(Food("small", 10, 2), Food("small", 10, 2), Food("large", 20, 4)),
        foods=3,
        win_points=100,
    ),
}
