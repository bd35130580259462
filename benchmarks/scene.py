"""The scene that every contender plays: boxes that drift over a field and wrap at its edges."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple, Protocol, TypeAlias

STEP = 1 / 64
"""Places and speeds are multiples of this, so that 32-bit floats hold them exactly."""
TOP_SPEED = 3

Pair: TypeAlias = tuple[int, int]


class Box(NamedTuple):
    id: int
    x: float
    y: float
    w: int
    h: int
    vx: float
    vy: float


@dataclass(frozen=True)
class Scene:
    width: int
    height: int
    bullets: list[Box]
    enemies: list[Box]
    missiles: list[Box]
    player: Box

    @property
    def boxes(self) -> list[Box]:
        return [*self.bullets, *self.enemies, *self.missiles, self.player]


class Contender(Protocol):
    def tick(self) -> object:
        """Move everything, then find each missile or player that touches an enemy or a bullet."""

    def pairs(self) -> list[Pair]:
        """The ids of what the last tick found. This is not timed."""


def scatter(
    bullets: int, enemies: int, missiles: int, size: tuple[int, int] = (800, 600), seed: int = 1
) -> Scene:
    random, ids = Random(seed), iter(range(bullets + enemies + missiles + 1))

    def between(low: float, high: float) -> float:
        return random.randrange(int(low / STEP), int(high / STEP)) * STEP

    def boxes(count: int, w: int, h: int) -> list[Box]:
        return [
            Box(
                next(ids), between(0, size[0]), between(0, size[1]), w, h,
                between(-TOP_SPEED, TOP_SPEED), between(-TOP_SPEED, TOP_SPEED),
            )
            for _ in range(count)
        ]  # fmt: skip

    return Scene(
        *size, boxes(bullets, 4, 4), boxes(enemies, 16, 16), boxes(missiles, 4, 8),
        *boxes(1, 16, 16),
    )  # fmt: skip


def of_size(bullets: int, size: tuple[int, int] = (800, 600)) -> Scene:
    return scatter(bullets, bullets // 10, bullets // 20, size)
