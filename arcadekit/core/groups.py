"""Groups: actors that share a depth, move together and are hit-tested together."""

from collections.abc import Iterator
from itertools import count
from typing import Generic, Literal, TypeAlias, TypeVar

from arcadekit.core.actors import Actor, Composite
from arcadekit.core.collide import touching, touching_pairs

A = TypeVar("A", bound=Actor)
B = TypeVar("B", bound=Actor)
Edges: TypeAlias = Literal["remove", "wrap"] | None

# Only the order of these numbers matters, so runs can share the counter.
arrivals = count()


class Group(Generic[A]):
    """Living actors in order of arrival. Make one with `Game.group`.

    An actor is in one group at a time: adding it to another moves it there.
    """

    def __init__(self, layer: int = 0, edges: Edges = None) -> None:
        if edges not in (None, "remove", "wrap"):
            raise ValueError(f'edges must be "remove", "wrap" or None, not {edges!r}')
        self.layer = layer
        self.edges = edges
        self.box_tests = 0
        # A dict keeps the order and still removes in constant time.
        self._actors: dict[int, A] = {}
        self._has_composites = False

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
        self._actors[arrival] = actor
        if isinstance(actor, Composite):
            self._has_composites = True
        return actor

    def clear(self) -> None:
        """Kill every actor."""
        for actor in list(self._actors.values()):
            actor.kill()

    def hits(self, actor: Actor) -> list[A]:
        """The other actors here that touch `actor`, in order of arrival."""
        try:
            found, tests = touching(self._actors.values(), actor)
        except AttributeError:
            raise TypeError("hits() takes one Actor. For two groups, use pairs().") from None
        self.box_tests += tests
        return found

    def pairs(self, other: "Group[B]") -> Iterator[tuple[A, B]]:
        """Each (mine, theirs) that touch as the loop starts, ordered by my arrival, then theirs.

        A pair is skipped once either actor is dead. Against itself, a group gives each pair once.
        """
        found, tests = touching_pairs(self._actors.values(), other._actors.values())
        self.box_tests += tests
        if other._actors is self._actors:
            found = [pair for pair in found if pair[0]._arrival < pair[1]._arrival]
        for pair in found:
            if pair[0].alive and pair[1].alive:
                yield pair

    def _move(self, width: float, height: float) -> None:
        actors = self._actors.values()
        if self.edges is None:
            for a in actors:
                a.x += a.vx
                a.y += a.vy
        elif self.edges == "wrap":
            for a in actors:
                a.x = x = a.x + a.vx
                a.y = y = a.y + a.vy
                if x < 0.0 or x >= width or y < 0.0 or y >= height:
                    a.place(x % width, y % height)
        else:
            gone = []
            for a in actors:
                a.x = x = a.x + a.vx
                a.y = y = a.y + a.vy
                if not (x > 0.0 and x < width and y > 0.0 and y < height) and (
                    (a.vx < 0 and x + a.w / 2 <= 0)
                    or (a.vx > 0 and x - a.w / 2 >= width)
                    or (a.vy < 0 and y + a.h / 2 <= 0)
                    or (a.vy > 0 and y - a.h / 2 >= height)
                ):
                    gone.append(a)
            for a in gone:
                a.kill()

    def __len__(self) -> int:
        return len(self._actors)

    def __iter__(self) -> Iterator[A]:
        """Those here when the loop starts, less any killed meanwhile."""
        for actor in list(self._actors.values()):
            if actor.alive:
                yield actor
