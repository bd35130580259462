"""One player's input for one tick."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntFlag
from math import sqrt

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
    X = 64
    Y = 128
    L = 256
    R = 512


NO_BUTTONS = Button(0)
ALL_BUTTONS = 1023
_HELD = {0: NO_BUTTONS}
_AT_REST = (0.0, 0.0)


@dataclass(frozen=True, slots=True, init=False)
class Pad:
    """What one player did in one tick. People, bots and replays all produce Pads.

    `pressed` lists the buttons that went down, in order. `x` and `y` run from -1 to 1 in steps of
    1/32; left out, they follow the directions in `held`. `aim` is a second stick, and `pointer` is
    in whole game pixels.

    `click` is a place on the screen, and presses the run's own button there. `option` answers the
    open question. Both name their target outright, so nothing that another player does in the
    meantime can turn them on another. A pad has at most one of `click`, `option` and `pointer`.

    `released` lists the buttons that were held in the tick before and no longer are. The run works
    it out, so it is neither given here nor stored in a replay.
    """

    held: Button
    pressed: tuple[Button, ...]
    x: float
    y: float
    aim: tuple[float, float]
    pointer: tuple[int, int] | None
    click: tuple[int, int] | None
    option: int | None
    released: tuple[Button, ...] = field(init=False, compare=False, repr=False)

    def __init__(
        self,
        *,
        held: Button = NO_BUTTONS,
        pressed: Iterable[Button] = (),
        x: float | None = None,
        y: float | None = None,
        aim: tuple[float, float] | None = None,
        pointer: tuple[float, float] | None = None,
        click: tuple[float, float] | None = None,
        option: int | None = None,
    ) -> None:
        # A replay keeps all three in the same bytes.
        if click:
            pointer = option = None
        elif option is not None:
            pointer = None
        bits = int(held) & ALL_BUTTONS
        fix = object.__setattr__
        fix(self, "held", _HELD[bits] if bits in _HELD else _HELD.setdefault(bits, Button(bits)))
        presses = [b for each in pressed for b in Button(each)][:MAX_PRESSES] if pressed else ()
        fix(self, "pressed", tuple(presses))
        fix(self, "x", float((bits >> 3 & 1) - (bits >> 2 & 1)) if x is None else _quantise(x))
        fix(self, "y", float((bits & 1) - (bits >> 1 & 1)) if y is None else _quantise(y))
        fix(self, "aim", (_quantise(aim[0]), _quantise(aim[1])) if aim else _AT_REST)
        fix(self, "pointer", pointer and (_pixel(pointer[0]), _pixel(pointer[1])))
        fix(self, "click", click and (_pixel(click[0]), _pixel(click[1])))
        fix(self, "option", option and _pixel(option))
        fix(self, "released", ())

    @property
    def direction(self) -> tuple[float, float]:
        """`(x, y)`, but never longer than 1, so that diagonals are no faster."""
        x, y = self.x, self.y
        if (square := x * x + y * y) <= 1:
            return x, y
        # A hair more than the length, or rounding could leave the result just over 1.
        length = sqrt(square) * (1 + 2**-51)
        return x / length, y / length


def with_released(pad: Pad, released: tuple[Button, ...]) -> Pad:
    """A copy. The pad itself may be used for other ticks too, so it must not change."""
    copy, fix = object.__new__(Pad), object.__setattr__
    fix(copy, "held", pad.held)
    fix(copy, "pressed", pad.pressed)
    fix(copy, "x", pad.x)
    fix(copy, "y", pad.y)
    fix(copy, "aim", pad.aim)
    fix(copy, "pointer", pad.pointer)
    fix(copy, "click", pad.click)
    fix(copy, "option", pad.option)
    fix(copy, "released", released)
    return copy


def _quantise(axis: float) -> float:
    return round(max(-1.0, min(1.0, axis)) * STICK_STEPS) / STICK_STEPS


def _pixel(coordinate: float) -> int:
    return round(max(-(2**31), min(2**31 - 1, coordinate)))


IDLE = Pad()
