"""Tells the looks that a view gave the game's actors from those that the rules gave them.

A checkpoint must hold only the rules' looks. After a restore the run gets a new view, which would
know nothing of a flash or a tween that the old one had half finished.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from operator import attrgetter
from typing import Any, NamedTuple

from arcadekit.core.actors import Actor
from arcadekit.core.game import Game
from arcadekit.core.scene import groups_of, members_of

_PARTS = ("image", "color", "angle", "alpha", "scale")
_look_of = attrgetter(*_PARTS)
Look = tuple[Any, ...]


class _Change(NamedTuple):
    actor: Actor
    before: Look
    """As the rules had it."""
    after: Look
    """As the view last left it."""

    def undone(self, now: Look) -> Look:
        """A part that has changed again since is the rules' doing, and stays."""
        parts = zip(self.before, self.after, now, strict=True)
        return tuple(before if part is after else part for before, after, part in parts)


class ViewLooks:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._changes: dict[int, _Change] = {}

    @contextmanager
    def watching(self, departed: Iterable[Actor] = ()) -> Iterator[None]:
        """Put this around the view's code. The `departed` are dead actors that may come back."""
        actors = [*actors_of(self._game), *departed]
        looks = list(map(_look_of, actors))
        yield
        # An actor that has left the game is forgotten here.
        earlier, self._changes = self._changes, {}
        for actor, before, after in zip(actors, looks, map(_look_of, actors), strict=True):
            change = earlier.get(id(actor))
            if before != after:
                change = _Change(actor, change.undone(before) if change else before, after)
            if change:
                self._changes[id(actor)] = change

    @contextmanager
    def hidden(self) -> Iterator[None]:
        """The actors have the rules' looks inside this block."""
        shown = [(change.actor, _look_of(change.actor)) for change in self._changes.values()]
        self.undo()
        yield
        for actor, look in shown:
            _set_look(actor, look)

    @contextmanager
    def kept(self) -> Iterator[None]:
        """The rules play, take snapshots and restore them in this block, with their own looks.

        Afterwards each actor has the view's look again, but for what the rules have changed.
        """
        changes = self._changes.values()
        shown = [_look_of(change.actor) for change in changes]
        self.undo()
        plain = [_look_of(change.actor) for change in changes]
        yield
        for change, view_look, old_look in zip(list(changes), shown, plain, strict=True):
            new_look = _look_of(change.actor)
            parts = zip(view_look, old_look, new_look, strict=True)
            look = tuple(own if old == new else new for own, old, new in parts)
            _set_look(change.actor, look)
            self._changes[id(change.actor)] = _Change(change.actor, new_look, look)

    def undo(self) -> None:
        for change in self._changes.values():
            _set_look(change.actor, change.undone(_look_of(change.actor)))


def actors_of(game: Game) -> list[Actor]:
    return [each for group in groups_of(game) for each in members_of(group).values()]


def _set_look(actor: Actor, look: Look) -> None:
    for name, now, wanted in zip(_PARTS, _look_of(actor), look, strict=True):
        if now is not wanted:
            setattr(actor, name, wanted)
