"""A run that plays ahead on guessed pads, and goes back when the true ones differ."""

from collections import deque
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache
from typing import Any, NamedTuple

from arcadekit.core.errors import SnapshotError
from arcadekit.core.events import Decisive, LivesChanged, PhaseChanged
from arcadekit.core.flow import Phase
from arcadekit.core.pad import TICKS_PER_SECOND, Pad
from arcadekit.core.run import Run
from arcadekit.core.snapshot.walk import Snapshot
from arcadekit.online.fresh_events import FreshEvents
from arcadekit.replay.replay import Replay

Pads = tuple[Pad, ...]
TICKS_BETWEEN_SNAPSHOTS = 10
DEAF_TICKS = 20
"""A new question ignores presses for this long. They were sent before anyone had seen it."""


class _Guess(NamedTuple):
    pads: Pads
    digest: str
    """The digest after the tick, or empty if the replay keeps none for it."""


class Rollback:
    """Only confirmed ticks reach the replay.

    It guesses only during plain play. A death, a banner, a question, the end and an error are
    reached on confirmed pads alone, so nobody is ever shown one that did not happen.
    """

    def __init__(self, run: Run[Any], replay: Replay) -> None:
        self.run, self.replay = run, replay
        self.can_snapshot = True
        """False once the run has held something that cannot be saved. That makes it lockstep."""
        self.around_restore: Callable[[], AbstractContextManager[object]] = nullcontext
        """A view's chance to keep what it has written on the run's actors."""
        self.rollbacks = self.ticks_undone = 0
        self._snapshots: deque[Snapshot] = deque()
        self._played: dict[int, _Guess] = {}
        """Each tick since the oldest snapshot."""
        self._barrier: int | None = None
        """A tick that must not be guessed."""
        self._filter = FreshEvents()
        self._events: list[object] = []

    @property
    def confirmed(self) -> int:
        return self.replay.tape.ticks

    @property
    def may_guess(self) -> bool:
        """Whether the run is in a state from which the next tick may be guessed."""
        run = self.run
        is_plain = run.phase is Phase.PLAY and run.question is None
        return is_plain and self.can_snapshot and run.tick != self._barrier

    def take_events(self) -> list[object]:
        """What has happened since the last call, and has not been shown before."""
        events, self._events = self._events, []
        return events

    def withdraw_events(self, kind: type) -> bool:
        """Whether one of this class has been shown that never happened. Each is told of once."""
        return self._filter.withdraw(kind, self.run.tick)

    def confirm(self, pads: Pads) -> None:
        """Take the true pads of the next unconfirmed tick. A wrong guess undoes all later ones."""
        run, replay, tick = self.run, self.replay, self.confirmed
        if run.tick > tick and self._played[tick].pads == pads:
            replay.tape.append(pads)
            replay.digests += bytes.fromhex(self._played[tick].digest)
        else:
            self.drop_guesses()
            self._snapshots.clear()
            self._played.clear()
            self._barrier = None
            if run.question and run.question.ticks < DEAF_TICKS:
                pads = tuple(without_presses(pad) for pad in pads)
            # The pads go on tape first, in case the tick raises.
            replay.tape.append(pads)
            self._note(run.step(*pads))
            replay.record_digest(run)
        if tick % TICKS_PER_SECOND == 0:
            self._filter.forget_before(self._snapshots[0].tick if self._snapshots else tick)

    def guess(self, pads: Pads) -> bool:
        """Play the next tick on these pads. False, with no change, if it must be confirmed."""
        if not (self.may_guess and self._keep_a_snapshot()):
            return False
        run, tick = self.run, self.run.tick
        try:
            events = run.step(*pads)
            digest = run.digest() if run.tick % TICKS_PER_SECOND == 0 else ""
            is_plain = not (run.question or any(map(_needs_confirming, events)))
        # Guessed pads may lead where the true ones never do. If those do too, `confirm` raises.
        except Exception:
            is_plain = False
        if is_plain:
            self._played[tick] = _Guess(pads, digest)
            self._note(events)
        else:
            self._go_back_to(tick)
            self._barrier = tick
        return is_plain

    def drop_guesses(self) -> None:
        if self.run.tick > self.confirmed:
            self._go_back_to(self.confirmed)

    def _go_back_to(self, tick: int) -> None:
        run, snapshots = self.run, self._snapshots
        while snapshots[-1].tick > tick:
            snapshots.pop()
        self.rollbacks += 1
        self.ticks_undone += run.tick - snapshots[-1].tick
        with self.around_restore():
            run.restore(snapshots[-1])
        self._filter.rolled_back(run.tick)
        while run.tick < tick:
            self._note(run.step(*self._played[run.tick].pads))

    def _note(self, events: list[object]) -> None:
        if events:
            self._events += self._filter.among(events, self.run.tick)

    def _keep_a_snapshot(self) -> bool:
        """False if the run cannot be snapshotted."""
        snapshots = self._snapshots
        if snapshots and self.run.tick - snapshots[-1].tick < TICKS_BETWEEN_SNAPSHOTS:
            return True
        while len(snapshots) > 1 and snapshots[1].tick <= self.confirmed:
            for tick in range(snapshots.popleft().tick, snapshots[0].tick):
                del self._played[tick]
        try:
            snapshots.append(self.run.snapshot())
        except SnapshotError:
            self.can_snapshot = False
        return self.can_snapshot


def _needs_confirming(event: object) -> bool:
    is_lost_life = isinstance(event, LivesChanged) and event.change < 0
    return is_lost_life or isinstance(event, PhaseChanged | Decisive)


@lru_cache(maxsize=256)
def without_presses(pad: Pad) -> Pad:
    return Pad(held=pad.held, x=pad.x, y=pad.y, aim=pad.aim, pointer=pad.pointer)
