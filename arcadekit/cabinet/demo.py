"""Attract mode."""

from contextlib import suppress

from arcadekit.cabinet.clock import Clock
from arcadekit.cabinet.crash import Crash, crashes
from arcadekit.cabinet.session import Session
from arcadekit.cabinet.setup import Setup
from arcadekit.core.bots import Monkey
from arcadekit.core.errors import UserError
from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.store.playback import Playback
from arcadekit.store.replay import Replay
from arcadekit.store.saves import Score
from arcadekit.view.shots import Rect, Shot

LONGEST_TICKS = 120 * TICKS_PER_SECOND
HEAD_START_TICKS = 2 * TICKS_PER_SECOND


class Demo:
    """A game played over and over by its bot, or else its best replay, or else random presses."""

    def __init__(self, setup: Setup, best: Score | None) -> None:
        self.setup = setup
        self.session: Session | None = None
        self.problem = ""
        self._clock = Clock()
        self._playback: Playback | None = None
        self._best: Replay | None = None
        self._replay: Replay | None = None
        if best and not setup.entry.bot:
            with suppress(UserError):
                self._best = Replay.load(best.replay)

    def update(self, seconds: float) -> None:
        if self.problem:
            return
        try:
            for _ in range(self._clock.ticks(seconds) or self.session is None):
                self._tick()
        except Crash:
            if self._best is None:
                raise
            # The rules have changed since the best run.
            self._best = self._playback = self.session = None

    def stops_for(self, crash: Crash) -> bool:
        """Stop for good if this demo is what crashed."""
        if crash.replay is not self._replay:
            return False
        self.problem, self.session = str(crash), None
        return True

    def shots(self, place: Rect, clip: Rect | None = None) -> list[Shot]:
        if self.session is None:
            return []
        shot = self.session.shot(place, self._clock.between, bare=True)
        shot.clip = clip
        return [shot]

    def _tick(self) -> None:
        session, playback = self.session, self._playback
        if not session or session.run.over or session.run.tick >= LONGEST_TICKS:
            self._begin()
        elif playback is None:
            session.play()
        elif playback.done:
            self._begin()
        else:
            session.watch(playback)

    def _begin(self) -> None:
        entry = self.setup.entry
        self._replay = self._best or self.setup.begin()
        if self._best:
            with crashes(entry, self._best):
                self._playback = Playback(self._best, entry.game)
            self.session = Session(entry, self._best, self._playback.run)
        else:
            self.session = Session(entry, self._replay, bot=entry.bot or Monkey)
            # Past the banner, so that there is something to see at once.
            for _ in range(HEAD_START_TICKS):
                if not self.session.run.over:
                    self.session.play()
        self.session.view._shake_allowed = self.session.view._flashes_allowed = False
