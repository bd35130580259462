"""A match with a view of it."""

from collections import deque
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Any

from arcadekit.core.errors import UserError
from arcadekit.core.flow import Phase
from arcadekit.core.run import Run
from arcadekit.core.scene import groups_of
from arcadekit.match.crash import crashes
from arcadekit.match.match import Match
from arcadekit.render.drawing import Rect
from arcadekit.render.shots import Shot
from arcadekit.replay.playback import Playback
from arcadekit.replay.replay import Replay
from arcadekit.view.view import View, presenter_of

RECENT_EVENTS = 8


class Session:
    """Shows a match from the tick that it is at. Raises Crash when the game's code raises."""

    def __init__(
        self,
        match: Match,
        best: Any = 0,
        ghost: Replay | None = None,
        rival: Run[Any] | None = None,
    ) -> None:
        """The view's ghost is `ghost`, which this keeps in step, or `rival`, which it does not."""
        self.match, self.entry, self.replay, self.run = match, match.entry, match.replay, match.run
        self.recent: deque[tuple[int, object]] = deque(maxlen=RECENT_EVENTS)
        self.box_tests = 0
        self._ghost_replay = ghost
        with self.guard():
            self._ghost = self._in_step(ghost) if ghost else None
            ghost_run = self._ghost.run if self._ghost else rival
            self.view: View[Any] = self.entry.view(self.run, best, ghost_run)
        self.presenter = presenter_of(self.view)

    def guard(self) -> AbstractContextManager[None]:
        return crashes(self.entry, self.replay)

    def tick(self) -> None:
        """Play a tick and show it. Once the run or its recording is over, only effects go on."""
        with self.guard():
            self.presenter.before_tick()
            before, was_waiting = self._count_box_tests(), self.run.phase is Phase.TEXT_INTRO
            events = None if self.run.over else self.match.step()
            if events is not None:
                self.recent.extend((self.run.tick, event) for event in events)
                self.box_tests = self._count_box_tests() - before
                if not was_waiting:
                    self._step_ghost()
            self.presenter.show(events or ())

    def rewound(self, tick: int) -> "Session":
        """A new session, with empty seats, that has had the same pads up to `tick`."""
        with self.guard():
            return Session(self.match.rewound(tick), self.view.best, self._ghost_replay)

    def sealed(self) -> Replay:
        with self.guard():
            return self.replay.seal(self.run)

    def music(self) -> Path | None:
        with self.guard():
            return self.presenter.assets.sound_path(self.view.music) if self.view.music else None

    def shot(self, place: Rect, between: float = 1.0, *, bare: bool = False) -> Shot:
        with self.guard():
            shot = self.presenter.shot(place, between, bare=bare)
        shot.guard = self.guard
        return shot

    def _count_box_tests(self) -> int:
        return sum(group.box_tests for group in groups_of(self.run.game))

    def _in_step(self, recorded: Replay) -> Playback | None:
        """The ghost, as far past its own intro as this run is, however long either waited."""
        with suppress(UserError):
            ghost, own = Playback(recorded, self.entry.game), Playback(self.replay, self.entry.game)
            for each in (ghost, own):
                while each.run.phase is Phase.TEXT_INTRO and not each.done:
                    each.replay_tick()
            ghost.seek(ghost.run.tick + self.run.tick - own.run.tick)
            return ghost
        return None

    def _step_ghost(self) -> None:
        if self._ghost and not self._ghost.done:
            try:
                self._ghost.replay_tick()
            except UserError:
                self._ghost = self.view.ghost = None
