"""Somebody else's run, played beside one's own."""

from itertools import islice
from types import CodeType
from typing import Any

from arcadekit.cabinet.session import Session
from arcadekit.core.actors import Actor, Composite, Layer
from arcadekit.core.flow import Phase
from arcadekit.core.run import Run
from arcadekit.core.showing import last_step, trail
from arcadekit.match.match import Match
from arcadekit.render.drawing import Rect
from arcadekit.render.shots import Pass, Shot, range_of
from arcadekit.view.view import View

COLOR, ALPHA = "cyan", 0.6
MOST_ACTORS = 400
MOST_TICKS_AT_ONCE = 8


def is_waiting(run: Run[Any]) -> bool:
    return run.phase is Phase.TEXT_INTRO or run.question is not None


class Ghost:
    """It hurries through its banners and questions, so that both runs have had as much play."""

    def __init__(self, match: Match) -> None:
        self.run, self._match = match.run, match
        self._session: Session | None = None
        self._owed = 0
        while self.run.phase is Phase.TEXT_INTRO and not match.done:
            match.step()

    def appear_in(self, view: View[Any]) -> None:
        """Unless that view draws its `ghost` itself, a second view gives the ghost its look."""
        if view.ghost is not self.run or not _reads_ghost(type(view)):
            self._session = Session(self._match)

    def step(self) -> None:
        self._owed += 1
        for _ in range(MOST_TICKS_AT_ONCE):
            if not self._owed or self._match.done:
                return
            self._owed -= not is_waiting(self.run)
            if self._session:
                self._session.tick()
            else:
                self._match.step()

    def shots(self, own: Session, place: Rect, between: float) -> list[Shot]:
        """Its actors in the player's range, or else the one it follows, seen by `own` camera."""
        if self._session is None or self._match.done:
            return []
        presenter, camera = self._session.presenter, own.presenter.camera
        groups = [group for group in presenter.groups if range_of(group.layer) is Layer.PLAYER]
        groups.sort(key=lambda group: group.layer)
        plain = (actor for group in groups for actor in group if not isinstance(actor, Composite))
        actors = [*islice(plain, MOST_ACTORS)] or [*filter(None, [presenter.followed])]
        pixel = self._session.view.pixel
        with self._session.guard():
            if presenter.assets.may_animate:
                actors = presenter.animator.as_drawn(actors, presenter.now, pixel)
        # While the ghost stands still, it is not on its way anywhere.
        between = 1 if is_waiting(own.run) else between
        twins = Pass([*map(_twin, actors)], camera.origin(between), zoom=camera.zoom_at(between))
        size, guard = own.entry.game.size, self._session.guard
        return [Shot(size, place, [twins], None, None, between, presenter.assets, pixel, guard)]


def _twin(actor: Actor) -> Actor:
    twin = Actor(
        actor.x, actor.y, actor.w, actor.h, image=actor.image, color=COLOR, angle=actor.angle,
        alpha=actor.alpha * ALPHA, scale=actor.scale,
    )  # fmt: skip
    trail((twin,), *last_step(actor))
    return twin


def _reads_ghost(view: type[View[Any]]) -> bool:
    members = (m for cls in view.__mro__ if cls not in View.__mro__ for m in vars(cls).values())
    codes = (getattr(member, "__code__", None) for member in members)
    return any(isinstance(code, CodeType) and "ghost" in code.co_names for code in codes)
