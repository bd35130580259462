"""What part of the world is in sight."""

from random import Random

from arcadekit.core.actor_drawing import last_step
from arcadekit.core.actors import Actor
from arcadekit.core.maths import clamp
from arcadekit.render.drawing import Rect

PULL = 0.14
"""The share of the way to its target that the camera goes in a tick."""
LEAST_ZOOM, MOST_ZOOM = 0.1, 20


class Camera:
    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self.eye = Actor(size[0] / 2, size[1] / 2)
        self.shake = 0.0
        self.zoom = self._last_zoom = self._goal = 1.0
        self._coming_zooms: list[float] = []
        self._jolt = (0, 0)

    def zoom_to(self, zoom: float, ticks: int) -> None:
        if not LEAST_ZOOM <= zoom <= MOST_ZOOM:
            raise ValueError(f"the zoom runs from {LEAST_ZOOM} to {MOST_ZOOM}, not {zoom}")
        if ticks < 1:
            self.zoom, self._coming_zooms = zoom, []
        elif zoom != self._goal:
            # The zoom changes by ratios, which looks even, and slows down toward the end.
            left = (step / ticks for step in range(int(ticks)))
            self._coming_zooms = [zoom * (self.zoom / zoom) ** (share * share) for share in left]
        self._goal = zoom

    def remember(self) -> None:
        """Note the place and zoom before a tick, so that frames can be drawn between ticks."""
        self.eye.place(self.eye.x, self.eye.y)
        self._last_zoom = self.zoom

    def step_zoom(self) -> None:
        if self._coming_zooms:
            self.zoom = self._coming_zooms.pop()

    def follow(self, target: Actor, world_size: tuple[float, float], pull: float = PULL) -> None:
        eye = self.eye
        if self.zoom != self._last_zoom:
            # Zooming out must not show anything past the world's edge, even for a moment.
            eye.x, eye.y = self._kept_in(eye, world_size)
        x, y = self._kept_in(target, world_size)
        eye.x, eye.y = _toward(eye.x, x, pull), _toward(eye.y, y, pull)

    def settle(self) -> None:
        self.shake = self.shake * 0.86 if self.shake > 0.6 else 0.0

    def jolt(self, random: Random, allowed: bool) -> None:
        reach = self.shake if allowed else 0
        self._jolt = (round(random.uniform(-reach, reach)), round(random.uniform(-reach, reach)))

    def zoom_at(self, between: float) -> float:
        return self.zoom - (self.zoom - self._last_zoom) * (1 - between)

    def origin(self, between: float = 1) -> tuple[float, float]:
        """The bottom left of what is shown. If it were rounded, a followed actor would jitter."""
        (dx, dy), zoom = last_step(self.eye), self.zoom_at(between)
        return (
            self.eye.x - dx * (1 - between) + (self._jolt[0] - self.size[0] / 2) / zoom,
            self.eye.y - dy * (1 - between) + (self._jolt[1] - self.size[1] / 2) / zoom,
        )

    def sight(self, between: float = 1) -> Rect:
        zoom = self.zoom_at(between)
        return Rect(*self.origin(between), self.size[0] / zoom, self.size[1] / zoom)

    def to_world(self, x: float, y: float) -> tuple[float, float]:
        """The point of the world under a game pixel of the screen. Shaking does not move it."""
        (width, height), zoom = self.size, self.zoom
        return self.eye.x + (x - width / 2) / zoom, self.eye.y + (y - height / 2) / zoom

    def _kept_in(self, point: Actor, world_size: tuple[float, float]) -> tuple[float, float]:
        (w, h), (world_w, world_h), zoom = self.size, world_size, self.zoom
        return _inside(point.x, w, world_w, zoom), _inside(point.y, h, world_h, zoom)


def _inside(middle: float, screen: float, world: float, zoom: float) -> float:
    """The nearest camera position that shows nothing outside the world, along one axis.

    A world smaller than the screen is treated as being the screen's size.
    """
    world = max(world, screen)
    reach = min(screen / zoom, world) / 2
    return clamp(middle, reach, world - reach)


def _toward(here: float, goal: float, pull: float) -> float:
    return goal if abs(goal - here) < 0.01 else here + (goal - here) * pull
