"""Shows a run that rolls back, through a view that knows nothing of that."""

from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any, NamedTuple

from arcadekit.cabinet.session import Session
from arcadekit.cabinet.view_looks import actors_of
from arcadekit.core.actor_drawing import last_step, trail
from arcadekit.core.actors import Actor
from arcadekit.core.errors import UserError
from arcadekit.core.events import Explosion, Popup, Sound
from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.core.scene import attachments_of
from arcadekit.match.crash import Crash
from arcadekit.online.shared_match import SharedMatch
from arcadekit.render.language import Language
from arcadekit.render.media import Media
from arcadekit.view.seats import Seats
from arcadekit.view.view import presenter_of

LONGEST_GLIDE = 48
"""An actor that a rollback has moved further than this many pixels jumps to its new place."""
COMMON_COUNT, COMMON_WITHIN_TICKS = 4, 10 * TICKS_PER_SECOND
"""Events that come this often, as shots do, are taken to leave no lasting mark on a view."""
_PASSING_EVENTS = (Sound, Popup, Explosion)
_SURVIVED = (
    "The online match went on with a new view. If its replay plays through, the view fails only "
    "after a rollback."
)


class _Departure(NamedTuple):
    """An actor that the view has seen die."""

    actor: Actor
    tick: int
    had_extras: bool
    """Whether the view was animating it, or had attached something to it."""


class SharedSession(Session):
    """Snapshots hold only the rules' looks, so a rollback can neither undo nor freeze a flash.

    A view that a wrong guess has misled is replaced. That loses only its passing effects.
    """

    def __init__(
        self, shared: SharedMatch, seats: Seats, best: Any, media: Media, language: Language
    ) -> None:
        self._shared = shared
        self._departed: dict[int, _Departure] = {}
        self._places: dict[int, tuple[Actor, float, float]] | None = None
        """In a tick with a rollback, where the actors were drawn before it."""
        self._needs_new_view = False
        self._view_error: tuple[int, Exception] | None = None
        """The first error that a view has been replaced for, after its tick."""
        self._shown_at = defaultdict[type, deque[int]](lambda: deque(maxlen=COMMON_COUNT))
        """For each class of event, when the view was last given one."""
        super().__init__(shared.match, best, seats=seats, media=media, language=language)
        self._seen = self._originals = self._living()
        """The actors that the view saw last, and those that its `setup` saw."""
        shared.rollback.around_restore = self._noting_places

    def tick(self) -> None:
        with self.guard():
            self.presenter.before_tick()
            self._places = None
            with self._looks.kept():
                events = self._shared.tick()
            if self._shared.is_catching_up:
                self._needs_new_view = True
                return
            if self._needs_new_view:
                self._attach_new_view()
            self._glide_from_old_places()
            revived = self._follow_lives()
            has_coped = self._show(events)
            if not has_coped or self._was_told_wrong() or any(map(self._lacks_extras, revived)):
                self._attach_new_view()

    @property
    def view_failure(self) -> Crash | None:
        """The first error that cost the run a view, once the replay has reached its tick."""
        if self._view_error is None:
            return None
        tick, error = self._view_error
        is_on_tape = self._shared.rollback.confirmed >= tick or self.run.over
        return Crash(error, self.entry, self.replay) if is_on_tape else None

    def _show(self, events: list[object]) -> bool:
        """False if the view has failed on them."""
        for event in events:
            if not isinstance(event, _PASSING_EVENTS):
                self._shown_at[type(event)].append(self.run.tick)
        try:
            with self._running_the_view():
                self.presenter.show(events)
        except UserError:
            raise
        # A rollback, or events that come together, may surprise a view that plays well offline.
        except Exception as error:
            if not events and self._places is None:
                raise
            error.add_note(_SURVIVED)
            self._view_error = self._view_error or (self.run.tick, error)
            return False
        return True

    def _was_told_wrong(self) -> bool:
        """Whether a rare event, such as a crash, has been shown and then has not happened."""
        long_ago = self.run.tick - COMMON_WITHIN_TICKS
        rare = [
            kind
            for kind, ticks in self._shown_at.items()
            if len(ticks) < COMMON_COUNT or ticks[0] < long_ago
        ]
        return sum(map(self._shared.rollback.withdraw_events, rare)) > 0

    def _running_the_view(self) -> AbstractContextManager[None]:
        return self._looks.watching(each.actor for each in self._departed.values())

    def _living(self) -> dict[int, Actor]:
        return {id(actor): actor for actor in actors_of(self.run.game)}

    @contextmanager
    def _noting_places(self) -> Iterator[None]:
        if self._places is None:
            self._places = {}
            for key, actor in self._seen.items():
                dx, dy = last_step(actor)
                self._places[key] = actor, actor.x - dx, actor.y - dy
        yield

    def _glide_from_old_places(self) -> None:
        """A restore also brings back where each actor was long ago, from which it would streak."""
        if self._places is None:
            return
        for actor in actors_of(self.run.game):
            _, x, y = self._places.get(id(actor), (actor, actor.x, actor.y))
            dx, dy = actor.x - x, actor.y - y
            is_near = max(abs(dx), abs(dy)) <= LONGEST_GLIDE
            trail((actor,), dx * is_near, dy * is_near)

    def _follow_lives(self) -> list[_Departure]:
        """Note who has died since the view last looked, and return those who are back."""
        living = self._living()
        for key in self._seen.keys() - living.keys():
            actor = self._seen[key]
            self._departed[key] = _Departure(actor, self.run.tick, self._has_extras(actor))
        self._seen = living
        revived = [self._departed.pop(key) for key in self._departed.keys() & living.keys()]
        # A death that is confirmed cannot be undone.
        confirmed = self._shared.rollback.confirmed
        self._departed = {
            key: each for key, each in self._departed.items() if each.tick > confirmed
        }
        return revived

    def _has_extras(self, actor: Actor) -> bool:
        is_animated = id(actor) in self.presenter.animator.playing
        return is_animated or any(each.parent is actor for each in attachments_of(self.view))

    def _lacks_extras(self, revived: _Departure) -> bool:
        """What a view made in `setup` for an actor, it has no reason to make again."""
        has_lost_some = revived.had_extras and not self._has_extras(revived.actor)
        return has_lost_some or id(revived.actor) in self._originals

    def _attach_new_view(self) -> None:
        old = self.presenter
        self.undo_looks()
        self._departed.clear()
        with self._running_the_view():
            self.view = self._new_view(old.media, self.view.best, old.lettering.language)
        self.presenter = new = presenter_of(self.view)
        new.name_control, new.announces_end = old.name_control, old.announces_end
        new.sounds += old.sounds
        self._seen = self._originals = self._living()
        self._needs_new_view = False
