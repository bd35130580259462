"""A box whose hit shape turns with it."""

from math import sqrt

from arcadekit.core.actors import Actor

_MARGIN = 2**-10


class TurnedBox(Actor):
    """A box, `w` by `h`, that is turned by `angle` (degrees clockwise) in every hit test.

    Its angle is part of the rules and of the digest, so a view must not set it.
    """

    __slots__ = ()
    _fitted_angle: float | None = None
    """Its angle after the last `collide` that found room for it."""


def culling_size(actor: Actor) -> tuple[float, float]:
    """The size of an upright box that holds the actor at any angle. c/slots.h does the same."""
    if not isinstance(actor, TurnedBox):
        return actor.w, actor.h
    w, h = actor.w * 1.0, actor.h * 1.0
    side = sqrt(w * w + h * h) + _MARGIN
    return side, side
