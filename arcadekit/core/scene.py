"""What a Game and a View have in common: actors, timers, a bus and a random stream."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar

from arcadekit.core import kernel
from arcadekit.core.actors import Actor, Layer
from arcadekit.core.attachments import Attachment, carry
from arcadekit.core.events import Bus
from arcadekit.core.groups import Edges, Group
from arcadekit.core.maths import Random
from arcadekit.core.timers import Steps, Timer, Timers

A = TypeVar("A", bound=Actor)
E = TypeVar("E")


class Scene:
    world_size: tuple[float, float]
    """The field that `edges` and the camera keep to. It starts as the game's `size`."""
    random: Random

    def _prepare(self, seed: int, world_size: tuple[float, float]) -> None:
        self.world_size = world_size
        self.random = Random(seed)
        self._groups: list[Group[Any]] = []
        self._loners: dict[int, Group[Any]] = {}
        self._bus = Bus()
        self._timers = Timers()
        self._followed: Actor | None = None
        self._attachments: list[Attachment] = []

    def group(self, layer: int, edges: Edges = None) -> Group[Any]:
        """A new group, drawn at depth `layer`.

        With edges="remove", an actor dies once it is outside the field and heading away.
        With edges="wrap", its centre comes back in on the other side.
        """
        group: Group[Any] = Group(layer, edges)
        self._groups.append(group)
        return group

    def spawn(self, actor: A, layer: int = Layer.PLAYER) -> A:
        """Add an actor that needs no group of its own, and return it."""
        if layer not in self._loners:
            self._loners[layer] = self.group(layer)
        self._loners[layer].add(actor)
        return actor

    def move(self) -> None:
        """Move every actor by its velocity, then apply its group's `edges`."""
        width, height = self.world_size
        kernel.move(self._groups, width, height)
        if self._attachments:
            carry(self._attachments)

    def attach(self, actor: A, parent: Actor | None, dx: float = 0, dy: float = 0) -> A:
        """Keep a spawned actor (dx, dy) from the parent's centre, and kill it when the parent dies.

        It is put in place now, after each `move()` and at the end of each tick. A parent of None
        lets it go.
        """
        if not isinstance(actor, Actor) or not isinstance(parent, Actor | None):
            raise TypeError("attach() takes two actors: attach(turret, tank, dx, dy)")
        self._attachments = [each for each in self._attachments if each.actor is not actor]
        if parent is not None:
            attachment = Attachment(actor, parent, dx, dy)
            self._attachments.append(attachment)
            carry([attachment])
        return actor

    def follow(self, actor: Actor | None) -> None:
        """Keep the camera on this actor, in a world larger than the screen."""
        self._followed = actor

    def on(self, kind: type[E], handler: Callable[[E], object]) -> None:
        """Call `handler(event)` for each event of this class, until the run ends."""
        self._bus.on(kind, handler)

    def script(self, steps: Steps) -> Timer:
        """Run a generator from the end of this tick. Each `yield n` waits n ticks."""
        if not isinstance(steps, Iterator):
            raise TypeError("script() takes a running generator: self.script(self.waves())")
        return self._timers.start(steps, 0)

    def after(self, ticks: int, action: Callable[[], object]) -> Timer:
        """Call `action` once, when `ticks` ticks have ended."""
        return self._timers.call(action, _checked(ticks, action))

    def every(self, ticks: int, action: Callable[[], object]) -> Timer:
        """Call `action` each time `ticks` more ticks have ended."""
        return self._timers.call(action, _checked(ticks, action), period=ticks)


# The rest of the framework reaches into a scene through these functions. As methods, they could
# clash with a game's own names.


def groups_of(scene: Scene) -> list[Group[Any]]:
    return scene._groups


def members_of(group: Group[A]) -> Mapping[int, A]:
    """The group's actors, keyed by numbers that rise in order of arrival."""
    return group._actors


def lone_groups_of(scene: Scene) -> dict[int, Group[Any]]:
    """The groups that `spawn` has made, by depth."""
    return scene._loners


def carry_attached(scene: Scene) -> None:
    carry(scene._attachments)


def attachments_of(scene: Scene) -> list[Attachment]:
    return scene._attachments


def followed_by(scene: Scene) -> Actor | None:
    return scene._followed


def timers_of(scene: Scene) -> Timers:
    return scene._timers


def bus_of(scene: Scene) -> Bus:
    return scene._bus


def _checked(ticks: int, action: object) -> int:
    if not callable(action):
        raise TypeError(
            f"a timer takes ticks and then a function, not {action!r}. Pass self.drop, not "
            "self.drop(), or use a lambda."
        )
    return ticks
