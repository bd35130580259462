"""Arithmetic that gives the same bits on every platform.

The C library's sin, cos and atan2 differ in their last digit from system to system, which is
enough to make a replay differ. These use only + - * / and sqrt, which IEEE 754 fixes exactly.
"""

import random
from bisect import bisect
from collections.abc import Sequence
from math import isfinite
from typing import Any, TypeVar

from arcadekit.core import kernel

_T = TypeVar("_T")
_Number = TypeVar("_Number", int, float)


def clamp(value: _Number, low: _Number, high: _Number) -> _Number:
    """`value`, kept between `low` and `high`."""
    return low if value < low else high if value > high else value


def sin(radians: float) -> float:
    """The sine, to within 1e-14 for angles of a few turns."""
    return kernel.sine(radians)


def cos(radians: float) -> float:
    """The cosine, as exact as `sin`."""
    return kernel.cosine(radians)


def velocity(radians: float, speed: float) -> tuple[float, float]:
    """The `(vx, vy)` of this speed in this direction. 0 is to the right, and pi / 2 is up."""
    return speed * cos(radians), speed * sin(radians)


def atan2(y: float, x: float) -> float:
    """The direction of (x, y) in radians, from -pi to pi."""
    return kernel.direction(y, x)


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
