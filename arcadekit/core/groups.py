"""Groups: actors that share a depth, move together and are hit-tested together."""

from collections.abc import Iterator
from itertools import count
from typing import Any, TypeVar

from arcadekit.core import kernel
from arcadekit.core.actors import Actor, Composite, Target, centre
from arcadekit.core.kernel.plain.outlines import outline_of
from arcadekit.core.kernel.roster import Edges as Edges
from arcadekit.core.kernel.roster import Roster, check_group
from arcadekit.core.turned_box import TurnedBox

A = TypeVar("A", bound=Actor)
B = TypeVar("B", bound=Actor)

# Numbers each actor as it joins a group. Only their order matters, so runs can share the counter.
arrivals = count()


class Group(Roster[A]):
    """Living actors in order of arrival. Make one with `Game.group`.

    An actor is in one group at a time: adding it to another moves it there.
    """

    def __init__(self, layer: int = 0, edges: Edges = None) -> None:
        if edges not in (None, "remove", "wrap"):
            raise ValueError(f'edges must be "remove", "wrap" or None, not {edges!r}')
        super().__init__(edges)
        self.layer = layer
        self._has_composites = False
        # The actors that the last move removed at an edge. A swept test still finds them.
        self._departed: dict[int, A] = {}
        self._has_moved = False

    def add(self, actor: A) -> A:
        """Put the actor last in the group, alive, and return it."""
        try:
            old = actor._home
        except AttributeError:
            if isinstance(actor, Actor):
                name = type(actor).__name__
                raise TypeError(f"{name}.__init__ must call super().__init__(x, y, w, h)") from None
            raise TypeError(f"expected an Actor first, not {actor!r}") from None
        if old is not None:
            del old[actor._arrival]
        actor.alive = True
        actor._home = self._actors
        actor._arrival = arrival = next(arrivals)
        actor._last_x, actor._last_y = actor.x, actor.y
        actor._was_x = actor._was_pushed = None
        actor._was_late = self._has_moved
        self._actors[arrival] = actor
        if type(actor) is not Actor:
            if isinstance(actor, Composite):
                self._has_composites = True
            if isinstance(actor, TurnedBox):
                self._has_turned_boxes = True
        return actor

    def clear(self) -> None:
        """Kill every actor."""
        self._forget_departed()
        for actor in list(self._actors.values()):
            actor.kill()

    def hits(self, actor: Actor, swept: bool = False) -> list[A]:
        """The other actors here that touch `actor`, in order of arrival.

        With `swept`, also those that touched it at any moment of the last `move()`, and all come
        in the order in which they met it.
        """
        try:
            if not swept:
                return kernel.hits(self, actor)
            found, tests = kernel.swept_hits(self._with_departed(), actor)
        except AttributeError:
            if isinstance(actor, Actor):
                raise
            raise TypeError("hits() takes one Actor. For two groups, use pairs().") from None
        self.box_tests += tests
        return found

    def pairs(self, other: "Group[B]", swept: bool = False) -> Iterator[tuple[A, B]]:
        """Each (mine, theirs) that touch as the loop starts, ordered by my arrival, then theirs.

        A pair is skipped once either actor is dead. Against itself, a group gives each pair once.
        With `swept`, also those that touched at any moment of the last `move()`, even if that
        move went on to remove one at an edge, and all come in the order in which they met.
        """
        return self._swept_pairs(other) if swept else kernel.pairs(self, other)

    def nearest(self, actor: Target) -> A | None:
        """The other actor here whose centre is closest, the first to arrive in a tie, or None."""
        x, y = centre(actor)
        return kernel.nearest(self._actors, x, y, actor)

    def within(self, actor: Target, distance: float) -> list[A]:
        """The other actors here whose centres are at most this far away, in order of arrival."""
        x, y = centre(actor)
        return kernel.within(self._actors, x, y, actor, distance * 1.0)

    def chase(self, target: Target, speed: float) -> None:
        """Aim every actor here at the target, apart from the target itself."""
        x, y = centre(target)
        kernel.chase(self._actors, x, y, target, speed * 1.0)

    def separate(self) -> None:
        """Push apart each pair that overlaps, both by the same amount. Velocities stay as they are.

        In a crowd one push can cause another overlap, so call it every tick. On a map, the next
        `collide` takes back any push that went into a wall.
        """
        self.box_tests += kernel.separate(self._actors)

    def _swept_pairs(self, other: "Group[B]") -> Iterator[tuple[A, B]]:
        check_group(other)
        mine = self._with_departed()
        theirs: dict[int, Any] = mine if other is self else other._with_departed()
        found, tests = kernel.swept_pairs(mine, theirs)
        self.box_tests += tests
        for pair in found:
            # An actor that was removed at an edge is not alive, but has a _home until it is killed.
            if pair[0]._home is not None and pair[1]._home is not None:
                yield pair

    def _after_move(self, outside: list[A], width: float, height: float) -> None:
        self._has_moved = True
        if self._departed:
            self._forget_departed()
        if self.edges == "wrap":
            for a in outside:
                a._was_wrapped_to = x, y = a.x % width, a.y % height
                a.place(x, y)
        else:
            if self._has_turned_boxes:
                outside = [a for a in outside if not _turns_into_field(a, width, height)]
            for a in outside:
                a.kill()
                if a._home is None:
                    a._home = self._departed
                    self._departed[a._arrival] = a
        self._wants_after_move = bool(self._departed)

    def _with_departed(self) -> dict[int, A]:
        if not self._departed:
            return self._actors
        everyone = self._actors | self._departed
        return {arrival: everyone[arrival] for arrival in sorted(everyone)}

    def _forget_departed(self) -> None:
        for actor in self._departed.values():
            actor._home = None
        self._departed.clear()

    def __len__(self) -> int:
        return len(self._actors)

    def __iter__(self) -> Iterator[A]:
        """The actors that are here when the loop starts, less any that are killed meanwhile."""
        return kernel.living(self._actors)


def _turns_into_field(actor: Actor, width: float, height: float) -> bool:
    """Whether a turned box still reaches into the field, though its upright box does not."""
    if not isinstance(actor, TurnedBox):
        return False
    left, bottom, right, top = outline_of(actor).bounds()
    return right > 0 and left < width and top > 0 and bottom < height
