"""Cosmetic rigid bodies. They never touch the rules, so they need not repeat exactly."""

from math import degrees, radians

import pymunk

from arcadekit.core.actors import Actor

_PIECES = pymunk.ShapeFilter(group=1)


class PymunkWreckage:
    """A pymunk space in pixels and ticks, whose bodies move actors."""

    def __init__(self) -> None:
        self._space = pymunk.Space()
        self._pieces: list[tuple[Actor, pymunk.Body, pymunk.Shape, float]] = []
        self._floor: pymunk.Shape | None = None

    def set_floor(self, y: float) -> None:
        if self._floor is not None:
            self._space.remove(self._floor)
        # The floor is thick, so that no piece can pass through it in one step.
        self._floor = pymunk.Segment(self._space.static_body, (-1e4, y - 50), (1e4, y - 50), 50)
        self._floor.elasticity, self._floor.friction = 0.7, 0.9
        self._space.add(self._floor)

    def add(self, actor: Actor, spin: float, gravity: float) -> None:
        size = (max(actor.w, 2), max(actor.h, 2))
        body = pymunk.Body(1, pymunk.moment_for_box(1, size))
        body.position, body.velocity = (actor.x, actor.y), (actor.vx, actor.vy)
        body.angle, body.angular_velocity = -radians(actor.angle), -radians(spin)
        shape = pymunk.Poly.create_box(body, size)
        shape.elasticity, shape.friction, shape.filter = 0.6, 0.7, _PIECES
        actor.vx = actor.vy = 0.0
        self._space.add(body, shape)
        self._pieces.append((actor, body, shape, gravity))

    def step(self) -> None:
        if not self._pieces:
            return
        for _, body, _, gravity in self._pieces:
            body.force = (0, -gravity)
        self._space.step(1.0)
        for actor, body, shape, _ in self._pieces:
            if actor.alive:
                actor.x, actor.y = body.position
                actor.angle = -degrees(body.angle)
            else:
                self._space.remove(body, shape)
        self._pieces = [piece for piece in self._pieces if piece[0].alive]
