"""Arithmetic that gives the same bits on every platform.

The C library's sin, cos and atan2 differ in their last digit from system to system, which is
enough to make a replay differ. These use only + - * / and sqrt, which IEEE 754 fixes exactly.
"""

import random
from bisect import bisect
from collections.abc import Sequence
from math import isfinite, pi, sqrt
from typing import Any, TypeVar

_T = TypeVar("_T")
_Number = TypeVar("_Number", int, float)


def clamp(value: _Number, low: _Number, high: _Number) -> _Number:
    """`value`, kept between `low` and `high`."""
    return low if value < low else high if value > high else value


def sin(radians: float) -> float:
    """The sine, to within 1e-14 for angles of a few turns."""
    return _sine(radians, 0)


def cos(radians: float) -> float:
    """The cosine, as exact as `sin`."""
    return _sine(radians, 1)


def _sine(radians: float, quarter_turns: int) -> float:
    nearest = round(radians / (pi / 2))
    x = radians - nearest * (pi / 2)
    quadrant = (nearest + quarter_turns) % 4
    square, series = x * x, 1.0
    for n in range(16 if quadrant % 2 else 17, 1, -2):
        series = 1.0 - series * square / (n * (n - 1))
    value = series if quadrant % 2 else x * series
    return -value if quadrant > 1 else value


def velocity(radians: float, speed: float) -> tuple[float, float]:
    """The `(vx, vy)` of this speed in this direction. 0 is to the right, and pi / 2 is up."""
    return speed * cos(radians), speed * sin(radians)


def atan2(y: float, x: float) -> float:
    """The direction of (x, y) in radians, from -pi to pi."""
    if abs(y) > abs(x):
        return (pi / 2 if y > 0 else -pi / 2) - _atan(x / y)
    if x == 0:
        return 0.0
    return _atan(y / x) + (0.0 if x > 0 else pi if y >= 0 else -pi)


def _atan(slope: float) -> float:
    # Halving the angle twice makes the series converge in ten terms.
    for _ in range(2):
        slope /= 1.0 + sqrt(1.0 + slope * slope)
    square, series = slope * slope, 0.0
    for odd in range(19, 0, -2):
        series = 1.0 / odd - square * series
    return 4.0 * slope * series


class Random(random.Random):
    """`random.Random` with every pick built on `random()`, the one method Python keeps stable."""

    def seed(self, a: Any = None, version: int = 2) -> None:
        # Python seeds by a float's hash, which is shorter in the browser.
        if isinstance(a, float) and isfinite(a):
            a = _hash_on_64_bits(a)
        super().seed(a, version)

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        return self.choice(range(start) if stop is None else range(start, stop, step))

    def randint(self, a: int, b: int) -> int:
        return self.choice(range(a, b + 1))

    def uniform(self, a: float, b: float) -> float:
        return a + (b - a) * self.random()

    def choice(self, seq: Sequence[_T]) -> _T:  # type: ignore[override]
        if not seq:
            raise IndexError("cannot choose from nothing")
        return seq[int(self.random() * _length(seq))]

    def choices(
        self,
        population: Any,
        weights: Any = None,
        *,
        cum_weights: Any = None,
        k: int = 1,
    ) -> list[Any]:
        if isinstance(population, range) and weights is None and cum_weights is None:
            return [self.choice(population) for _ in range(k)]
        return super().choices(population, weights, cum_weights=cum_weights, k=k)

    def shuffle(self, x: list[Any]) -> None:  # type: ignore[override]
        for last in range(len(x) - 1, 0, -1):
            other = self.randint(0, last)
            x[last], x[other] = x[other], x[last]

    def sample(self, population: Sequence[_T], k: int) -> list[_T]:  # type: ignore[override]
        count = _length(population)
        if not 0 <= k <= count:
            raise ValueError(f"cannot take {k} of {count}")
        # A long range would not fit in memory as a list, so only the places taken are noted.
        pool: Sequence[Any] = population if isinstance(population, range) else list(population)
        taken: list[int] = []
        picks = []
        for left in range(count, count - k, -1):
            among_left = self.randrange(left)
            skipped = bisect(range(len(taken)), among_left, key=lambda i: taken[i] - i)
            taken.insert(skipped, among_left + skipped)
            picks.append(pool[among_left + skipped])
        return picks


def _length(items: Sequence[Any]) -> int:
    """`len` stops at 2**31 in the browser, where Python is 32-bit. A range may be longer."""
    try:
        return len(items)
    except OverflowError:
        return items.index(items[-1]) + 1


def _hash_on_64_bits(number: float) -> int:
    """`hash(number)` as a desktop works it out, read as an unsigned number."""
    modulus = 2**61 - 1
    top, bottom = abs(number).as_integer_ratio()
    size = top * pow(bottom, -1, modulus) % modulus
    signed = -size if number < 0 else size
    # Python keeps a hash of -1 to mean an error.
    return (-2 if signed == -1 else signed) % 2**64
