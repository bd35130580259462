"""The game that plays by itself behind the title screen and on the picker's cards."""

from collections.abc import Callable
from dataclasses import replace

from arcadekit.cabinet.clock import Clock
from arcadekit.cabinet.saves.audit import Audit
from arcadekit.cabinet.saves.game_saves import GameSaves
from arcadekit.cabinet.session import Session
from arcadekit.core.actors import Layer
from arcadekit.core.bots import Monkey
from arcadekit.core.maths import clamp
from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.core.scene import groups_of
from arcadekit.match.crash import Crash, crashes
from arcadekit.match.match import Match
from arcadekit.match.setup import Setup
from arcadekit.render.drawing import Rect
from arcadekit.render.language import Language
from arcadekit.render.media import Media
from arcadekit.render.shots import Shot, range_of
from arcadekit.replay.replay import Replay

LONGEST_TICKS = 120 * TICKS_PER_SECOND
HEAD_START_TICKS = 2 * TICKS_PER_SECOND


class Demo:
    """A game played over and over by its bot, or else its best replay, or else random presses."""

    def __init__(
        self, setup: Setup, saves: GameSaves, media: Media, language: Callable[[], Language]
    ) -> None:
        self._media, self._language = media, language
        self.setup = setup
        self.session: Session | None = None
        self.problem = ""
        self._saves, self._audit = saves, Audit(saves)
        self._clock = Clock()
        self._focus = (0.5, 0.5)
        self._replay: Replay | None = None
        self._best: Replay | None = None
        self._unplayable: Replay | None = None

    def update(self, seconds: float) -> None:
        if self.problem:
            return
        self._audit.work(self.setup.table)
        score = self._saves.scores.best(self.setup.table)
        best = self._saves.scores.replay_in_memory(score) if score else None
        if best is not self._best and best is not self._unplayable and not self.setup.entry.bot:
            self._best, self.session = best, None
        try:
            for _ in range(self._clock.ticks(seconds) or self.session is None):
                self._tick()
        except Crash:
            if self._best is None:
                raise
            # The best run no longer replays, so random presses take its place.
            self._unplayable, self._best, self.session = self._best, None, None

    def stops_for(self, crash: Crash) -> bool:
        """If the crash is this demo's, stop for good and return True."""
        if crash.replay is not self._replay:
            return False
        self.problem, self.session = str(crash), None
        return True

    def shots(self, place: Rect) -> list[Shot]:
        return [self.session.shot(place, self._clock.between, bare=True)] if self.session else []

    def shots_filling(self, clip: Rect) -> list[Shot]:
        """The demo enlarged to fill `clip`, and cropped so that the player stays in sight."""
        size = self.setup.entry.game.size
        scale = max(clip.width / size[0], clip.height / size[1])
        width, height = size[0] * scale, size[1] * scale
        hidden_left = clamp(self._focus[0] * width - clip.width / 2, 0, width - clip.width)
        hidden_below = clamp(self._focus[1] * height - clip.height / 2, 0, height - clip.height)
        place = Rect(
            clip.left - round(hidden_left), clip.bottom - round(hidden_below), width, height
        )
        return [replace(shot, clip=clip) for shot in self.shots(place)]

    def _tick(self) -> None:
        session = self.session
        ran_out = session and self._best and session.match.done
        if not session or ran_out or session.run.over or session.run.tick >= LONGEST_TICKS:
            session = self.session = self._begin()
        else:
            session.show_in(self._language())
            session.tick()
        self._refocus(session)

    def _begin(self) -> Session:
        entry = self.setup.entry
        self._replay = self._best or self.setup.begin()
        with crashes(entry, self._replay):
            match = Match(entry, self._replay)
            if not self._best:
                match.seat(bot=entry.bot or Monkey)
                # Skip the opening banner, so that there is something to see at once.
                while match.run.tick < HEAD_START_TICKS and not match.run.over:
                    match.step()
        session = Session(match, media=self._media, language=self._language())
        session.presenter.shakes = session.presenter.flashes = False
        return session

    def _refocus(self, session: Session) -> None:
        """Ease the crop toward what the camera follows, or else toward the player's actor."""
        game, presenter = session.run.game, session.presenter
        groups = (group for group in groups_of(game) if range_of(group.layer) is Layer.PLAYER)
        if hero := presenter.followed or next((actor for group in groups for actor in group), None):
            (left, bottom, width, height), (x, y) = presenter.camera.sight(), self._focus
            x += (clamp((hero.x - left) / width, 0, 1) - x) * 0.04
            y += (clamp((hero.y - bottom) / height, 0, 1) - y) * 0.04
            self._focus = (x, y)
