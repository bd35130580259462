"""What part of the world each pane shows. The panes share one zoom."""

from collections.abc import Mapping
from random import Random

from arcadekit.core.actor_drawing import last_step
from arcadekit.core.actors import Actor
from arcadekit.core.maths import clamp
from arcadekit.render.drawing import Rect
from arcadekit.render.panes import Pane, divide

PULL = 0.14
"""The share of the way to its target that the camera goes in a tick."""
LEAST_ZOOM, MOST_ZOOM = 0.1, 20
SHAKE_KEPT, LEAST_SHAKE = 0.86, 0.6

_Point = tuple[float, float]


class Camera:
    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self.panes = [Pane(Rect(0, 0, *size))]
        self.zoom = self._last_zoom = self._goal = 1.0
        self._coming_zooms: list[float] = []
        self._home = (size[0] / 2, size[1] / 2)

    @property
    def eye(self) -> Actor:
        return self.panes[0].camera

    @eye.setter
    def eye(self, actor: Actor) -> None:
        self.panes[0].camera = actor

    def shake(self, pixels: float) -> None:
        for pane in self.panes:
            pane.shake(pixels)

    def split(self, actors: Mapping[int, Actor], world_size: _Point) -> None:
        """Give a pane to each seat's actor. With none, go back to one pane that stays put."""
        if actors == {pane.seat: pane.actor for pane in self.panes if pane.actor}:
            return
        if not actors:
            self.panes = [Pane(Rect(0, 0, *self.size))]
            self.eye.place(*self._home)
            return
        areas = divide(self.size, len(actors))
        self.panes = []
        for area, (seat, actor) in zip(areas, actors.items(), strict=True):
            pane = Pane(area, seat, actor)
            pane.camera.place(*self._kept_in(pane, actor, world_size))
            self.panes.append(pane)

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
        """Note the places and zoom before a tick, so that frames can be drawn between ticks."""
        for pane in self.panes:
            pane.camera.place(pane.camera.x, pane.camera.y)
        self._last_zoom = self.zoom

    def step_zoom(self) -> None:
        if self._coming_zooms:
            self.zoom = self._coming_zooms.pop()

    def centre_small_world(self, world_size: _Point) -> None:
        """Put a world that is smaller than the screen in its middle, unless the view has moved
        the camera itself."""
        x, y = (min(world, screen) / 2 for world, screen in zip(world_size, self.size, strict=True))
        if (x, y) != self._home and (self.eye.x, self.eye.y) == self._home:
            self.eye.place(x, y)
        self._home = (x, y)

    def follow(self, followed: Actor | None, world_size: _Point, pull: float = PULL) -> None:
        """Move each pane toward its own actor, or an unsplit screen toward `followed`."""
        for pane in self.panes:
            target, eye = pane.actor or followed, pane.camera
            if not target:
                continue
            if self.zoom != self._last_zoom:
                # Zooming out must not show anything past the world's edge, even for a moment.
                eye.x, eye.y = self._kept_in(pane, eye, world_size)
            x, y = self._kept_in(pane, target, world_size)
            eye.x = _toward(eye.x, x, pull)
            eye.y = _toward(eye.y, y, pull)

    def settle(self) -> None:
        for pane in self.panes:
            pane.shaking = pane.shaking * SHAKE_KEPT if pane.shaking > LEAST_SHAKE else 0.0

    def jolt(self, random: Random, allowed: bool) -> None:
        for pane in self.panes:
            reach = pane.shaking if allowed else 0
            pane.jolt = (round(random.uniform(-reach, reach)), round(random.uniform(-reach, reach)))

    def zoom_at(self, between: float) -> float:
        return self.zoom - (self.zoom - self._last_zoom) * (1 - between)

    def origin(self, between: float = 1, pane: Pane | None = None) -> _Point:
        """The point of the world that a pane's camera puts at the screen's bottom left.

        It is not rounded, because a followed actor would then jitter.
        """
        pane = pane or self.panes[0]
        eye, zoom = pane.camera, self.zoom_at(between)
        dx, dy = last_step(eye)
        return (
            eye.x - dx * (1 - between) + (pane.jolt[0] - pane.x) / zoom,
            eye.y - dy * (1 - between) + (pane.jolt[1] - pane.y) / zoom,
        )

    def sight(self, between: float = 1) -> Rect:
        """What the first pane would show if it went on to the edges of the screen."""
        zoom = self.zoom_at(between)
        return Rect(*self.origin(between), self.size[0] / zoom, self.size[1] / zoom)

    def to_world(self, x: float, y: float) -> _Point:
        """The point of the world under a game pixel of the screen. Shaking does not move it."""
        pane = next((each for each in self.panes if each.area.holds(x, y)), self.panes[0])
        eye = pane.camera
        return eye.x + (x - pane.x) / self.zoom, eye.y + (y - pane.y) / self.zoom

    def _kept_in(self, pane: Pane, point: Actor, world_size: _Point) -> _Point:
        return (
            _inside(point.x, pane.w / self.zoom, world_size[0]),
            _inside(point.y, pane.h / self.zoom, world_size[1]),
        )


def _inside(middle: float, in_sight: float, world: float) -> float:
    """The nearest camera position that shows nothing outside the world, along one axis.

    If all of the world is in sight, that is the world's middle.
    """
    reach = min(in_sight, world) / 2
    return clamp(middle, reach, world - reach)


def _toward(here: float, goal: float, pull: float) -> float:
    return goal if abs(goal - here) < 0.01 else here + (goal - here) * pull
