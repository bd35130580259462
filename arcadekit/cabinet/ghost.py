"""Another run, played beside the player's own: a rival's, or the day's best."""

from collections.abc import Callable
from itertools import islice
from typing import Any

from arcadekit.catalog import Entry
from arcadekit.core.actor_drawing import last_step, trail
from arcadekit.core.actors import Actor, Color, Composite, Layer
from arcadekit.core.flow import Phase
from arcadekit.core.run import Run
from arcadekit.render.media import Media
from arcadekit.render.shots import range_of
from arcadekit.replay.playback import Playback
from arcadekit.replay.replay import Replay
from arcadekit.view.view import View, open_view, presenter_of

ALPHA = 0.6
MOST_ACTORS = 400
MOST_TICKS_AT_ONCE = 8
"""How many times as fast as the player a ghost may go through its banners and questions."""


def is_waiting(run: Run[Any]) -> bool:
    """Whether a banner or a question is holding up play."""
    return run.phase is Phase.TEXT_INTRO or run.question is not None


class GhostFigure:
    """Draws another run's player over this one. A subclass says when that run is played on."""

    def __init__(self, entry: Entry, run: Run[Any], name: str, color: Color) -> None:
        self.entry = entry
        self.run = run
        self.name = name
        self.color = color
        self._view: View[Any] | None = None

    @property
    def has_stopped(self) -> bool:
        return self.run.over

    @property
    def followed(self) -> Actor | None:
        """The actor that its own camera follows, once it has been drawn."""
        return presenter_of(self._view).followed if self._view else None

    def actors(self, media: Media, is_moving: bool) -> list[Actor]:
        """Translucent copies of its player, in the look that the game's own view gives them."""
        if self.has_stopped:
            return []
        if self._view is None:
            # Not before now, since a ghost that the player's view draws needs no view of its own.
            self._view = open_view(self.entry.view, media, self.run)
        actors = _player_in(self._view)
        return [self._copy(actor, is_moving) for actor in actors]

    def _play(self, step: Callable[[], list[object] | None]) -> None:
        """`step` plays a tick of the run, if it can, and returns the events."""
        if self._view:
            presenter_of(self._view).before_tick()
        events = step()
        if self._view and events is not None:
            presenter_of(self._view).show(events)

    def _copy(self, actor: Actor, is_moving: bool) -> Actor:
        copy = Actor(actor.x, actor.y, actor.w, actor.h, image=actor.image, color=self.color)
        copy.angle = actor.angle
        copy.scale = actor.scale
        copy.alpha = actor.alpha * ALPHA
        if is_moving:
            trail((copy,), *last_step(actor))
        return copy


class Ghost(GhostFigure):
    """It is given one tick of play for each of the player's. Banners and questions do not count,
    so a race is fair however long either side waited. `name` is empty for the player's own run.
    """

    def __init__(self, entry: Entry, replay: Replay, name: str = "", color: Color = "cyan") -> None:
        self.replay = replay
        self._playback = Playback(replay, entry.game)
        super().__init__(entry, self._playback.run, name, color)
        self._ticks_behind = 0
        self._has_failed = False
        while self.run.phase is Phase.TEXT_INTRO and not self.has_stopped:
            self._play(self._replay_tick)

    @property
    def has_stopped(self) -> bool:
        return self._playback.done or self._has_failed

    def restarted(self) -> "Ghost":
        return Ghost(self.entry, self.replay, self.name, self.color)

    def advance(self, ticks: int = 1) -> None:
        """The player has had this many more ticks of play."""
        self._ticks_behind += ticks
        for _ in range(ticks * MOST_TICKS_AT_ONCE):
            if not self._ticks_behind or self.has_stopped:
                return
            if not is_waiting(self.run):
                self._ticks_behind -= 1
            self._play(self._replay_tick)

    def _replay_tick(self) -> list[object] | None:
        try:
            return self._playback.replay_tick()
        # Rules that have changed since the recording may raise anything. The player plays on.
        except Exception:
            self._has_failed = True
            return None


def _player_in(view: View[Any]) -> list[Actor]:
    """The actors in the PLAYER depth range, or else the one that the camera follows."""
    presenter = presenter_of(view)
    groups = [group for group in presenter.groups if range_of(group.layer) is Layer.PLAYER]
    groups.sort(key=lambda group: group.layer)
    plain = (actor for group in groups for actor in group if not isinstance(actor, Composite))
    actors = list(islice(plain, MOST_ACTORS))
    if not actors and presenter.followed:
        actors = [presenter.followed]
    if presenter.images.may_animate:
        return list(presenter.animator.as_drawn(actors, presenter.now, view.pixel))
    return actors
