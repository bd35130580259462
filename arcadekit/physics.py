"""Rigid bodies for actors, by pymunk. A run repeats exactly, but only on the same kind of system.

This module speaks in pixels, ticks and degrees clockwise, as actors do. The pymunk objects that
it hands out keep pymunk's own units: pixels, seconds and radians anticlockwise.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count, pairwise
from math import degrees, radians, sqrt
from struct import iter_unpack
from typing import Literal, TypeAlias, TypedDict, Unpack

import pymunk
from pymunk import batch

from arcadekit.core.actors import Actor, Color, Layer
from arcadekit.core.game import Game
from arcadekit.core.maths import atan2, clamp
from arcadekit.core.pad import TICKS_PER_SECOND

__all__ = ["Collision", "Physics"]

Point: TypeAlias = tuple[float, float]
_BODY_TYPES = {
    "dynamic": pymunk.Body.DYNAMIC,
    "kinematic": pymunk.Body.KINEMATIC,
    "static": pymunk.Body.STATIC,
}

_MOTION_FIELDS = batch.BodyFields.BODY_ID | batch.BodyFields.POSITION
_MOTION_FIELDS |= batch.BodyFields.ANGLE | batch.BodyFields.VELOCITY


class _Options(TypedDict, total=False):
    kind: Literal["dynamic", "kinematic", "static"]
    mass: float
    bounce: float
    friction: float
    sensor: bool


@dataclass(slots=True)
class Collision:
    """Two actors began to touch at (x, y), closing at `speed`. `first` got its body earlier."""

    first: Actor
    second: Actor
    x: float
    y: float
    speed: float

    def other(self, actor: Actor) -> Actor | None:
        """What `actor` hit, or None if it had no part in this."""
        return self.second if actor is self.first else self.first if actor is self.second else None


@dataclass(slots=True)
class _Tie:
    actor: Actor
    body: pymunk.Body
    number: int
    body_id: int
    shown: tuple[float, float, float, float, float]
    """The actor's x, y, vx, vy and angle as last set from the body."""


class _BatchReader(batch.Buffer):
    """Reads all of a space's bodies in one call, which is much quicker than asking each."""

    def is_any_pushed(self, space: pymunk.Space) -> bool:
        self._read(space, batch.BodyFields.FORCE | batch.BodyFields.TORQUE)
        return bool(bytes(self.float_buf()).strip(b"\0"))

    def motions(self, space: pymunk.Space) -> dict[int, tuple[float, ...]]:
        """Each body's x, y, angle, vx and vy, by its id."""
        self._read(space, _MOTION_FIELDS)
        ids = (body_id for (body_id,) in iter_unpack("P", self.int_buf()))
        return dict(zip(ids, iter_unpack("5d", self.float_buf()), strict=True))

    def _read(self, space: pymunk.Space, fields: batch.BodyFields) -> None:
        self.clear()
        batch.get_space_bodies(space, fields, self)

    def __del__(self) -> None:
        """pymunk never frees a buffer's memory."""
        library = batch.lib  # type: ignore[attr-defined]
        library.pmFloatArrayFree(self._float_arr)
        library.pmIntArrayFree(self._int_arr)


class Physics:
    """A pymunk space that moves a game's actors. Make it in `setup`, and call `step` in `play`.

    `gravity` is in pixels a tick, each tick. Each tick is worked out in `substeps` parts.
    """

    def __init__(self, game: Game, gravity: Point = (0, 0), substeps: int = 8) -> None:
        if substeps < 1:
            raise ValueError(f"substeps must be at least 1, not {substeps}")
        self.space = pymunk.Space()
        self.space.gravity = pymunk.Vec2d(*gravity) * TICKS_PER_SECOND * TICKS_PER_SECOND
        self.space.add_default_collision_handler().begin = self._begin
        self._game, self._substeps = game, substeps
        self._numbers = count()
        self._ties: dict[int, _Tie] = {}
        self._by_body: dict[pymunk.Body, _Tie] = {}
        self._motors: dict[pymunk.Body, tuple[pymunk.SimpleMotor, float, float]] = {}
        self._begun: dict[tuple[int, int], Collision] = {}

    def circle(self, actor: Actor, **options: Unpack[_Options]) -> pymunk.Body:
        """Give the actor a round body as wide as its box."""
        return self._tie(actor, pymunk.Circle(None, _sized(actor).w / 2), options)

    def box(self, actor: Actor, **options: Unpack[_Options]) -> pymunk.Body:
        """Give the actor a body that fills its box, turned by its angle."""
        return self._tie(actor, pymunk.Poly.create_box(None, (_sized(actor).w, actor.h)), options)

    def polygon(
        self, actor: Actor, corners: Sequence[Point], radius: float = 0, **options: Unpack[_Options]
    ) -> pymunk.Body:
        """Give the actor a convex body, with corners measured from its centre and grown by
        `radius`."""
        return self._tie(actor, pymunk.Poly(None, corners, radius=radius), options)

    def wall(
        self,
        points: Sequence[Point],
        thickness: float = 8,
        color: Color = "silver",
        layer: int = Layer.BACKGROUND,
        **options: Unpack[_Options],
    ) -> list[Actor]:
        """Spawn a static segment with round ends from each point to the next."""
        options.setdefault("kind", "static")
        segments = []
        for (x0, y0), (x1, y1) in pairwise(points):
            dx, dy = x1 - x0, y1 - y0
            length = sqrt(dx * dx + dy * dy)
            # Drawn a little long, to fill the notch at each bend.
            segment = Actor((x0 + x1) / 2, (y0 + y1) / 2, length + thickness / 2, thickness)
            segment.image, segment.color, segment.angle = "flat", color, -degrees(atan2(dy, dx))
            shape = pymunk.Segment(None, (-length / 2, 0), (length / 2, 0), thickness / 2)
            self._tie(self._game.spawn(segment, layer), shape, options)
            segments.append(segment)
        return segments

    def hinge(self, actor: Actor, x: float, y: float) -> None:
        """Pin a dynamic actor to this point of the world, free to swing."""
        self.space.add(pymunk.PivotJoint(self.space.static_body, self._dynamic(actor), (x, y)))

    def turn(self, actor: Actor, angle: float, speed: float) -> None:
        """Drive a dynamic actor to `angle` at `speed` degrees a tick, and hold it there."""
        body = self._dynamic(actor)
        if body in self._motors:
            motor = self._motors[body][0]
        else:
            motor = pymunk.SimpleMotor(body, self.space.static_body, 0)
            self.space.add(motor)
        self._motors[body] = (motor, -radians(angle), radians(abs(speed)) * TICKS_PER_SECOND)

    def body(self, actor: Actor) -> pymunk.Body:
        """The actor's pymunk body, for forces, joints and further shapes."""
        if id(actor) not in self._ties:
            raise ValueError(f"{actor!r} has no body: call circle, box or polygon first")
        return self._ties[id(actor)].body

    def step(self) -> None:
        """Play one tick: take over what the rules changed, move the actors, emit Collisions."""
        for tie in list(self._ties.values()):
            if tie.actor.alive:
                self._read_actor(tie)
            else:
                self._untie(tie)
        reader = _BatchReader()
        # pymunk forgets a force after one of its steps, and ours is made of several.
        pushed = []
        if reader.is_any_pushed(self.space):
            pushed = [(b, b.force, b.torque) for b in self._by_body if b.torque or any(b.force)]
        seconds = 1 / TICKS_PER_SECOND / self._substeps
        found: dict[tuple[int, int], Collision] = {}
        for _ in range(self._substeps):
            for body, force, torque in pushed:
                body.force, body.torque = force, torque
            for body, (motor, goal, limit) in self._motors.items():
                # pymunk moves a body by its old speed before it works out the new one.
                gap = goal - body.angle - body.angular_velocity * seconds
                motor.rate = clamp(gap / seconds, -limit, limit)
            self.space.step(seconds)
            for pair in sorted(self._begun):
                found.setdefault(pair, self._begun.pop(pair))
        motions = reader.motions(self.space)
        for tie in self._ties.values():
            self._write_actor(tie, motions.get(tie.body_id))
        for collision in found.values():
            self._game.emit(collision)

    def _tie(self, actor: Actor, shape: pymunk.Shape, options: _Options) -> pymunk.Body:
        for name in options:
            if name not in _Options.__annotations__:
                raise TypeError(
                    f"a body has no {name!r}, only {', '.join(_Options.__annotations__)}"
                )
        kind, mass = options.get("kind", "dynamic"), options.get("mass", 1)
        if kind not in _BODY_TYPES:
            raise ValueError(f"kind must be one of {', '.join(_BODY_TYPES)}, not {kind!r}")
        # pymunk ends the whole process over a moving body with no mass or no extent.
        if kind == "dynamic":
            shape.mass = max(mass, 0)
            if not (mass > 0 and shape.area > 0):
                raise ValueError(f"the body of {actor!r} needs a mass and an area above 0")
        if id(actor) in self._ties:
            self._untie(self._ties[id(actor)])
        shape.body = body = pymunk.Body(body_type=_BODY_TYPES[kind])
        shape.elasticity, shape.friction = options.get("bounce", 0.5), options.get("friction", 0.5)
        shape.sensor = options.get("sensor", False)
        body.angle = -radians(actor.angle)
        body.position = (actor.x, actor.y)
        self.space.add(body, shape)
        shown = (actor.x, actor.y, 0, 0, actor.angle)
        self._ties[id(actor)] = self._by_body[body] = _Tie(
            actor, body, next(self._numbers), body.id, shown
        )
        return body

    def _untie(self, tie: _Tie) -> None:
        body, space = tie.body, self.space
        joints = [joint for joint in space.constraints if body in (joint.a, joint.b)]
        # The body's own list of shapes is a set, whose order would not repeat.
        shapes = list(body.shapes)
        if len(shapes) > 1:
            shapes = [shape for shape in space.shapes if shape.body is body]
        space.remove(*joints, *shapes, body)
        del self._ties[id(tie.actor)], self._by_body[body]
        self._motors.pop(body, None)

    def _dynamic(self, actor: Actor) -> pymunk.Body:
        body = self.body(actor)
        if body.body_type != pymunk.Body.DYNAMIC:
            raise ValueError(f"only a dynamic body can have a hinge or be turned, not {actor!r}")
        return body

    def _read_actor(self, tie: _Tie) -> None:
        actor, body = tie.actor, tie.body
        if (actor.x, actor.y, actor.vx, actor.vy, actor.angle) == tie.shown:
            return
        x, y, vx, vy, angle = tie.shown
        # Game.move() adds the velocity to every actor. That is not the rules putting it elsewhere.
        unmoved = ((x, y), (x + vx, y + vy), (x + actor.vx, y + actor.vy))
        if actor.angle != angle:
            place = body.position
            body.angle = -radians(actor.angle)
            body.position = place
        if (actor.x, actor.y) not in unmoved:
            body.position = (actor.x, actor.y)
        if body.body_type == pymunk.Body.STATIC:
            self.space.reindex_shapes_for_body(body)
        elif (actor.vx, actor.vy) != (vx, vy):
            body.velocity = (actor.vx * TICKS_PER_SECOND, actor.vy * TICKS_PER_SECOND)

    def _write_actor(self, tie: _Tie, motion: tuple[float, ...] | None) -> None:
        """A body has no `motion` while the rules keep it out of the space."""
        actor, body = tie.actor, tie.body
        if body.body_type != pymunk.Body.STATIC:
            x, y, angle, vx, vy = motion or (*body.position, body.angle, *body.velocity)
            actor.x, actor.y = x, y
            actor.vx, actor.vy = vx / TICKS_PER_SECOND, vy / TICKS_PER_SECOND
            actor.angle = -degrees(angle)
        tie.shown = (actor.x, actor.y, actor.vx, actor.vy, actor.angle)

    def _begin(self, arbiter: pymunk.Arbiter, space: pymunk.Space, data: object) -> bool:
        one, other = arbiter.shapes
        first, second = self._by_body.get(one.body), self._by_body.get(other.body)
        if first and second:
            if first.number > second.number:
                first, second = second, first
            pair = (first.number, second.number)
            if pair not in self._begun:
                self._begun[pair] = _collision_of(first, second, arbiter)
        return True


def _collision_of(first: _Tie, second: _Tie, arbiter: pymunk.Arbiter) -> Collision:
    contact = arbiter.contact_point_set
    point, normal = contact.points[0].point_a, contact.normal
    first_vx, first_vy = first.body.velocity_at_world_point(point)
    second_vx, second_vy = second.body.velocity_at_world_point(point)
    closing = (first_vx - second_vx) * normal.x + (first_vy - second_vy) * normal.y
    return Collision(first.actor, second.actor, point.x, point.y, abs(closing) / TICKS_PER_SECOND)


def _sized(actor: Actor) -> Actor:
    if not (actor.w > 0 and actor.h > 0):
        raise ValueError(f"{actor!r} needs a width and a height to have a body")
    return actor
