"""The other players of a race, as ghosts, and how everyone stands."""

from collections.abc import Sequence
from typing import Any

from arcadekit.cabinet.ghost import GhostFigure
from arcadekit.cabinet.session import Session
from arcadekit.core.actor_drawing import last_step, trail
from arcadekit.core.actors import Actor
from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.core.results import UNRANKED, Result
from arcadekit.core.run_result import result_of, result_so_far
from arcadekit.core.text import Text
from arcadekit.match.crash import crashes
from arcadekit.online.race import Racer
from arcadekit.render.language import Language
from arcadekit.render.media import Media
from arcadekit.view.label import letters
from arcadekit.view.seats import Seats
from arcadekit.view.view import presenter_of

SPARE_TICKS = 8
"""A ghost keeps up to this many ticks in hand, so that it moves evenly however they arrive."""
HURRY_FROM_TICKS, HURRY_TICKS_AT_ONCE = 90, 120
SILENCE_SECONDS = 2
START_PATIENCE_TICKS = 15 * TICKS_PER_SECOND
SETTLING_TICKS = 30
NAME_WIDTH, NAME_HEIGHT = 20, 10


class Runner(GhostFigure):
    """One racer, as this device knows them."""

    def __init__(self, racer: Racer, name: str, color: str) -> None:
        super().__init__(racer.match.entry, racer.match.run, name, color)
        self.racer = racer
        self._heard_ticks = 0
        self._silent_seconds = 0.0

    @property
    def is_away(self) -> bool:
        """Whether their pads have stopped coming, or they have never got past the intro."""
        if self.run.over or self.racer.ticks_behind > HURRY_FROM_TICKS:
            return False
        never_began = not self.run.time and self.run.tick > START_PATIENCE_TICKS
        return never_began or self._silent_seconds > SILENCE_SECONDS

    @property
    def is_racing(self) -> bool:
        return not self.run.over and not self.is_away

    @property
    def result(self) -> Result:
        return result_of(self.run)

    @property
    def merit(self) -> tuple[float, ...]:
        """Higher is better. Among those with no result yet, more points are taken to be further."""
        result, run = self.result, self.run
        if result.amount is not None:
            return (result.merit,)
        return (result.merit, -run.time if run.finished else -float("inf"), run.game.score)

    @property
    def figure(self) -> str:
        """Their result, or how far they have got."""
        result = self.result if self.run.over else result_so_far(self.run)
        if result.ranking == UNRANKED:
            return Text("done") if self.run.finished else ""
        return "-" if result.amount is None else result.ranking.figure(result.amount)

    def pass_time(self, seconds: float) -> None:
        ticks = self.racer.lane.ticks
        self._silent_seconds = self._silent_seconds + seconds if ticks == self._heard_ticks else 0
        self._heard_ticks = ticks

    def keep_up(self) -> None:
        """Play their next tick if it has come, and more if many have."""
        match = self.racer.match
        with crashes(self.entry, match.replay):
            for _ in range(2 if self.racer.ticks_behind > SPARE_TICKS else 1):
                if not self.run.over:
                    self._play(match.step)

    def hurry(self) -> None:
        """Play many of the ticks that have come, with no view."""
        match = self.racer.match
        with crashes(self.entry, match.replay):
            self.drop_view()
            for _ in range(HURRY_TICKS_AT_ONCE):
                if self.racer.ticks_behind:
                    match.step()

    def drop_view(self) -> None:
        """Its flashes and tweens are let end first, or the run's next view would inherit them."""
        if self._view:
            for _ in range(SETTLING_TICKS):
                presenter_of(self._view).show()
        self._view = None


def standings(runners: Sequence[Runner]) -> list[tuple[int, Runner]]:
    """Each runner after their place, the best first. Equals share a place."""
    merits = {runner: runner.merit for runner in runners}
    places = [
        (1 + sum(other > merits[each] for other in merits.values()), each) for each in runners
    ]
    return sorted(places, key=lambda pair: pair[0])


class RaceSession(Session):
    """Shows one runner's run, with the `others` as ghosts that have their names over them."""

    def __init__(
        self,
        shown: Runner,
        others: Sequence[Runner],
        is_own: bool,
        best: Any,
        media: Media,
        language: Language,
    ) -> None:
        self._others = others
        self._name_places: list[tuple[float, float]] = []
        with crashes(shown.entry, shown.racer.match.replay):
            shown.drop_view()
        seats = Seats((0,) if is_own else (), (shown.name,))
        super().__init__(shown.racer.match, best, seats=seats, media=media, language=language)

    @property
    def figures(self) -> Sequence[GhostFigure]:
        return self._others

    def _ghost_actors(self) -> list[Actor]:
        self._name_places.clear()
        return super()._ghost_actors()

    def _actors_of(self, ghost: GhostFigure) -> list[Actor]:
        actors = ghost.actors(self.presenter.media, is_moving=True)
        if not actors:
            return []
        bearer = ghost.followed or max(actors, key=lambda actor: actor.y)
        scale = max(1, round(min(self.entry.game.size) / 300))
        x, y = bearer.x, bearer.y + bearer.h / 2 + NAME_HEIGHT * scale
        # Names that would cover each other are stacked.
        for other_x, other_y in sorted(self._name_places, key=lambda place: place[1]):
            if abs(x - other_x) < NAME_WIDTH * scale and abs(y - other_y) < NAME_HEIGHT * scale:
                y = other_y + NAME_HEIGHT * scale
        self._name_places.append((x, y))
        lettering = self.presenter.lettering
        text = lettering.language.render(ghost.name)
        name = letters(text, x, y, scale, ghost.color, "center", lettering)
        trail(name, *last_step(bearer))
        return [*actors, *name]
