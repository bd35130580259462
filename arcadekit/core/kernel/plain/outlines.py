"""Hit tests between convex shapes at any angle, for pairs that include a TurnedBox.

Two convex shapes are apart if their shadows on some line are apart, and only the lines at right
angles to their edges need trying. The compiled kernel hands such pairs to this code.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import inf, pi, sqrt
from typing import NamedTuple

from arcadekit.core.actors import Actor, rounding
from arcadekit.core.kernel.plain.trigonometry import cosine, sine
from arcadekit.core.kernel.solids import Point, Solid, solids_of
from arcadekit.core.kernel.terrain import solid_of
from arcadekit.core.turned_box import TurnedBox

UPRIGHT: tuple[Point, Point] = ((1.0, 0.0), (0.0, 1.0))


class Outline(NamedTuple):
    """A convex shape: everything within `radius` of a polygon."""

    x: float
    y: float
    corners: tuple[Point, ...]
    """Measured from (x, y)."""
    axes: tuple[Point, ...]
    """Directions of length 1, at right angles to its edges."""
    radius: float = 0.0

    def shadow(self, axis: Point) -> Point:
        """How far it reaches from (x, y), backward and forward along an axis."""
        across, up = axis
        reaches = [x * across + y * up for x, y in self.corners]
        return min(reaches) - self.radius, max(reaches) + self.radius

    def bounds(self) -> tuple[float, float, float, float]:
        """Its left, bottom, right and top."""
        (left, right), (bottom, top) = self.shadow(UPRIGHT[0]), self.shadow(UPRIGHT[1])
        return self.x + left, self.y + bottom, self.x + right, self.y + top


class Crossing(NamedTuple):
    """When two shapes overlap as one of them takes a step. The step lasts from time 0 to 1."""

    begins: float
    ends: float
    normal: Point
    """The direction in which the edge that is met first pushes back."""


def dot(a: Point, b: Point) -> float:
    return a[0] * b[0] + a[1] * b[1]


@lru_cache(maxsize=256)
def axes_at(angle: float) -> tuple[Point, Point]:
    """Where right and up point after a clockwise turn. Right angles come out exact."""
    quarters = round(angle / 90)
    radians = (angle - quarters * 90) * (pi / 180)
    x, y = cosine(radians), -sine(radians)
    for _ in range(quarters % 4):
        x, y = y, -x
    return (x, y), (-y, x)


def box_outline(x: float, y: float, w: float, h: float, axes: tuple[Point, Point]) -> Outline:
    right_x, right_y = axes[0][0] * w * 0.5, axes[0][1] * w * 0.5
    up_x, up_y = axes[1][0] * h * 0.5, axes[1][1] * h * 0.5
    corners = (
        (right_x + up_x, right_y + up_y),
        (right_x - up_x, right_y - up_y),
        (-right_x - up_x, -right_y - up_y),
        (up_x - right_x, up_y - right_y),
    )
    return Outline(x * 1.0, y * 1.0, corners, axes)


def square_outline_of(actor: Actor) -> Outline:
    """The actor's box, turned if it is a TurnedBox, and never rounded."""
    axes = axes_at(actor.angle) if isinstance(actor, TurnedBox) else UPRIGHT
    return box_outline(actor.x, actor.y, actor.w, actor.h, axes)


def outline_of(actor: Actor) -> Outline:
    across = rounding(actor)
    if not across:
        return square_outline_of(actor)
    core = box_outline(actor.x, actor.y, actor.w - across, actor.h - across, UPRIGHT)
    return core._replace(radius=across * 0.5)


def outline_of_solid(solid: Solid) -> Outline:
    left, right = solid.left, solid.right
    (bottom_left, top_left), (bottom_right, top_right) = solid.heights(left), solid.heights(right)
    corners = ((left, bottom_left), (right, bottom_right), (right, top_right), (left, top_left))
    rises = [rise for rise in (top_right - top_left, bottom_right - bottom_left) if rise]
    slopes = [_unit(-rise, right - left) for rise in rises]
    return Outline(0.0, 0.0, corners, (*UPRIGHT, *slopes))


def solids_of_block(block: Actor) -> list[Solid]:
    """A block as a map's solids: one for an upright box, and up to three for a turned one."""
    if not isinstance(block, TurnedBox):
        return [solid_of(block)]
    corners = square_outline_of(block).corners
    return list(solids_of([(block.x + x, block.y + y) for x, y in corners]))


def way_out(a: Actor, b: Actor) -> tuple[float, Point] | None:
    """How far, and which way, `b` must go to be clear of `a`. None if they do not touch."""
    first, second = outline_of(a), outline_of(b)
    apart = (second.x - first.x, second.y - first.y)
    shortest, way = inf, UPRIGHT[0]
    axes = (*first.axes, *second.axes, *_axes_to_ends(a, second), *_axes_to_ends(b, first))
    for axis in axes:
        (my_low, my_high), (their_low, their_high) = first.shadow(axis), second.shadow(axis)
        gap = dot(apart, axis)
        forward, backward = (my_high - their_low) - gap, (their_high - my_low) + gap
        if not (forward > 0.0 and backward > 0.0):
            return None
        if forward < shortest:
            shortest, way = forward, axis
        if backward < shortest:
            shortest, way = backward, (-axis[0], -axis[1])
    return shortest, way


def crossing(mover: Outline, step: Point, other: Outline, skin: float = 0.0) -> Crossing | None:
    """Where the whole line of a step crosses another shape. Neither shape may be rounded.

    Shapes that overlap by no more than `skin` count as apart.
    """
    apart = (mover.x - other.x, mover.y - other.y)
    begins, ends, normal = -inf, inf, UPRIGHT[1]
    for axis in (*other.axes, *mover.axes):
        (my_low, my_high), (their_low, their_high) = mover.shadow(axis), other.shadow(axis)
        low, high = their_low - my_high + skin, their_high - my_low - skin
        here, speed = dot(apart, axis), dot(step, axis)
        if speed == 0.0:
            if not low < here < high:
                return None
            continue
        near, far, sign = (low, high, -1.0) if speed > 0.0 else (high, low, 1.0)
        enters = (near - here) / speed
        if enters > begins:
            begins, normal = enters, (axis[0] * sign, axis[1] * sign)
        ends = min(ends, (far - here) / speed)
    return Crossing(begins, ends, normal) if begins < ends else None


def _axes_to_ends(box: Actor, rounded: Outline) -> Iterator[Point]:
    """The directions from the box's nearest corner to the centre of each round end."""
    if not rounded.radius:
        return
    corners = square_outline_of(box).corners
    for end_x, end_y in (rounded.corners[0], rounded.corners[2]):
        x, y = rounded.x - box.x + end_x, rounded.y - box.y + end_y
        nearest = min([(x - cx, y - cy) for cx, cy in corners], key=lambda gap: dot(gap, gap))
        if dot(nearest, nearest) > 0.0:
            yield _unit(*nearest)


def _unit(x: float, y: float) -> Point:
    length = sqrt(x * x + y * y)
    return x / length, y / length
