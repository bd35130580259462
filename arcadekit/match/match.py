"""A run with a source of pads in each seat, and its recording."""

from collections.abc import Iterable
from functools import partial
from itertools import islice
from typing import Any, Protocol

import msgspec

from arcadekit.catalog import Entry
from arcadekit.core.bots import Bot
from arcadekit.core.pad import IDLE, TICKS_PER_SECOND, Pad
from arcadekit.core.progress import Progress, progress_of
from arcadekit.core.run import Run
from arcadekit.replay.playback import Playback
from arcadekit.replay.progress import encode_progress
from arcadekit.replay.replay import Replay


class Source(Protocol):
    """Whoever sits in a seat: a person, a bot, random presses, a script or a recording."""

    def pad(self) -> Pad | None:
        """The input for the coming tick, or None for "not yet"."""


class Script:
    """A source that plays these pads, and then has no more."""

    def __init__(self, pads: Iterable[Pad]) -> None:
        self._pads = iter(pads)

    def pad(self) -> Pad | None:
        return next(self._pads, None)


class _Companion:
    """A bot beside people. It leaves the questions to them."""

    def __init__(self, bot: type[Bot[Any]], run: Run[Any], seat: int) -> None:
        self._bot, self._run = bot(run, seat), run

    def pad(self) -> Pad:
        return IDLE if self._run.question else self._bot.pad()


class Match(Playback):
    """Plays what its replay already holds, and then records what its seats press.

    So a new run starts from an empty replay, Continue from a stored one, and a viewer is a match
    whose seats stay empty.
    """

    def __init__(self, entry: Entry, replay: Replay) -> None:
        super().__init__(replay, entry.game)
        self.entry = entry
        self._sources: list[Source] = []
        self._ready: list[Pad] = []

    def seat(self, *sources: Source, bot: type[Bot[Any]] | None = None) -> None:
        """Put these in the first seats, and `bot`, or else the game's own, in the empty ones."""
        bot = bot or self.entry.bot or Bot
        taken = dict(enumerate(sources))
        bots = partial(_Companion, bot) if sources else bot
        self._sources = [taken.get(seat) or bots(self.run, seat) for seat in range(self.run.seats)]

    def seat_recording(self, recorded: Replay, ticks: int | None = None) -> None:
        """Have each seat press what it pressed in another run, whatever comes of it."""

        def pads(seat: int) -> Iterable[Pad]:
            return (each[seat] for each in islice(recorded.tape, ticks))

        self.seat(*(Script(pads(seat)) for seat in range(recorded.header.seats)))

    def step(self) -> list[object] | None:
        """Play one tick and return its events, or None while a seat has no pad for it."""
        if not self.done:
            return self.replay_tick()
        ready, run, replay = self._ready, self.run, self.replay
        for source in self._sources[len(ready) :]:
            if (pad := source.pad()) is None:
                return None
            ready.append(pad)
        if not ready:
            return None
        # The pads go on tape first, in case the tick raises.
        replay.tape.append(pads := tuple(ready))
        ready.clear()
        events = self._step(pads)
        if run.tick % TICKS_PER_SECOND == 0:
            replay.record_digest(run)
        return events

    def update_progress(self, progress: Progress) -> None:
        """Give the run this progress from now on, and record that in its replay."""
        if progress != progress_of(self.run.game):
            header = self.replay.header
            update = {self.run.tick: encode_progress(progress)}
            header.progress_updates = header.progress_updates | update
            self._apply_progress_update()
            self.replay.record_digest(self.run)

    def rewound(self, tick: int) -> "Match":
        """A new match, with empty seats, that has had the same pads up to `tick`."""
        header = msgspec.structs.replace(self.replay.header, aided=True, ticks=0, digest=None)
        match = Match(self.entry, Replay(header))
        match.seat_recording(self.replay, max(tick, 0))
        while match.step() is not None:
            pass
        return match
