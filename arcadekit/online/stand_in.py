"""Plays a seat that no person is in. One member runs it, and sends its pads as their own."""

from typing import Any

from arcadekit.core.bots import Bot
from arcadekit.core.flow import Phase
from arcadekit.core.pad import IDLE, TICKS_PER_SECOND, Button, Pad
from arcadekit.core.run import Run

_INTRO_PATIENCE_TICKS = 4 * TICKS_PER_SECOND


class StandIn:
    """The game's bot, or else an idle pad. It leaves questions to the people."""

    def __init__(self, bot: type[Bot[Any]] | None, run: Run[Any], seat: int) -> None:
        self._kind, self._run, self._seat = bot or Bot, run, seat
        self._bot: Bot[Any] | None = None
        self._intro_ticks = 0

    def pad(self) -> Pad:
        run = self._run
        self._intro_ticks = self._intro_ticks + 1 if run.phase is Phase.TEXT_INTRO else 0
        if run.question:
            return IDLE
        if self._seat == 0 and self._intro_ticks >= _INTRO_PATIENCE_TICKS:
            # An intro may wait for the first seat's press, and the others would be stuck.
            self._intro_ticks = 0
            return Pad(pressed=[Button.A])
        try:
            self._bot = self._bot or self._kind(run, self._seat)
            return self._bot.pad()
        # A rollback can undo what a bot remembers. A new bot starts from the run as it is.
        except Exception:
            self._bot = None
            return IDLE
