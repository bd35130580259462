"""Attract mode."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from arcadekit.cabinet.clock import Clock
from arcadekit.cabinet.saves import Score
from arcadekit.cabinet.session import Session
from arcadekit.core.actors import Layer
from arcadekit.core.bots import Monkey
from arcadekit.core.errors import UserError
from arcadekit.core.maths import clamp
from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.match.crash import Crash, crashes
from arcadekit.match.setup import Setup
from arcadekit.render.shots import Rect, Shot, range_of
from arcadekit.replay.playback import Playback
from arcadekit.replay.replay import Replay
from arcadekit.view.view import View

LONGEST_TICKS = 120 * TICKS_PER_SECOND
HEAD_START_TICKS = 2 * TICKS_PER_SECOND


class Demo:
    """A game played over and over by its bot, or else its best replay, or else random presses."""

    def __init__(self, setup: Setup, best: Score | None) -> None:
        self.setup = setup
        self.session: Session | None = None
        self.problem = ""
        self._clock = Clock()
        self._focus = (0.5, 0.5)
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
                if self.session:
                    self._refocus(self.session.view)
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

    def shots(self, place: Rect) -> list[Shot]:
        return [self.session.shot(place, self._clock.between, bare=True)] if self.session else []

    def shots_filling(self, clip: Rect) -> list[Shot]:
        """Cropped to fill `clip`, with the player kept in sight."""
        size = self.setup.entry.game.size
        scale = max(clip.width / size[0], clip.height / size[1])
        width, height = size[0] * scale, size[1] * scale
        hidden_left = clamp(self._focus[0] * width - clip.width / 2, 0, width - clip.width)
        hidden_below = clamp(self._focus[1] * height - clip.height / 2, 0, height - clip.height)
        place = Rect(
            clip.left - round(hidden_left), clip.bottom - round(hidden_below), width, height
        )
        return [replace(shot, clip=clip) for shot in self.shots(place)]

    def _refocus(self, view: View[Any]) -> None:
        """Drift toward what the camera follows, or else the first actor in the player's range."""
        groups = [group for group in view.game._groups if range_of(group.layer) is Layer.PLAYER]
        players = (actor for group in groups for actor in group._actors.values())
        if hero := view._followed or view.game._followed or next(players, None):
            (left, bottom), (width, height), (x, y) = view._origin(1), view.size, self._focus
            x += (clamp((hero.x - left) / width, 0, 1) - x) * 0.04
            y += (clamp((hero.y - bottom) / height, 0, 1) - y) * 0.04
            self._focus = (x, y)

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
            bot = entry.bot or Monkey
            with crashes(entry, self._replay):
                run = self._replay.start(entry.game)
                bots = [bot(run, seat) for seat in range(run.seats)]
                # Past the banner, so that there is something to see at once.
                while run.tick < HEAD_START_TICKS and not run.over:
                    self._replay.record(run, tuple(each.pad() for each in bots), run.step)
            self.session = Session(entry, self._replay, run, bot=bot)
        self.session.view._shake_allowed = self.session.view._flashes_allowed = False
