"""A run with a source of pads in each seat, and its recording."""

from collections.abc import Iterable
from contextlib import suppress
from copy import copy
from functools import partial
from itertools import islice
from typing import Any, Protocol

import msgspec

from arcadekit.catalog import Entry
from arcadekit.core.bots import Bot
from arcadekit.core.pad import IDLE, TICKS_PER_SECOND, Pad
from arcadekit.core.progress import Progress, progress_of
from arcadekit.core.run import Run
from arcadekit.match.checkpoints import Checkpoints
from arcadekit.replay.playback import Diverged, Playback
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
        self.checkpoints: Checkpoints | None = None
        """Set by whoever expects to go back in the run."""
        self._sources: list[Source] = []
        self._ready: list[Pad] = []

    def seat(self, *sources: Source, bot: type[Bot[Any]] | None = None) -> None:
        """Put these in the first seats, and `bot`, or else the game's own, in the empty ones."""
        bot = bot or self.entry.bot or Bot
        taken = dict(enumerate(sources))
        bots = partial(_Companion, bot) if sources else bot
        self._sources = [taken.get(seat) or bots(self.run, seat) for seat in range(self.run.seats)]

    def seat_recording(self, recorded: Replay, ticks: int | None = None) -> None:
        """Have each seat press what it pressed in another run, from this tick up to `ticks`."""
        now = self.run.tick
        count = None if ticks is None else ticks - now

        def pads(seat: int) -> Iterable[Pad]:
            return (each[seat] for each in islice(recorded.tape.after(now), count))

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

    def keep_checkpoints(self) -> Checkpoints:
        """Start keeping them, if it does not yet, and take one if that is due."""
        self.checkpoints = self.checkpoints or Checkpoints(self.run)
        self.checkpoints.take_if_due()
        return self.checkpoints

    def jump_toward(self, tick: int) -> bool:
        """Restore the last checkpoint up to `tick`, unless the run is nearer. True if it did."""
        snapshot = self.checkpoints.latest(tick) if self.checkpoints else None
        if snapshot is None or snapshot.tick <= self.run.tick <= tick:
            return False
        self.run.restore(snapshot)
        self._pads = self.replay.tape.after(snapshot.tick)
        return True

    def cut_at_checkpoint(self, tick: int) -> "Match | None":
        """A match in the same run, put back to the last checkpoint up to `tick`, if there is one.

        Its seats are empty and its replay ends there. This match cannot be played on afterwards.
        """
        if not (self.checkpoints and (snapshot := self.checkpoints.latest(tick))):
            return None
        self.checkpoints.forget_after(snapshot.tick)
        self.run.restore(snapshot)
        match = copy(self)
        match.replay = _first(self.replay, snapshot.tick)
        match._sources, match._ready = [], []  # noqa: SLF001
        return match

    def rewound(self, tick: int) -> "Match":
        """A match, with empty seats, that has had the same pads up to `tick`.

        If this one keeps checkpoints, it cannot be played on afterwards.
        """
        tick = max(tick, 0)
        if self.checkpoints and not self._comes_back_alike(tick):
            self.checkpoints.give_up()
        match = self.cut_at_checkpoint(tick) or Match(self.entry, _first(self.replay, 0))
        match.replay.header.aided = True
        match.seat_recording(self.replay, tick)
        while True:
            if self.checkpoints:
                match.keep_checkpoints()
            if match.step() is None:
                return match

    def _comes_back_alike(self, tick: int) -> bool:
        """False if state escapes a restore, as a module's variable does. It tries one to see."""
        now, digest = self.run.tick, self.run.digest()
        with suppress(Diverged):
            if self.jump_toward(tick):
                self.seek(now)
            return self.run.digest() == digest
        return False


def _first(replay: Replay, ticks: int) -> Replay:
    """An unsealed copy of the replay's first so many ticks."""
    cut = Replay(msgspec.structs.replace(replay.header, ticks=0, digest=None))
    cut.tape = replay.tape.first(ticks)
    for second in range(1, ticks // TICKS_PER_SECOND + 1):
        cut.digests += bytes.fromhex(replay.digest_at(second * TICKS_PER_SECOND) or "")
    return cut
