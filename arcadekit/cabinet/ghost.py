"""Somebody else's run, played beside one's own."""

from itertools import islice
from types import CodeType
from typing import Any

from arcadekit.cabinet.session import Session
from arcadekit.core.actor_drawing import last_step, trail
from arcadekit.core.actors import Actor, Composite, Layer
from arcadekit.core.flow import Phase
from arcadekit.core.run import Run
from arcadekit.match.match import Match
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

    def join(self, shot: Shot, own: Session) -> None:
        """Put its actors of the player's range, or else the one it follows, behind the player."""
        if self._session is None or self._match.done:
            return
        presenter, camera = self._session.presenter, own.presenter.camera
        groups = [group for group in presenter.groups if range_of(group.layer) is Layer.PLAYER]
        groups.sort(key=lambda group: group.layer)
        plain = (actor for group in groups for actor in group if not isinstance(actor, Composite))
        actors = [*islice(plain, MOST_ACTORS)] or [*filter(None, [presenter.followed])]
        if presenter.assets.may_animate:
            with self._session.guard():
                actors = [*presenter.animator.as_drawn(actors, presenter.now, shot.pixel)]
        twins = [_twin(actor, moves=not is_waiting(own.run)) for actor in actors]
        # Only the ranges of the player, the missiles and the enemies have a plain colour.
        depth = next((at for at, each in enumerate(shot.passes) if each.plain_color), 1)
        origin, zoom = camera.origin(shot.between), camera.zoom_at(shot.between)
        shot.passes.insert(depth, Pass(twins, origin, None, zoom))


def _twin(actor: Actor, moves: bool) -> Actor:
    twin = Actor(
        actor.x, actor.y, actor.w, actor.h, image=actor.image, color=COLOR, angle=actor.angle,
        alpha=actor.alpha * ALPHA, scale=actor.scale,
    )  # fmt: skip
    if moves:
        trail((twin,), *last_step(actor))
    return twin


def _reads_ghost(view: type[View[Any]]) -> bool:
    members = (m for cls in view.__mro__ if cls not in View.__mro__ for m in vars(cls).values())
    codes = (getattr(member, "__code__", None) for member in members)
    return any(isinstance(code, CodeType) and "ghost" in code.co_names for code in codes)
