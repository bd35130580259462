"""The geometry of a tile map: what is where, what is solid, and what is in sight."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from math import floor
from typing import Any, Literal, NamedTuple, TypeAlias

from arcadekit.core.actors import Actor, Color, Composite, Picture, Sight
from arcadekit.core.errors import UserError, did_you_mean
from arcadekit.maps.sliding import Sides, Solid, slide

Point: TypeAlias = tuple[float, float]
Firmness: TypeAlias = Literal["solid", "ledge"] | None


class MapObject(Actor):
    """An actor that a map placed: an object, a tile or a character of a text grid."""

    name: str = ""
    kind: str = ""
    """Its class in Tiled, or its character in a text grid."""
    properties: dict[str, Any]
    points: tuple[Point, ...] = ()
    """The corners of a polygon or polyline, in the world."""


class Piece(NamedTuple):
    """Something to draw, centred on (x, y) from the place of the thing that it shows."""

    x: float
    y: float
    w: float
    h: float
    image: Picture | None = None
    scale: Point = (1, 1)
    angle: float = 0
    color: Color | None = None


@dataclass(frozen=True, slots=True)
class Thing:
    """A tile, placed from the bottom left of each cell that holds it, or an object in the world."""

    box: Piece
    pieces: tuple[Piece, ...] = ()
    """What the scenery shows for it."""
    firmness: Firmness = None
    name: str = ""
    kind: str = ""
    properties: Mapping[str, Any] = field(default_factory=dict)
    points: tuple[Point, ...] = ()


@dataclass(frozen=True, slots=True)
class Plane:
    """One layer of a map."""

    names: tuple[str, ...]
    """Those of the groups around it, then its own."""
    cells: Sequence[Sequence[Thing | None]] = ()
    """Rows of tiles, the bottom one first."""
    objects: Sequence[Thing] = ()
    offset: Point = (0, 0)
    is_scenery: bool = True
    firmness: Firmness = None
    overhang: float = 0
    """How far a tile's picture may reach beyond its cell."""
    alpha: float = 1
    tint: Color | None = None

    def tiles(
        self, cell: Point, left: float, bottom: float, right: float, top: float
    ) -> Iterator[tuple[float, float, Thing]]:
        """The bottom left corner and the tile of each cell in the box, in reading order."""
        if not self.cells:
            return
        (w, h), (x, y) = cell, self.offset
        columns = _span((left - x) / w, (right - x) / w, len(self.cells[0]))
        for row in reversed(_span((bottom - y) / h, (top - y) / h, len(self.cells))):
            line = self.cells[row]
            for column in columns:
                if tile := line[column]:
                    yield x + column * w, y + row * h, tile

    def actor(self, piece: Piece, x: float, y: float) -> MapObject:
        return MapObject(
            x + piece.x, y + piece.y, piece.w, piece.h, image=piece.image, scale=piece.scale,
            angle=piece.angle, color=piece.color or self.tint, alpha=self.alpha,
        )  # fmt: skip


def _span(low: float, high: float, count: int) -> range:
    return range(floor(max(0, min(low, count))), floor(max(-1, min(high, count - 1))) + 1)


class Tiles:
    """A map. It never changes and makes new actors each time, so any number of runs can share it.

    The world's origin is the map's bottom left corner.
    """

    def __init__(
        self,
        source: str,
        grid: tuple[int, int],
        tile_size: Point,
        planes: Sequence[Plane],
        properties: Mapping[str, Any],
    ) -> None:
        self.columns, self.rows = grid
        self.tile_size = tile_size
        self.size = (self.columns * tile_size[0], self.rows * tile_size[1])
        """Width and height in game pixels, for `world_size`."""
        self.layers = tuple(plane.names[-1] for plane in planes)
        self._source, self._planes, self._properties = source, planes, properties
        self._firm_planes = [plane for plane in planes if _has_firm_tiles(plane)]
        self._firm_objects = [
            Solid.around(Actor(*thing.box[:4]), firmness == "ledge")._replace(actor=None)
            for plane in planes
            for thing in plane.objects
            if (firmness := thing.firmness or plane.firmness) and thing.box.w + thing.box.h
        ]

    @property
    def properties(self) -> dict[str, Any]:
        """A copy of the map's custom properties."""
        return deepcopy(dict(self._properties))

    def scenery(self, *layers: str) -> Actor:
        """A new actor that draws these layers or groups; by default, the visible tile and image
        layers. Spawn it at the depth you like."""
        known = [name for plane in self._planes for name in plane.names]
        check_layers(self._source, layers, known)
        planes = [
            plane
            for plane in self._planes
            if (any(name in plane.names for name in layers) if layers else plane.is_scenery)
        ]
        return _Scenery(planes, self.tile_size, self.size)

    def objects(self, name: str) -> list[MapObject]:
        """A new actor for each object or tile with this name, class or layer, in order."""
        found = []
        for plane, x, y, thing in self._things():
            if name in (thing.name, thing.kind) or name in plane.names:
                actor = plane.actor(thing.box, x, y)
                actor.name, actor.kind, actor.points = thing.name, thing.kind, thing.points
                actor.properties = deepcopy(dict(thing.properties))
                found.append(actor)
        return found

    def first(self, name: str) -> MapObject:
        """The first of `objects(name)`, for what a map must have, such as a start."""
        if found := self.objects(name):
            return found[0]
        known = {n: 0 for p, _, _, t in self._things() for n in (t.name, t.kind, *p.names) if n}
        raise UserError(f"{self._source} has no {name!r} in it.{did_you_mean(name, known)}")

    def is_solid(self, x: float, y: float) -> bool:
        """Whether a solid tile or a ledge covers this point. Outside the map, none does."""
        return any(
            solid.left <= x < solid.right and solid.bottom <= y < solid.top
            for solid in self._solids(x, y, x, y)
        )

    def collide(self, actor: Actor, blocks: Iterable[Actor] = ()) -> Sides:
        """Call it straight after `move()`. It takes back as much of the actor's move as went into
        or through something solid, and zeroes its speed that way. `blocks` are solid too."""
        extra = [Solid.around(block) for block in blocks if block is not actor]
        return slide(actor, lambda *box: (*self._solids(*box), *extra), min(self.tile_size) / 4)

    def _solids(self, *box: float) -> Iterator[Solid]:
        w, h = self.tile_size
        for plane in self._firm_planes:
            for x, y, tile in plane.tiles(self.tile_size, *box):
                if firmness := tile.firmness or plane.firmness:
                    yield Solid(x, y, x + w, y + h, firmness == "ledge")
        yield from self._firm_objects

    def _things(self) -> Iterator[tuple[Plane, float, float, Thing]]:
        for plane in self._planes:
            x, y = plane.offset
            for placed in plane.tiles(self.tile_size, x, y, x + self.size[0], y + self.size[1]):
                yield plane, *placed
            for thing in plane.objects:
                yield plane, 0, 0, thing


def check_layers(source: str, names: Iterable[str], known: Sequence[str]) -> None:
    for name in names:
        if name not in known:
            raise UserError(
                f"{source} has no layer {name!r}.{did_you_mean(name, known)} "
                f"Its layers: {', '.join(dict.fromkeys(known))}."
            )


def _has_firm_tiles(plane: Plane) -> bool:
    return any(tile and (plane.firmness or tile.firmness) for row in plane.cells for tile in row)


class _Scenery(Composite):
    """Makes actors for the tiles in sight only, and anew only once the sight leaves their area."""

    def __init__(self, planes: Sequence[Plane], cell: Point, size: Point) -> None:
        super().__init__(size[0] / 2, size[1] / 2, *size)
        self._planes, self._cell = planes, cell
        self._area: tuple[float, ...] = ()
        self._parts: list[Actor] = []

    def parts(self, sight: Sight) -> Sequence[Actor]:
        left, bottom, right, top, _ = sight
        if self.alpha <= 0:
            return ()
        w, h = (2 * side for side in self._cell)
        area = (left // w * w, bottom // h * h, (right // w + 1) * w, (top // h + 1) * h)
        if area != self._area:
            self._area = area
            self._parts = [actor for plane in self._planes for actor in self._show(plane, *area)]
        return self._parts

    def _show(
        self, plane: Plane, left: float, bottom: float, right: float, top: float
    ) -> Iterator[Actor]:
        far = plane.overhang
        for x, y, tile in plane.tiles(self._cell, left - far, bottom - far, right + far, top + far):
            for piece in tile.pieces:
                yield plane.actor(piece, x, y)
        for thing in plane.objects:
            for piece in thing.pieces:
                far = max(piece.w, piece.h)
                if left - far < piece.x < right + far and bottom - far < piece.y < top + far:
                    yield plane.actor(piece, 0, 0)
