"""Players that are programs."""

from typing import Any, Generic, TypeVar

from arcadekit.core.game import Game
from arcadekit.core.maths import Random
from arcadekit.core.pad import IDLE, NO_BUTTONS, Button, Pad
from arcadekit.core.run import Run

G = TypeVar("G", bound=Game)


class Bot(Generic[G]):
    """Plays one seat of a run. It reads `self.game` and changes nothing.

    A game's bot plays the demos, `sim --bot`, and any seat that no person takes.
    """

    def __init__(self, run: Run[G], seat: int = 0) -> None:
        self.run = run
        self.game = run.game
        self.seat = seat
        self.random = Random(run.seed + seat + 1)
        self._last = IDLE

    def pad(self) -> Pad:
        """The input for the coming tick. It is asked for in every phase."""
        return IDLE

    def hold(self, buttons: Button = NO_BUTTONS) -> Pad:
        """A pad with these buttons down. Those that were up in the last call count as pressed."""
        last = self._last
        if last.pressed or buttons != last.held:
            self._last = Pad(held=buttons, pressed=[b for b in buttons if b not in last.held])
        return self._last


class Monkey(Bot[Any]):
    """Random presses, stick and pointer."""

    def pad(self) -> Pad:
        random, last = self.random, self._last
        if random.random() < 0.85:
            return last
        held = Button(random.randrange(64) & random.randrange(64))
        stick = random.random() < 0.25
        width, height = self.game.size
        pointing = self.game.uses_pointer and random.random() < 0.5
        x, y = (random.uniform(-1, 1), random.uniform(-1, 1)) if stick else (None, None)
        pointer = (random.randrange(width), random.randrange(height)) if pointing else None
        self._last = Pad(held=held, x=x, y=y, pointer=pointer)
        pressed = [button for button in held if button not in last.held]
        random.shuffle(pressed)
        return Pad(held=held, pressed=pressed, x=x, y=y, pointer=pointer)
