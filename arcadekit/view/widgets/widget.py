"""What the widgets share."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from arcadekit.core.actor_drawing import last_step, trail
from arcadekit.core.actors import Actor, Color, Composite, Sight

T = TypeVar("T")


class Widget(Composite, Generic[T]):
    """Shows what `read` returns, or nothing for None. It moves, fades and dies like any actor."""

    def __init__(
        self, read: Callable[[], T | None], x: float, y: float, w: float = 0, h: float = 0
    ) -> None:
        super().__init__(x, y, w, h)
        self.read = checked(read, self)
        self._laid_out: object = None
        self._parts: list[Actor] = []

    def _lay_out(self, reading: T) -> list[Actor]:
        raise NotImplementedError

    def parts(self, sight: Sight) -> Sequence[Actor]:
        reading, moved = self.read(), last_step(self)
        look = (self.image, self.color, self.alpha, self.scale)
        state = (reading, self.x, self.y, self.w, self.h, moved, look)
        if state != self._laid_out:
            self._laid_out = state
            self._parts = [] if reading is None else self._lay_out(reading)
            for part in self._parts:
                part.alpha *= self.alpha
            trail(self._parts, *moved)
        return self._parts


def checked(read: Callable[[], T], widget: Actor) -> Callable[[], T]:
    if not callable(read):
        name = type(widget).__name__
        raise TypeError(
            f"{name}() first takes a function that gives what to show, not {read!r}. "
            f"Use a lambda: {name}(lambda: self.game.fuel, ...)"
        )
    return read


def box(x: float, y: float, w: float, h: float, color: Color | None, alpha: float = 1) -> Actor:
    return Actor(x, y, w, h, image="flat", color=color, alpha=alpha)
