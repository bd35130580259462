"""What a loaded map holds, whichever kind of file it came from. The world has y up."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import floor
from typing import Any, Literal, NamedTuple, TypeAlias

from arcadekit.core.actors import Color, Picture
from arcadekit.core.errors import UserError, did_you_mean
from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.maps.solids import Point, Solid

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
    """What blocks, if it does. With none, a tile fills its cell and an object its box."""


@dataclass(frozen=True, slots=True)
class MapLayer:
    names: tuple[str, ...]
    """Those of the groups around it, then its own."""
    cells: Sequence[Sequence[TileOrObject | None]] = ()
    """Rows of tiles, the bottom one first."""
    objects: Sequence[TileOrObject] = ()
    object_sprites: Sequence[Sprite] = ()
    """Those of the objects, back to front."""
    offset: Point = (0, 0)
    is_scenery: bool = True
    overhang: float = 0
    """How far a tile's picture or shapes may reach beyond its cell."""
    alpha: float = 1
    tint: tuple[int, int, int, int] | None = None
    parallax: Point = (1, 1)
    repeats: tuple[bool, bool] = (False, False)
    """Whether an image layer repeats across, and up and down."""

    def tiles(
        self, cell: Point, box: Box, order: str = "right-down"
    ) -> Iterator[tuple[float, float, TileOrObject]]:
        """The bottom left corner and the tile of each cell in the box, row by row."""
        if not self.cells:
            return
        (w, h), (x, y), (left, bottom, right, top) = cell, self.offset, box
        columns = _span((left - x) / w, (right - x) / w, len(self.cells[0]))
        rows = _span((bottom - y) / h, (top - y) / h, len(self.cells))
        if "left" in order:
            columns = columns[::-1]
        for row in rows if "up" in order else reversed(rows):
            line = self.cells[row]
            for column in columns:
                if tile := line[column]:
                    yield x + column * w, y + row * h, tile


def _span(low: float, high: float, count: int) -> range:
    return range(floor(max(0, min(low, count))), floor(max(-1, min(high, count - 1))) + 1)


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
    """With the camera's middle here, every layer is where it was drawn."""

    @property
    def size(self) -> Point:
        return self.columns * self.tile_size[0], self.rows * self.tile_size[1]


def check_layer_names(source: str, names: Iterable[str], layers: Sequence[MapLayer]) -> None:
    known = dict.fromkeys(name for layer in layers for name in layer.names)
    for name in names:
        if name not in known:
            raise UserError(
                f"{source} has no layer {name!r}.{did_you_mean(name, known)} "
                f"Its layers: {', '.join(known)}."
            )
