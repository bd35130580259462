"""A level made of tiles: what is where, what is solid, and the ways through it."""

import re
from collections.abc import Iterable, Iterator
from copy import deepcopy
from pathlib import Path
from typing import Any, Self

from arcadekit.core.actors import Actor, centre
from arcadekit.core.errors import InputError, UserError, did_you_mean
from arcadekit.maps import walking
from arcadekit.maps.files import read_text
from arcadekit.maps.layers import MapContents, MapLayer, TileOrObject, check_layer_names
from arcadekit.maps.objects import MapObject, make_object
from arcadekit.maps.paths import Cells
from arcadekit.maps.scenery import Scenery
from arcadekit.maps.sliding import Sides, Slide
from arcadekit.maps.solids import Point
from arcadekit.maps.terrain import Terrain
from arcadekit.maps.text_maps import WALL, read_text_map

_TILED_SUFFIXES = (".tmx", ".tmj", ".json", ".xml", ".tsx", ".tsj")
_TILED_OPENING = re.compile(r'\s*(<\?xml|<map\s|\{\s*")')


class TileMap:
    """Load it once, at the top of a module. The world's origin is its bottom left corner.

    It never changes and makes new actors each time, so any number of runs can share it.
    """

    def __init__(self, source: str, contents: MapContents) -> None:
        self.columns, self.rows = contents.columns, contents.rows
        self.tile_size = contents.tile_size
        self.size = contents.size
        """Width and height in game pixels, for `world_size`."""
        self.layers = tuple(layer.names[-1] for layer in contents.layers)
        self._source, self._contents = source, contents
        self._terrain = Terrain(contents)
        self._cells = Cells(contents, self._terrain)

    @classmethod
    def load(
        cls,
        path: str | Path,
        *,
        tile: float | None = None,
        solid: Iterable[str] | None = None,
        walls: str | None = None,
        shapes: bool = False,
    ) -> Self:
        """Read a text grid or an orthogonal Tiled map.

        `tile` is a tile's width in game pixels; by default 32, or what the Tiled map says.
        `solid` names the solid characters of a grid, or the solid layers of a Tiled map.
        `walls` names a strip of 16 wall pieces in the order of `joins`, for a grid.
        With `shapes`, Tiled's collision shapes and polygons are solid as drawn, slopes included.
        """
        _check_tile(tile)
        path = Path(path)
        text = read_text(path)
        if path.suffix.lower() in _TILED_SUFFIXES or _TILED_OPENING.match(text):
            # Games with text maps need not load an XML parser.
            from arcadekit.maps.tiled.reader import read_tiled

            layers = None if solid is None else [solid] if isinstance(solid, str) else list(solid)
            return cls(str(path), read_tiled(path, text, tile, layers, shapes))
        if path.suffix.lower() == ".csv":
            raise UserError(f"{path}: a CSV export has no tileset. Save the map as TMX or JSON.")
        try:
            marks = WALL if solid is None else "".join(solid)
            return cls(str(path), read_text_map(text, tile or 32, marks, walls))
        except InputError as error:
            raise error.in_file(path) from None

    @classmethod
    def parse(
        cls, text: str, *, tile: float = 32, solid: str = WALL, walls: str | None = None
    ) -> Self:
        """Read a text grid from a string. Raises InputError, with the line and column."""
        _check_tile(tile)
        return cls("The map", read_text_map(text, tile, solid, walls))

    @property
    def properties(self) -> dict[str, Any]:
        """A copy of the map's custom properties."""
        return deepcopy(dict(self._contents.properties))

    def scenery(self, *layers: str) -> Actor:
        """A new actor that draws these layers or groups; by default, the visible tile and image
        layers. Spawn it at the depth you like."""
        check_layer_names(self._source, layers, self._contents.layers)
        shown = [
            layer
            for layer in self._contents.layers
            if (any(name in layer.names for name in layers) if layers else layer.is_scenery)
        ]
        return Scenery(self._contents, shown)

    def objects(self, name: str) -> list[MapObject]:
        """A new actor for each object or tile with this name, class or layer, in order."""
        return list(self._objects(name))

    def first(self, name: str) -> MapObject:
        """The first of `objects(name)`, for what a map must have, such as a start."""
        for actor in self._objects(name):
            return actor
        known = {
            word: None
            for layer, _, _, each in self._everything()
            for word in (each.name, each.kind, *layer.names)
            if word
        }
        raise UserError(f"{self._source} has no {name!r} in it.{did_you_mean(name, known)}")

    def cell_at(self, x: float, y: float) -> tuple[int, int]:
        """The (column, row) that holds a point. Row 0 is at the top, as in the file."""
        return int(x // self.tile_size[0]), self.rows - 1 - int(y // self.tile_size[1])

    def point_at(self, column: int, row: int) -> Point:
        """The centre of a cell."""
        w, h = self.tile_size
        return column * w + w / 2, (self.rows - 1 - row) * h + h / 2

    def is_solid(self, x: float, y: float) -> bool:
        """Whether something solid, or a ledge, covers this point."""
        return self._terrain.covers(x, y)

    def collide(
        self, actor: Actor, blocks: Iterable[Actor] = (), *, carry: bool = False, bounce: float = 0
    ) -> Sides:
        """Call it straight after `move()`. It takes back as much of the actor's move as went into
        or through something solid, and zeroes its speed that way.

        `blocks` are solid too, and push the actor when they move into it. With `carry`, the one
        that it stands on takes it along. With `bounce`, it rebounds with that share of its speed.
        """
        return Slide(actor, self._terrain, blocks, min(self.tile_size)).finish(carry, bounce)

    def path(self, start: Point, goal: Point) -> list[Point] | None:
        """The tile centres of a shortest four-way walk, after the start's and up to the goal's.

        It is None if there is no way. Any number of calls with one goal share one search.
        """
        return self._cells.path(start, goal)

    def walk(
        self,
        actor: Actor,
        speed: float,
        turn: Point | walking.Chooser = (0, 0),
        *,
        toward: Actor | Point | None = None,
    ) -> bool:
        """Move the actor `speed` pixels along the corridors, and say whether it moved.

        `turn` is a direction, which waits until it can be taken, or a function that picks one of
        the ways on at each junction. `toward` picks the way that is shortest to an actor or point.
        An open edge leads to the opposite one. The actor's `heading` is the way that it faces.
        """
        if toward is not None:
            turn = walking.toward(self._cells, actor, centre(toward))
        return walking.walk(self._cells, actor, speed, turn)

    def _objects(self, name: str) -> Iterator[MapObject]:
        for layer, x, y, each in self._everything():
            if name in (each.name, each.kind) or name in layer.names:
                actor = make_object(layer, each.box, x, y)
                actor.name, actor.kind, actor.points = each.name, each.kind, each.points
                actor.properties = deepcopy(dict(each.properties))
                yield actor

    def _everything(self) -> Iterator[tuple[MapLayer, float, float, TileOrObject]]:
        for layer in self._contents.layers:
            x, y = layer.offset
            for placed in layer.tiles(self.tile_size, (x, y, x + self.size[0], y + self.size[1])):
                yield layer, *placed
            for each in layer.objects:
                yield layer, 0, 0, each


def _check_tile(tile: float | None) -> None:
    if tile is not None and not tile > 0:
        raise ValueError(f"tile must be more than 0, not {tile}")
