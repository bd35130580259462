"""One run as agents play it: only the ticks in which their actions matter."""

from collections.abc import Callable
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from typing import Any, NamedTuple

from arcadekit.core.bots import Bot
from arcadekit.core.flow import Phase
from arcadekit.core.game import Game
from arcadekit.core.pad import IDLE, TICKS_PER_SECOND, Button, Pad
from arcadekit.core.run import Run
from arcadekit.files import check_output, write_for_user
from arcadekit.match.match import Match, Script
from arcadekit.match.setup import Setup
from arcadekit.replay.replay import MAGIC

Pads = tuple[Pad, ...]
History = tuple[Pads, "History"] | None
"""The latest tick's pads, and the history before it. Snapshots that branch can share it."""
MOST_SKIPPED_TICKS = 600 * TICKS_PER_SECOND
_PRESS_A = Pad(pressed=[Button.A])
_TRIES = [_PRESS_A] * 10 * TICKS_PER_SECOND + [Pad(held=each, pressed=[each]) for each in Button]


class EpisodeSnapshot(NamedTuple):
    episode: "Episode"
    run: Any
    history: History


class Episode:
    """Agents take the first `setup.people` seats, and the game's bot the rest."""

    def __init__(self, setup: Setup, seed: int) -> None:
        self._setup, self._seed = setup, seed
        self.run: Run[Any] = Run(setup.entry.game, seed, setup.tuning, people=setup.people)
        self.history: History = None
        self.show: Callable[..., object] | None = None
        """If something is to be drawn, it plays each tick in place of `run.step`."""
        self._seat_bots()

    def tick(self, pads: Pads) -> None:
        if self.bots:
            pads += tuple(bot.pad() for bot in self.bots)
        self.history = pads, self.history
        (self.show or self.run.step)(*pads)

    def skip_to_play(self) -> None:
        """Go through banners, deaths and questions. A question gets its first option."""
        run, people, tries = self.run, self._setup.people, cycle(_TRIES)
        for _ in range(MOST_SKIPPED_TICKS):
            if run.question:
                self.tick((_PRESS_A, *[IDLE] * (people - 1)))
            elif run.phase is Phase.TEXT_INTRO:
                # An intro may wait for a press. If A does not end it, every button is tried.
                self.tick((next(tries) if self._intro_waits else IDLE,) * people)
            elif run.phase is Phase.REMOVE_PLAYER:
                self.tick((IDLE,) * people)
            else:
                return
        raise RuntimeError(f"{run.game.title} has not come to play after ten minutes of pressing")

    def snapshot(self) -> EpisodeSnapshot:
        return EpisodeSnapshot(self, self.run.snapshot(), self.history)

    def restore(self, snapshot: EpisodeSnapshot) -> None:
        self.run.restore(snapshot.run)
        self.history = snapshot.history
        self._seat_bots()

    def save_replay(self, path: Path) -> None:
        check_output(path, "a replay", MAGIC)
        ticks, history = [], self.history
        while history:
            pads, history = history
            ticks.append(pads)
        match = Match(self._setup.entry, replace(self._setup, seed=self._seed).begin())
        match.seat(*(Script(seat) for seat in zip(*reversed(ticks), strict=True)))
        for _ in ticks:
            match.step()
        write_for_user(path, match.replay.seal(match.run).to_bytes())

    @property
    def _intro_waits(self) -> bool:
        """A timed intro gets no presses, or the last would land in the first tick of play."""
        return type(self.run.game).text_intro is not Game.text_intro

    def _seat_bots(self) -> None:
        bot = self._setup.entry.bot or Bot
        self.bots = [bot(self.run, seat) for seat in range(self._setup.people, self.run.seats)]
