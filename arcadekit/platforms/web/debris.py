"""Cosmetic boxes that fall, spin and bounce off a floor. The desktop has pymunk for this."""

from dataclasses import dataclass
from math import cos, degrees, radians, sin

from arcadekit.core.actors import Actor
from arcadekit.core.maths import clamp

# Each is the desktop's value for a piece times its value for the floor, as pymunk combines them.
_ELASTICITY, _FRICTION = 0.42, 0.63
_SLACK = 0.5


@dataclass(slots=True)
class _Piece:
    actor: Actor
    vx: float
    vy: float
    spin: float
    """In radians a tick, anticlockwise."""
    gravity: float


class Tumble:
    def __init__(self) -> None:
        self._pieces: list[_Piece] = []
        self._floor: float | None = None

    def set_floor(self, y: float) -> None:
        self._floor = y

    def add(self, actor: Actor, spin: float, gravity: float) -> None:
        self._pieces.append(_Piece(actor, actor.vx, actor.vy, -radians(spin), gravity))
        actor.vx = actor.vy = 0.0

    def step(self) -> None:
        self._pieces = [piece for piece in self._pieces if piece.actor.alive]
        for piece in self._pieces:
            actor = piece.actor
            actor.x += piece.vx
            actor.y += piece.vy
            actor.angle -= degrees(piece.spin)
            piece.vy -= piece.gravity
            if self._floor is not None and actor.y - actor.w - actor.h < self._floor:
                _bounce(piece, self._floor)


def _bounce(piece: _Piece, floor: float) -> None:
    """Lift it out of the floor, and push on each corner that touches."""
    actor = piece.actor
    w, h = max(actor.w, 2) / 2, max(actor.h, 2) / 2
    c, s = cos(radians(actor.angle)), -sin(radians(actor.angle))
    lowest = sorted((x * s + y * c, x * c - y * s) for x in (-w, w) for y in (-h, h))[:2]
    actor.y = max(actor.y, floor - lowest[0][0])
    touching = [corner for corner in lowest if actor.y + corner[0] < floor + _SLACK]
    inertia = (w * w + h * h) / 3
    # A push on one corner changes the speed of the other, so both are pushed a few times in turn.
    for below, aside in touching * 3:
        if (falling := piece.vy + piece.spin * aside) < 0:
            # A slow touch does not bounce, so that a piece comes to rest.
            spring = 1 + _ELASTICITY if falling < -1 else 1
            push = -spring * falling / (1 + aside * aside / inertia)
            grip = -(piece.vx - piece.spin * below) / (1 + below * below / inertia)
            drag = clamp(grip, -_FRICTION * push, _FRICTION * push)
            piece.vx += drag
            piece.vy += push
            piece.spin += (aside * push - below * drag) / inertia
