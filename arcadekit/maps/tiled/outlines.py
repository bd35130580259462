"""The corners of Tiled's objects, in its own pixels, which run down from the top left."""

from collections.abc import Callable
from math import radians
from typing import NamedTuple

from arcadekit.core.errors import UserError
from arcadekit.core.kernel.solids import Point, Solid, solids_of
from arcadekit.core.maths import cos, sin
from arcadekit.maps.tiled.values import Node, number

MAX_POINTS = 10_000
MAX_SOLID_POINTS = 500


class Outline(NamedTuple):
    points: list[Point]
    is_closed: bool = True

    def moved(self, move: Callable[[float, float], Point]) -> "Outline":
        return Outline([move(x, y) for x, y in self.points], self.is_closed)

    def solids(self) -> list[Solid]:
        if len(self.points) > MAX_SOLID_POINTS:
            raise UserError(f"a solid polygon has at most {MAX_SOLID_POINTS} corners.")
        return list(solids_of(self.points, self.is_closed))


def rectangle(left: float, top: float, w: float, h: float) -> Outline:
    return Outline([(left, top), (left + w, top), (left + w, top + h), (left, top + h)])


def polygon(node: Node) -> Outline | None:
    """A polygon's or polyline's points, measured from the object's x and y."""
    points = node.get("polygon") or node.get("polyline")
    if not points:
        return None
    if (points.count(",") if isinstance(points, str) else len(points)) > MAX_POINTS:
        raise UserError(f"a polygon or polyline has at most {MAX_POINTS:,} points.")
    if isinstance(points, str):
        points = [dict(zip("xy", pair.split(","), strict=True)) for pair in points.split()]
    return Outline([(number(p, "x"), number(p, "y")) for p in points], "polygon" in node)


def placing(node: Node) -> Callable[[float, float], Point]:
    """A function from a point in the object to one on the map, allowing for its rotation."""
    x, y, angle = number(node, "x"), number(node, "y"), radians(number(node, "rotation"))
    turn_x, turn_y = (cos(angle), sin(angle)) if angle else (1.0, 0.0)
    return lambda dx, dy: (x + dx * turn_x - dy * turn_y, y + dx * turn_y + dy * turn_x)


def outline(node: Node) -> Outline:
    """An ellipse counts as its box."""
    shape = polygon(node) or rectangle(0, 0, number(node, "width"), number(node, "height"))
    return shape.moved(placing(node))
