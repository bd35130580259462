"""A level made of tiles: what is where, what is solid, and the ways through it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any, Self

from arcadekit.core import kernel
from arcadekit.core.actors import Actor, Target, centre
from arcadekit.core.errors import InputError, UserError, did_you_mean
from arcadekit.core.kernel.sides import Sides
from arcadekit.core.kernel.solids import Point
from arcadekit.core.kernel.terrain import Origin, origin_of, set_origin
from arcadekit.maps import walking
from arcadekit.maps.files import read_text
from arcadekit.maps.layers import MapLayer, check_layer_names
from arcadekit.maps.objects import MapObject, make_object
from arcadekit.maps.paths import CellsCache
from arcadekit.maps.scenery import Scenery
from arcadekit.maps.text_maps import WALL, read_text_map
from arcadekit.maps.tiles import Tiles, tiles_of

_TILED_SUFFIXES = (".tmx", ".tmj", ".json", ".xml", ".tsx", ".tsj")
_TILED_OPENING = re.compile(r'\s*(<\?xml|<map\s|\{\s*")')


class TileMap:
    """Load it once, at the top of a module. The world's origin is its bottom left corner.

    A loaded map never changes, so any number of runs can share it. A run that digs or builds
    takes a `copy()` of its own.
    """

    _snapshot_skips = ("_contents", "_terrain", "_cells")

    def __init__(self, source: str, tiles: Tiles, cells: CellsCache | None = None) -> None:
        contents = tiles.contents
        self.columns, self.rows = contents.columns, contents.rows
        self.tile_size = contents.tile_size
        self.size = contents.size
        """Width and height in game pixels, for `world_size`."""
        self.layers = tuple(layer.names[-1] for layer in contents.layers)
        self._source, self._contents = source, contents
        self._tiles, self._terrain = tiles, tiles.terrain
        self._cells = cells or CellsCache()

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
            return cls(str(path), tiles_of(read_tiled(path, text, tile, layers, shapes)))
        if path.suffix.lower() == ".csv":
            raise UserError(f"{path}: a CSV export has no tileset. Save the map as TMX or JSON.")
        try:
            marks = WALL if solid is None else "".join(solid)
            return cls(str(path), tiles_of(read_text_map(text, tile or 32, marks, walls)))
        except InputError as error:
            raise error.in_file(path) from None

    @classmethod
    def parse(
        cls, text: str, *, tile: float = 32, solid: str = WALL, walls: str | None = None
    ) -> Self:
        """Read a text grid from a string. Raises InputError, with the line and column."""
        _check_tile(tile)
        return cls("The map", tiles_of(read_text_map(text, tile, solid, walls)))

    @property
    def properties(self) -> dict[str, Any]:
        """A copy of the map's custom properties."""
        return deepcopy(dict(self._contents.properties))

    def scenery(self, *layers: str) -> Actor:
        """A new actor that draws these layers or groups; by default, the visible tile and image
        layers. Spawn it at the depth you like."""
        check_layer_names(self._source, layers, self._contents.layers)
        shown = [
            index
            for index, layer in enumerate(self._contents.layers)
            if (any(name in layer.names for name in layers) if layers else layer.is_scenery)
        ]
        return Scenery(self._tiles, shown)

    def objects(self, name: str) -> list[MapObject]:
        """A new actor for each object or tile with this name, class or layer, in order."""
        return list(self._objects(name))

    def first(self, name: str) -> MapObject:
        """The first of `objects(name)`, for what a map must have, such as a start."""
        for actor in self._objects(name):
            return actor
        known = {
            word: None
            for layer, (*_, each) in self._tiles.everything()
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

    def copy(self) -> Self:
        """A map whose tiles can be changed. Make it in `setup`, so that each run has its own.

        A copy stores only its changes, so it is cheap however large the map is.
        """
        return type(self)(self._source, self._tiles.copy(), self._cells)

    def tile_at(self, x: float, y: float, *, layer: str | None = None) -> str | None:
        """The grid character or the Tiled class of the tile at a point. None is an empty cell."""
        index = self._tile_layer(layer)
        cell = self._tiles.cell_at(index, x, y)
        tile = self._tiles.tile(index, *cell) if cell else None
        return tile.kind if tile else None

    def set_tile(self, x: float, y: float, kind: str | None, *, layer: str | None = None) -> None:
        """Put the tile with this grid character or Tiled class at a point. None empties the cell.

        It does nothing outside the map. Only a `copy()` can be changed.
        """
        self._check_is_copy("set_tile")
        index = self._tile_layer(layer)
        tile = None if kind is None else self._contents.layers[index].palette.tile(kind)
        if cell := self._tiles.cell_at(index, x, y):
            self._tiles.put(index, *cell, tile)

    def remove(self, actor: MapObject) -> None:
        """Take out of a `copy()` the tile or object that `objects` made this actor from."""
        self._check_is_copy("remove")
        origin = origin_of(actor)
        if origin is None or origin.map_identity is not self._terrain.map_identity:
            raise UserError(f"remove() takes one of this map's objects(), and {actor!r} is not.")
        self._tiles.remove(origin.key)

    def is_solid(self, x: float, y: float) -> bool:
        """Whether something solid, or a ledge, covers this point."""
        return kernel.is_solid(self._terrain, x, y)

    def can_see(self, a: Target, b: Target, blocks: Iterable[Actor] = ()) -> bool:
        """Whether the straight line between two actors' centres, or two points, is clear.

        Walls and `blocks` hide what is behind them. Ledges do not.
        """
        return kernel.can_see(self._terrain, a, b, [*blocks])

    def collide(
        self,
        actor: Actor,
        blocks: Iterable[Actor] = (),
        *,
        carry: bool = False,
        bounce: float = 0,
        drop: bool = False,
        nudge: float = 0,
    ) -> Sides:
        """Call it after `move()`. It takes back as much of the actor's move as went into or
        through something solid, and zeroes its speed that way.

        `blocks` are solid too, and push the actor when they move into it. With `carry`, the one
        that it stands on takes it along. With `bounce`, it rebounds with that share of its speed.
        With `drop`, it falls through ledges. With `nudge`, it steps aside by up to that many
        pixels to get round a corner.
        """
        return kernel.collide(self._terrain, actor, [*blocks], carry, bounce, drop, nudge)

    def path(self, start: Target, goal: Target, blocks: Iterable[Actor] = ()) -> list[Point] | None:
        """The tile centres of a shortest four-way walk, after the start's and up to the goal's.

        It is None if there is no way. It goes round `blocks`, apart from `start` and `goal`
        themselves. Any number of calls with one goal and the same blocks share one search.
        """
        others = [block for block in blocks if block is not start and block is not goal]
        return self._cells.of(self._tiles, others).path(centre(start), centre(goal))

    def walk(
        self,
        actor: Actor,
        speed: float,
        turn: Point | walking.Chooser = (0, 0),
        *,
        toward: Actor | Point | None = None,
        blocks: Iterable[Actor] = (),
    ) -> bool:
        """Move the actor `speed` pixels along the corridors, and say whether it moved.

        `turn` is a direction, which waits until it can be taken, or a function that picks one of
        the ways on at each junction. `toward` picks the way that is shortest to an actor or point.
        An open edge leads to the opposite one. The actor's `heading` is the way that it faces.
        `blocks` close the corridors that they stand in.
        """
        others = [block for block in blocks if block is not actor and block is not toward]
        cells = self._cells.of(self._tiles, others)
        if toward is not None:
            turn = walking.toward(cells, actor, centre(toward))
        return walking.walk(cells, actor, speed, turn)

    def _objects(self, name: str) -> Iterator[MapObject]:
        for layer, (key, x, y, each) in self._tiles.everything():
            if name in (each.name, each.kind) or name in layer.names:
                actor = make_object(layer, each.box, x, y)
                actor.name, actor.kind, actor.points = each.name, each.kind, each.points
                actor.properties = deepcopy(dict(each.properties))
                is_solid, is_ledge = each.collision is not None, each.collision == "ledge"
                set_origin(actor, Origin(self._terrain.map_identity, key, is_solid, is_ledge))
                yield actor

    def _tile_layer(self, name: str | None) -> int:
        layers = {
            layer.names[-1]: i for i, layer in enumerate(self._contents.layers) if layer.cells
        }
        if name is None and len(layers) == 1:
            (name,) = layers
        if name not in layers:
            cause = "needs layer= to say which" if name is None else f"has no tile layer {name!r}"
            raise UserError(f"{self._source} {cause}. Its tile layers: {', '.join(layers)}.")
        return layers[name]

    def _check_is_copy(self, method: str) -> None:
        if not self._tiles.is_copy:
            raise UserError(
                f"{method}() would change a map that every run shares. "
                "In setup, write `self.level = LEVEL.copy()`, and use that copy throughout."
            )


def layers_of(tile_map: TileMap) -> Sequence[MapLayer]:
    """As they were loaded, without any run's changes."""
    return tile_map._contents.layers  # noqa: SLF001


def version_of(tile_map: TileMap) -> object:
    """A token that is replaced whenever a tile changes."""
    return tile_map._tiles.version  # noqa: SLF001


def _check_tile(tile: float | None) -> None:
    if tile is not None and not tile > 0:
        raise ValueError(f"tile must be more than 0, not {tile}")
