"""What a learning agent is shown of a run."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from arcadekit.core.game import Game
from arcadekit.core.run import Run

G = TypeVar("G", bound=Game)


class Observer(Generic[G]):
    """Turns the state of `self.game` into numbers, for `arcadekit.gym`. It changes nothing.

    It is found as a game's bot is: in the game's module, or in observer.py beside it.
    """

    def __init__(self, run: Run[G], seat: int = 0) -> None:
        self.run = run
        self.game = run.game
        self.seat = seat

    def observe(self) -> Sequence[float]:
        """Always as many numbers. Agents learn best from numbers between about -1 and 1."""
        raise NotImplementedError
