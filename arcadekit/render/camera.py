"""What part of the world is in sight."""

from random import Random

from arcadekit.core.actors import Actor
from arcadekit.core.maths import clamp
from arcadekit.core.showing import last_step

PULL = 0.14
"""The share of the way to its target that the camera goes in a tick."""


class Camera:
    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self.eye = Actor(size[0] / 2, size[1] / 2)
        self.shake = 0.0
        self._jolt = (0, 0)

    def follow(self, target: Actor, world_size: tuple[float, float], pull: float = PULL) -> None:
        eye, (w, h), (world_w, world_h) = self.eye, self.size, world_size
        eye.x = _toward(eye.x, clamp(target.x, w / 2, max(w / 2, world_w - w / 2)), pull)
        eye.y = _toward(eye.y, clamp(target.y, h / 2, max(h / 2, world_h - h / 2)), pull)

    def settle(self) -> None:
        self.shake = self.shake * 0.86 if self.shake > 0.6 else 0.0

    def jolt(self, random: Random, allowed: bool) -> None:
        reach = self.shake if allowed else 0
        self._jolt = (round(random.uniform(-reach, reach)), round(random.uniform(-reach, reach)))

    def origin(self, between: float = 1) -> tuple[float, float]:
        """The bottom left of the sight. Rounding it would make what it follows hop on screen."""
        dx, dy = last_step(self.eye)
        return (
            self.eye.x - dx * (1 - between) - self.size[0] / 2 + self._jolt[0],
            self.eye.y - dy * (1 - between) - self.size[1] / 2 + self._jolt[1],
        )


def _toward(here: float, goal: float, pull: float) -> float:
    return goal if abs(goal - here) < 0.01 else here + (goal - here) * pull
