"""The event bus and the stock events. Any object can be an event; small dataclasses work best."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from arcadekit.core.flow import Phase

E = TypeVar("E")
MAX_EVENTS_PER_TICK = 1_000_000


@dataclass(slots=True)
class Explosion:
    """A fireball `size` pixels across, with sparks and a bang."""

    x: float
    y: float
    size: float = 64


@dataclass(slots=True)
class Sound:
    """Plays the sound file of this name."""

    name: str
    volume: float = 1.0


@dataclass(slots=True)
class Popup:
    """A short text, such as "+100", that floats up and fades."""

    x: float
    y: float
    text: str

    def __post_init__(self) -> None:
        if isinstance(self.x, str):
            raise TypeError("the text comes last: Popup(x, y, text)")


@dataclass(slots=True)
class PhaseChanged:
    old: Phase
    new: Phase


@dataclass(slots=True)
class ScoreChanged:
    score: int
    change: int


@dataclass(slots=True)
class LivesChanged:
    lives: int
    change: int


class Decisive:
    """A base for an event that must never be shown by mistake, such as a player's crash.

    Online, its tick waits for the other players' true pads, and is not played on a guess.
    """

    __slots__ = ()


class Bus:
    """Queues events, then hands them first in, first out to the handlers of their class."""

    def __init__(self) -> None:
        self.queue: list[object] = []
        self._handlers: dict[type, list[Callable[[Any], object]]] = {}

    def on(self, kind: type[E], handler: Callable[[E], object]) -> None:
        self._handlers.setdefault(kind, []).append(handler)

    def deliver(self) -> list[object]:
        """Empty the queue, including what handlers add to it, and return what was in it."""
        queue, handlers = self.queue, self._handlers
        if handlers:
            for count, event in enumerate(queue):
                if count == MAX_EVENTS_PER_TICK:
                    raise RuntimeError(f"handlers keep emitting {type(event).__name__} in a loop")
                for kind in type(event).__mro__:
                    for handler in handlers.get(kind, ()):
                        handler(event)
        self.queue = []
        return queue
