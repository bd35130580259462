"""A match with a view of it, and the ghosts that run beside it."""

from collections import deque
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any

from arcadekit.cabinet.ghost import Ghost, GhostFigure, is_waiting
from arcadekit.cabinet.view_looks import ViewLooks
from arcadekit.core.actors import Actor
from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.core.scene import groups_of
from arcadekit.match.crash import crashes
from arcadekit.match.match import Match
from arcadekit.render.drawing import Rect
from arcadekit.render.language import ENGLISH, Language
from arcadekit.render.media import Media
from arcadekit.render.shots import Shot
from arcadekit.replay.playback import Playback
from arcadekit.replay.replay import Replay
from arcadekit.view.seats import Rival, Seats, seats_of
from arcadekit.view.view import View, ghosts_drawn_by, open_view, presenter_of

RECENT_EVENTS = 8


class Session:
    """Shows a match from the tick that it is at. Raises Crash when the game's code raises."""

    def __init__(
        self,
        match: Match,
        best: Any = 0,
        ghosts: Sequence[Ghost] = (),
        seats: Seats | None = None,
        *,
        media: Media,
        language: Language = ENGLISH,
    ) -> None:
        """The `ghosts` must be at their start. The first is the view's `ghost`."""
        self.match = match
        self.entry = match.entry
        self.replay = match.replay
        self.run = match.run
        self.ghosts = ghosts
        self.seats = seats or seats_of(self.run)
        self.recent: deque[tuple[int, object]] = deque(maxlen=RECENT_EVENTS)
        """The latest events, each with its tick."""
        self.box_tests = 0
        """How many pairs of boxes the latest tick compared."""
        self._looks = ViewLooks(self.run.game)
        with self.guard(), self._running_the_view():
            if ghosts:
                self._advance_ghosts(self._ticks_of_play())
            self.view = self._new_view(media, best, language)
        self.presenter = presenter_of(self.view)

    @property
    def figures(self) -> Sequence[GhostFigure]:
        """The other runs that are shown beside this one."""
        return self.ghosts

    def guard(self) -> AbstractContextManager[None]:
        return crashes(self.entry, self.replay)

    def tick(self) -> None:
        """Play a tick and show it. Once the run or its recording is over, only effects go on."""
        with self.guard():
            self.presenter.before_tick()
            tests_before = self._count_box_tests()
            was_waiting = is_waiting(self.run)
            events = None if self.run.over else self.match.step()
            if events is not None:
                self.recent.extend((self.run.tick, event) for event in events)
                self.box_tests = self._count_box_tests() - tests_before
                if not was_waiting:
                    self._advance_ghosts(1)
            if self.match.checkpoints and self.match.checkpoints.is_due:
                with self._looks.hidden():
                    self.match.keep_checkpoints()
            with self._running_the_view():
                self.presenter.show(events or ())

    def show_in(self, language: Language) -> None:
        """Labels are translated as they are drawn, so they follow at once."""
        self.presenter.lettering = self.presenter.lettering._replace(language=language)

    def undo_looks(self) -> None:
        """Take back what the view did to the actors' looks, before the run gets another view."""
        self._looks.undo()
        self._looks = ViewLooks(self.run.game)

    def rewound(self, tick: int) -> "Session":
        """A session to replace this one, with empty seats and the same pads up to `tick`."""
        with self.guard():
            ghosts = [ghost.restarted() for ghost in self.ghosts]
            return Session(
                self.match.rewound(tick),
                self.view.best,
                ghosts,
                self.seats,
                media=self.presenter.media,
                language=self.presenter.lettering.language,
            )

    def sealed(self) -> Replay:
        """The replay, with the run's result written in its header."""
        with self.guard():
            return self.replay.seal(self.run)

    def music(self) -> Path | None:
        with self.guard():
            return self.presenter.assets.sound_path(self.view.music) if self.view.music else None

    def music_fade(self) -> float:
        """The seconds over which the view's music comes in. 0 if it was simply set."""
        name, ticks = self.presenter.music_fade
        return ticks / TICKS_PER_SECOND if name == self.view.music else 0

    def shot(self, place: Rect, between: float = 1.0, *, bare: bool = False) -> Shot:
        with self.guard():
            shot = self.presenter.shot(place, between, bare=bare, ghosts=self._ghost_actors())
        shot.guard = self.guard
        return shot

    def _new_view(self, media: Media, best: Any, language: Language) -> View[Any]:
        rivals = [Rival(each.run, each.name, each.color) for each in self.figures]
        return open_view(self.entry.view, media, self.run, best, rivals, self.seats, language)

    def _actors_of(self, ghost: GhostFigure) -> list[Actor]:
        return ghost.actors(self.presenter.media, is_moving=not is_waiting(self.run))

    def _running_the_view(self) -> AbstractContextManager[None]:
        return self._looks.watching() if self.match.checkpoints else nullcontext()

    def _count_box_tests(self) -> int:
        return sum(group.box_tests for group in groups_of(self.run.game))

    def _ticks_of_play(self) -> int:
        """The run's ticks so far, less those of its banners and questions."""
        again, count = Playback(self.replay, self.entry.game), 0
        for _ in range(self.run.tick):
            if not is_waiting(again.run):
                count += 1
            again.replay_tick()
        return count

    def _advance_ghosts(self, ticks: int) -> None:
        for ghost in self.ghosts:
            ghost.advance(ticks)

    def _ghost_actors(self) -> list[Actor]:
        """The ghosts that the view does not draw itself."""
        ghosts = () if self.run.over else self.figures[ghosts_drawn_by(self.view) :]
        return [each for ghost in ghosts for each in self._actors_of(ghost)]
