"""A map's solids, in the form that both kernels read.

Each cell of each layer has a number, its key, and each object has a negative one.
The compiled kernel reads these tuples by position, so c/terrain.c lists their fields too.
"""

from collections.abc import Container
from math import floor, frexp, ldexp
from typing import NamedTuple, TypeAlias

from arcadekit.core.actors import Actor
from arcadekit.core.kernel.solids import Solid

Shapes: TypeAlias = tuple[Solid, ...]
SQUARES_PER_COLUMN = 2**24


class SolidLayer(NamedTuple):
    cells: list[Shapes]
    """Row by row from the bottom left. Shapes are measured from their cell's bottom left corner."""
    first_key: int
    x: float
    y: float
    overhang: float
    """How far a shape may reach beyond its cell."""


class ObjectGrid(NamedTuple):
    """The solid objects that fit in a square of `w` by `h`, filed by their bottom left corners."""

    squares: dict[int, list[tuple[int, Solid]]]
    """For each square's number, the key and the solid of all that is filed there."""
    w: float
    h: float


class Origin(NamedTuple):
    """Which tile or object of which map an actor was made from."""

    map_identity: object
    key: int
    is_solid: bool
    is_ledge: bool


class Terrain(NamedTuple):
    layers: tuple[SolidLayer, ...]
    object_grids: tuple[ObjectGrid, ...]
    changes: dict[int, Shapes]
    """The shapes that a run has put in place of the map's own, by key."""
    map_identity: object
    columns: int
    rows: int
    cell_w: float
    cell_h: float
    has_slopes: bool
    fills_cells: bool
    """Whether every solid is exactly one cell."""

    def near(
        self, left: float, bottom: float, right: float, top: float, left_out: Container[int] = ()
    ) -> list[Solid]:
        """At least the solids that reach into the box, less the map's own with keys `left_out`."""
        layers, grids, changes, _, columns, rows, w, h, _, _ = self
        found = []
        for cells, first_key, x, y, overhang in layers:
            across = cells_between((left - overhang - x) / w, (right + overhang - x) / w, columns)
            for row in cells_between((bottom - overhang - y) / h, (top + overhang - y) / h, rows):
                for column in across:
                    cell = row * columns + column
                    key = first_key + cell
                    shapes = changes[key] if key in changes else cells[cell]
                    if shapes and (key not in left_out or key in changes):
                        for shape in shapes:
                            found.append(shape.shifted(x + column * w, y + row * h))
        for grid in grids:
            for key, solid in _objects_near(grid, left, bottom, right, top):
                if key not in changes and key not in left_out:
                    found.append(solid)
        return found

    def keys_of(self, blocks: list[Actor]) -> list[int]:
        """The keys of the solids that these actors were made from, and now stand in for."""
        return [
            origin.key
            for block in blocks
            if (origin := block._map_origin)
            and origin.is_solid
            and origin.map_identity is self.map_identity
        ]


def origin_of(actor: Actor) -> Origin | None:
    origin: Origin | None = actor._map_origin
    return origin


def set_origin(actor: Actor, origin: Origin) -> None:
    actor._map_origin = origin


def is_ledge(block: Actor) -> bool:
    return block._map_origin is not None and block._map_origin.is_ledge


def solid_of(block: Actor) -> Solid:
    x, y, half_w, half_h = block.x, block.y, block.w / 2, block.h / 2
    return Solid(x - half_w, y - half_h, x + half_w, y + half_h, is_ledge(block), block)


def cells_between(low: float, high: float, count: int) -> range:
    """The cells from `low` to `high`, measured in cells, of a row that has `count` of them."""
    if 0 <= low <= high < count:
        return range(floor(low), floor(high) + 1)
    return range(floor(max(0, min(low, count))), floor(max(-1, min(high, count - 1))) + 1)


def file_objects(solids: list[tuple[int, Solid]], smallest: float) -> tuple[ObjectGrid, ...]:
    """Grids that find the solids near a box quickly, however many there are elsewhere."""
    grids: dict[tuple[float, float], ObjectGrid] = {}
    for key, solid in solids:
        w = _next_power_of_two(max(smallest, solid.right - solid.left))
        h = _next_power_of_two(max(smallest, solid.top - solid.bottom))
        grid = grids.setdefault((w, h), ObjectGrid({}, w, h))
        square = floor(solid.left / w) * SQUARES_PER_COLUMN + floor(solid.bottom / h)
        grid.squares.setdefault(square, []).append((key, solid))
    return tuple(grids.values())


def _next_power_of_two(length: float) -> float:
    return ldexp(1, frexp(length)[1])


def _objects_near(
    grid: ObjectGrid, left: float, bottom: float, right: float, top: float
) -> list[tuple[int, Solid]]:
    squares, w, h = grid
    if not ((right - left) / w + 2) * ((top - bottom) / h + 2) < len(squares):
        return [entry for entries in squares.values() for entry in entries]
    # A solid that is filed one square to the left, or one below, can reach into the box.
    return [
        entry
        for column in range(floor(left / w) - 1, floor(right / w) + 1)
        for row in range(floor(bottom / h) - 1, floor(top / h) + 1)
        for entry in squares.get(column * SQUARES_PER_COLUMN + row, ())
    ]
