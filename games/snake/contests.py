"""All that differs between playing alone and a duel: who starts, who wins, and what comes next."""

from typing import Any

import arcadekit as ak
from games.snake.board import Board
from games.snake.modes import Mode
from games.snake.serpent import Serpent

NAMES = (ak.Text("Green"), ak.Text("Orange"), ak.Text("Blue"), ak.Text("Pink"))
CHEER_TICKS = 100


def title_of(board: Board) -> str:
    return ak.Text(board.maze.title.strip())


def two_lines(first: str, second: str) -> str:
    """An f-string would not do, since it keeps only the English of a Text."""
    return ak.Text("{first}\n{second}", first=first, second=second) if second else first


class Solo:
    """One snake clears the mode's stages in turn."""

    crash_costs_a_life = True
    winner = None

    def __init__(self, mode: Mode) -> None:
        self.mode = mode
        self.stage_index = mode.first_index
        self.board = Board(mode.stages[self.stage_index].maze)

    @property
    def banner(self) -> str:
        title = title_of(self.board)
        if len(self.mode.stages) == 1:
            return title
        return two_lines(ak.Text("Stage {n}", n=self.stage_index + 1), title)

    @property
    def cheer_ticks(self) -> int:
        return 0 if self.ending else CHEER_TICKS

    @property
    def ending(self) -> str | None:
        """The end screen's text, if the round just decided was the last."""
        return ak.Text("You Win!") if self.stage_index + 1 == len(self.mode.stages) else None

    def run_down_clock(self) -> bool:
        """There is no clock, so time is never up."""
        return False

    def decide_round(self, snakes: list[Serpent]) -> int | None:
        return 0

    def go_on(self) -> None:
        self.stage_index += 1
        self.board = Board(self.mode.stages[self.stage_index].maze)

    def watch(self, snakes: list[Serpent]) -> dict[str, Any]:
        return {}


class Duel:
    """Two to four snakes play timed rounds on one board."""

    crash_costs_a_life = False
    cheer_ticks = CHEER_TICKS
    stage_index = 0

    def __init__(self, mode: Mode) -> None:
        self.mode = mode
        self.board = Board(mode.stages[0].maze)
        self.winners: list[int | None] = []
        """The seat that took each round, or None for a draw."""
        self.ticks_left = mode.round_ticks

    @property
    def banner(self) -> str:
        heading = ak.Text("Round {n}", n=len(self.winners) + 1)
        return heading if self.winners else two_lines(heading, title_of(self.board))

    @property
    def wins(self) -> list[int]:
        return [self.winners.count(seat) for seat in range(self.mode.players)]

    @property
    def winner(self) -> int | None:
        return leader(self.wins)

    @property
    def ending(self) -> str | None:
        """A duel ends once nobody can catch up. Drawn rounds count, so that it always ends."""
        rounds_left = self.mode.rounds - len(self.winners)
        *_, second, first = sorted(self.wins)
        if rounds_left > 0 and first - second <= rounds_left:
            return None
        # Three or four snakes often tie, so they may play up to twice the rounds to settle it.
        if first == second and self.mode.players > 2 and -rounds_left < self.mode.rounds:
            return None
        if self.winner is None:
            return ak.Text("A Draw!")
        return ak.Text("{color} Wins!", color=NAMES[self.winner])

    def run_down_clock(self) -> bool:
        """True when time is up."""
        self.ticks_left -= 1
        return self.ticks_left == 0

    def decide_round(self, snakes: list[Serpent]) -> int | None:
        """The longest snake that is still alive wins the round."""
        self.winners.append(leader([0 if snake.crash else snake.length for snake in snakes]))
        return self.winners[-1]

    def go_on(self) -> None:
        self.ticks_left = self.mode.round_ticks

    def watch(self, snakes: list[Serpent]) -> dict[str, Any]:
        facts: dict[str, Any] = {}
        for name, snake in zip(("rival", "third", "fourth"), snakes[1:], strict=False):
            facts |= {f"{name}_head": list(snake.head), f"{name}_length": snake.length}
        return facts | {"wins": self.wins}


def leader(amounts: list[int]) -> int | None:
    """The seat with the highest amount, or None for a tie."""
    most = max(amounts)
    return amounts.index(most) if amounts.count(most) == 1 else None
