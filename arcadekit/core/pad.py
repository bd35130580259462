"""One player's input for one tick."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntFlag

TICKS_PER_SECOND = 60
STICK_STEPS = 32
MAX_PRESSES = 10


class Button(IntFlag):
    UP = 1
    DOWN = 2
    LEFT = 4
    RIGHT = 8
    A = 16
    B = 32


NO_BUTTONS = Button(0)
_HELD = tuple(map(Button, range(64)))


@dataclass(frozen=True, slots=True, init=False)
class Pad:
    """What one player did in one tick. People, bots and replays all speak in Pads.

    `pressed` lists the buttons that went down, in order. `x` and `y` run from -1 to 1 in steps of
    1/32; left out, they follow the directions in `held`. `pointer` is in whole game pixels.
    """

    held: Button
    pressed: tuple[Button, ...]
    x: float
    y: float
    pointer: tuple[int, int] | None

    def __init__(
        self,
        *,
        held: Button = NO_BUTTONS,
        pressed: Iterable[Button] = (),
        x: float | None = None,
        y: float | None = None,
        pointer: tuple[float, float] | None = None,
    ) -> None:
        bits = int(held) & 63
        fix = object.__setattr__
        fix(self, "held", _HELD[bits])
        presses = [b for each in pressed for b in Button(each)][:MAX_PRESSES] if pressed else ()
        fix(self, "pressed", tuple(presses))
        fix(self, "x", float((bits >> 3 & 1) - (bits >> 2 & 1)) if x is None else _quantise(x))
        fix(self, "y", float((bits & 1) - (bits >> 1 & 1)) if y is None else _quantise(y))
        fix(self, "pointer", pointer and (_pixel(pointer[0]), _pixel(pointer[1])))


def _quantise(axis: float) -> float:
    return round(max(-1.0, min(1.0, axis)) * STICK_STEPS) / STICK_STEPS


def _pixel(coordinate: float) -> int:
    return round(max(-32768, min(32767, coordinate)))


IDLE = Pad()
