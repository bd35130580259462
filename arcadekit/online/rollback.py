"""A run that plays ahead on guessed pads, and goes back when the true ones differ."""

from collections import deque
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache
from typing import Any, NamedTuple

from arcadekit.core.actors import Actor
from arcadekit.core.errors import SnapshotError
from arcadekit.core.events import Decisive, LivesChanged, PhaseChanged
from arcadekit.core.flow import Phase
from arcadekit.core.pad import TICKS_PER_SECOND, Pad
from arcadekit.core.run import Run
from arcadekit.core.scene import groups_of, members_of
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

    A death, a banner, a question, the end and an error are reached on confirmed pads alone, so
    nobody is ever shown one that did not happen. Once a death or a banner has begun, its ticks are
    guessed like any others. So is the start of play, which every banner leads to.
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
        self._shown_phases: set[Phase] = set()
        """Those that the run has been shown to enter since its latest banner began."""

    @property
    def confirmed(self) -> int:
        return self.replay.tape.ticks

    @property
    def may_guess(self) -> bool:
        """Whether the run is in a state from which the next tick may be guessed."""
        run = self.run
        is_plain = not run.over and run.question is None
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

    def guess(self, pads: Pads, dodging: Callable[[], Pads]) -> bool:
        """Play the next tick on these pads. False, with no change, if it must be confirmed.

        If they lead to something that must be confirmed, the pads from `dodging` get a try.
        """
        if not (self.may_guess and self._keep_a_snapshot()):
            return False
        if self._try(pads) or ((others := dodging()) != pads and self._try(others)):
            return True
        self._barrier = self.run.tick
        return False

    def drop_guesses(self) -> None:
        if self.run.tick > self.confirmed:
            self._go_back_to(self.confirmed)

    def _try(self, pads: Pads) -> bool:
        run, tick = self.run, self.run.tick
        actors_in_banner = _actors_of(run) if run.phase is Phase.TEXT_INTRO else None
        try:
            events = run.step(*pads)
            digest = run.digest() if run.tick % TICKS_PER_SECOND == 0 else ""
            is_plain = not (run.question or any(map(_needs_confirming, events)))
            if actors_in_banner is not None and run.phase is Phase.PLAY:
                # A view may dress the actors that come with the start. A rollback would make
                # them anew, and the view would not be told of the start a second time.
                is_plain &= _actors_of(run).keys() <= actors_in_banner.keys()
        # Guessed pads may lead where the true ones never do. If those do too, `confirm` raises.
        except Exception:
            is_plain = False
        if is_plain:
            self._played[tick] = _Guess(pads, digest)
            self._note(events)
        else:
            self._go_back_to(tick)
        return is_plain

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
        for event in events:
            if not isinstance(event, PhaseChanged):
                self._events += self._filter.among([event], self.run.tick)
            elif self._is_new_phase(event.new):
                self._events.append(event)

    def _is_new_phase(self, phase: Phase) -> bool:
        """The start of play is shown once, however far a rollback moves it."""
        if phase is Phase.TEXT_INTRO:
            self._shown_phases.clear()
        is_new = phase not in self._shown_phases
        self._shown_phases.add(phase)
        return is_new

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
    if isinstance(event, PhaseChanged):
        return event.new not in (Phase.INIT_PLAYER, Phase.PLAY)
    is_lost_life = isinstance(event, LivesChanged) and event.change < 0
    return is_lost_life or isinstance(event, Decisive)


def _actors_of(run: Run[Any]) -> dict[int, Actor]:
    return {id(each): each for group in groups_of(run.game) for each in members_of(group).values()}


@lru_cache(maxsize=256)
def without_presses(pad: Pad) -> Pad:
    return Pad(held=pad.held, x=pad.x, y=pad.y, aim=pad.aim, pointer=pad.pointer)
