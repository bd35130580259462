"""What a loaded map holds, whichever kind of file it came from. The world has y up."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

from arcadekit.core.actors import Color, Picture
from arcadekit.core.errors import UserError, did_you_mean
from arcadekit.core.kernel.solids import Point, Solid
from arcadekit.core.kernel.terrain import cells_between
from arcadekit.core.pad import TICKS_PER_SECOND

Box: TypeAlias = tuple[float, float, float, float]
"""Left, bottom, right and top."""
Collision: TypeAlias = Literal["solid", "ledge"] | None


class AnimationFrame(NamedTuple):
    ends: int
    """Milliseconds from the start of the loop."""
    image: Picture
    scale: Point


class Sprite(NamedTuple):
    """Something to draw, centred on (x, y) from the place of its tile or object."""

    x: float
    y: float
    w: float
    h: float
    image: Picture | None = None
    scale: Point = (1, 1)
    angle: float = 0
    color: Color | None = None
    animation: tuple[AnimationFrame, ...] = ()


def frame_at(animation: Sequence[AnimationFrame], tick: int) -> AnimationFrame:
    time = tick * 1000 // TICKS_PER_SECOND % animation[-1].ends
    return next(frame for frame in animation if time < frame.ends)


@dataclass(frozen=True, slots=True)
class TileOrObject:
    """A tile, placed from the bottom left of each cell that holds it, or an object in the world."""

    box: Sprite
    """The actor that `TileMap.objects` makes of it."""
    sprites: tuple[Sprite, ...] = ()
    """What the scenery shows for it."""
    collision: Collision = None
    name: str = ""
    kind: str = ""
    properties: Mapping[str, Any] = field(default_factory=dict)
    points: tuple[Point, ...] = ()
    shapes: tuple[Solid, ...] = ()
    """Its solid parts. If it is solid and has none, a tile fills its cell and an object its box."""

    def overhang(self, cell: Point) -> float:
        """How far a tile's picture or shapes reach beyond its cell."""
        (w, h), box = cell, self.box
        reaches = [abs(box.x - w / 2) + (box.w - w) / 2, abs(box.y - h / 2) + (box.h - h) / 2]
        reaches += [max(-s.left, -s.bottom, s.right - w, s.top - h) for s in self.shapes]
        return max(0.0, *reaches)


class Palette:
    """The tiles that `set_tile` can put in a Tiled layer, by class."""

    def __init__(self) -> None:
        self.tiles: dict[str, TileOrObject] = {}

    def add(self, tiles: Iterable[TileOrObject]) -> None:
        self.tiles |= {tile.kind: tile for tile in tiles}

    def tile(self, kind: str) -> TileOrObject | None:
        if kind not in self.tiles:
            raise UserError(
                f"The map uses no tile of the class {kind!r}.{did_you_mean(kind, self.tiles)} "
                "Give the tile a class in its tileset, and paint it somewhere. "
                "A hidden layer will do."
            )
        return self.tiles[kind]

    def joined(self, tile: TileOrObject, around: Sequence[TileOrObject | None]) -> TileOrObject:
        """The tile as it looks among its neighbours above, to the right, below and to the left."""
        return tile


@dataclass(frozen=True, slots=True)
class MapLayer:
    names: tuple[str, ...]
    """The names of the groups around it, then its own."""
    cells: Sequence[Sequence[TileOrObject | None]] = ()
    """Rows of tiles, the bottom one first."""
    objects: Sequence[TileOrObject] = ()
    object_sprites: Sequence[Sprite] = ()
    """The objects' sprites, back to front."""
    offset: Point = (0, 0)
    is_scenery: bool = True
    overhang: float = 0
    """How far a tile's picture or shapes may reach beyond its cell."""
    alpha: float = 1
    tint: tuple[int, int, int, int] | None = None
    parallax: Point = (1, 1)
    repeats: tuple[bool, bool] = (False, False)
    """Whether an image layer repeats across, and up and down."""
    palette: Palette = field(default_factory=Palette, compare=False)

    def reach(self, cell: Point) -> float:
        """The overhang, allowing for the tiles that a run may add."""
        return max([self.overhang, *(tile.overhang(cell) for tile in self.palette.tiles.values())])

    def cells_in(self, cell: Point, box: Box, order: str) -> Iterator[tuple[int, int]]:
        """The column and row of each cell in the box, in one of Tiled's render orders."""
        if not self.cells:
            return
        (w, h), (x, y), (left, bottom, right, top) = cell, self.offset, box
        columns = cells_between((left - x) / w, (right - x) / w, len(self.cells[0]))
        rows = cells_between((bottom - y) / h, (top - y) / h, len(self.cells))
        if "left" in order:
            columns = columns[::-1]
        for row in rows if "up" in order else reversed(rows):
            for column in columns:
                yield column, row


def grown(box: Box, by: float) -> Box:
    return box[0] - by, box[1] - by, box[2] + by, box[3] + by


class MapContents(NamedTuple):
    columns: int
    rows: int
    tile_size: Point
    layers: Sequence[MapLayer]
    properties: Mapping[str, Any]
    render_order: str = "right-down"
    parallax_origin: Point = (0, 0)
    """When the camera is centred here, no layer is shifted by parallax."""

    @property
    def size(self) -> Point:
        return self.columns * self.tile_size[0], self.rows * self.tile_size[1]

    def tile_key(self, layer: int, column: int, row: int) -> int:
        """The number that stands for one cell of one layer. Row 0 is at the bottom."""
        return (layer * self.rows + row) * self.columns + column

    def object_key(self, layer: int, number: int) -> int:
        """The number that stands for one object. It is negative, so it is no cell's."""
        return -1 - (number * len(self.layers) + layer)


def check_layer_names(source: str, names: Iterable[str], layers: Sequence[MapLayer]) -> None:
    known = dict.fromkeys(name for layer in layers for name in layer.names)
    for name in names:
        if name not in known:
            raise UserError(
                f"{source} has no layer {name!r}.{did_you_mean(name, known)} "
                f"Its layers: {', '.join(known)}."
            )
