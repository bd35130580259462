"""A run being played or watched, with its view and its recording."""

from collections import deque
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Any

import msgspec

from arcadekit.catalog import Entry
from arcadekit.core.bots import Bot
from arcadekit.core.errors import UserError
from arcadekit.core.flow import Phase
from arcadekit.core.pad import Pad
from arcadekit.core.run import Run
from arcadekit.match.crash import crashes
from arcadekit.render.shots import Rect, Shot
from arcadekit.replay.playback import Playback
from arcadekit.replay.replay import Replay
from arcadekit.view.view import View

RECENT_EVENTS = 8


class Session:
    """Shows `run`, which `replay` has brought this far. With no run, it begins at tick 0.

    Everything here raises Crash when the game's code raises.
    """

    def __init__(
        self,
        entry: Entry,
        replay: Replay,
        run: Run[Any] | None = None,
        *,
        best: int = 0,
        ghost: Replay | None = None,
        bot: type[Bot[Any]] | None = None,
    ) -> None:
        self.entry, self.replay = entry, replay
        self.recent: deque[tuple[int, object]] = deque(maxlen=RECENT_EVENTS)
        self.box_tests = 0
        self._best, self._ghost_replay = best, ghost
        with self.guard():
            self.run = run or replay.start(entry.game)
            bot = bot or entry.bot or Bot
            self._bots = [bot(self.run, seat) for seat in range(self.run.seats)]
            self._ghost = self._ghost_in_step() if ghost else None
            ghost_run = self._ghost.run if self._ghost else None
            self.view: View[Any] = entry.view(self.run, best, ghost_run)

    def guard(self) -> AbstractContextManager[None]:
        return crashes(self.entry, self.replay)

    def play(self, *pads: Pad) -> None:
        """Record a tick with these pads in the first seats, and bots in the others."""
        with self.guard():
            pads += tuple(bot.pad() for bot in self._bots[len(pads) :])
            before = self._count_box_tests()
            self._note(self.replay.record(self.run, pads, self._step), before)

    def watch(self, playback: Playback) -> None:
        """Show the next tick of a playback of this session's run."""
        with self.guard():
            before = self._count_box_tests()
            self._note(playback.step(self.view.step), before)

    def linger(self) -> None:
        """Let the view's effects go on while the run stands still."""
        with self.guard():
            self.view._sounds.clear()
            self.view._remember_places()
            self.view._show_tick(())

    def sealed(self) -> Replay:
        with self.guard():
            return self.replay.seal(self.run)

    def rewound(self, tick: int, entry: Entry | None = None) -> "Session":
        """A new session with the same pads up to `tick`, perhaps under other code."""
        entry = entry or self.entry
        replay = Replay(msgspec.structs.replace(self.replay.header, aided=True))
        with crashes(entry, replay):
            run = replay.start(entry.game)
            for _, pads in zip(range(tick), self.replay.tape, strict=False):
                replay.record(run, pads, run.step)
        return Session(entry, replay, run, best=self._best, ghost=self._ghost_replay)

    def music(self) -> Path | None:
        with self.guard():
            return self.view._assets.sound_path(self.view.music) if self.view.music else None

    def shot(self, place: Rect, between: float = 1.0, *, bare: bool = False) -> Shot:
        with self.guard():
            shot = self.view._shot(place, between, bare=bare)
        shot.guard = self.guard
        return shot

    def _step(self, *pads: Pad) -> list[object]:
        if self.run.phase is not Phase.TEXT_INTRO:
            self._step_ghost()
        return self.view.step(*pads)

    def _note(self, events: list[object], box_tests_before: int) -> None:
        self.recent.extend((self.run.tick, event) for event in events)
        self.box_tests = self._count_box_tests() - box_tests_before

    def _count_box_tests(self) -> int:
        return sum(group.box_tests for group in self.run.game._groups)

    def _ghost_in_step(self) -> Playback | None:
        """The ghost, as far past its own intro as this run is, however long either waited."""
        assert self._ghost_replay is not None
        with suppress(UserError):
            ghost, own = (
                Playback(self._ghost_replay, self.entry.game),
                self.replay.start(self.entry.game),
            )
            while ghost.run.phase is Phase.TEXT_INTRO and not ghost.done:
                ghost.step()
            for _, pads in zip(range(self.run.tick), self.replay.tape, strict=False):
                if own.phase is not Phase.TEXT_INTRO:
                    break
                own.step(*pads)
            ghost.seek(ghost.run.tick + self.run.tick - own.tick)
            return ghost
        return None

    def _step_ghost(self) -> None:
        if self._ghost and not self._ghost.done:
            try:
                self._ghost.step()
            except UserError:
                self._ghost = self.view.ghost = None
