"""Curves from 0 to 1, for tweens."""

from collections.abc import Callable
from typing import Literal, TypeAlias

Ease: TypeAlias = Literal["linear", "in", "out", "smooth", "back"]

EASINGS: dict[Ease, Callable[[float], float]] = {
    "linear": lambda t: t,
    "in": lambda t: t * t,
    "out": lambda t: t * (2 - t),
    "smooth": lambda t: t * t * (3 - 2 * t),
    # Overshoots a little, then settles.
    "back": lambda t: 1 + (t - 1) ** 2 * (2.7 * (t - 1) + 1.7),
}
