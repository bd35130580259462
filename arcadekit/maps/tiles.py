"""A map's tiles and objects as one run has them: those that were loaded, and the run's changes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from arcadekit.core.kernel.terrain import Terrain
from arcadekit.maps.layers import Box, MapContents, MapLayer, Sprite, TileOrObject
from arcadekit.maps.terrain import shapes_of_tile, terrain_of

_AROUND = ((0, 1), (1, 0), (0, -1), (-1, 0))
"""Above, right, below and left, as `Palette.joined` takes them."""


class Placed(NamedTuple):
    key: int
    x: float
    y: float
    """With x, the point that its sprites are measured from."""
    each: TileOrObject


class Tiles:
    """Layers are given by their place in the map's list, and row 0 is at the bottom.

    All that a run changes is in two dicts, `changes` and the terrain's, and in `version`.
    """

    _snapshot_skips = ("contents", "terrain")

    def __init__(self, contents: MapContents, terrain: Terrain, is_copy: bool = False) -> None:
        self.contents, self.terrain, self.is_copy = contents, terrain, is_copy
        # The only part of the terrain that a snapshot has to save.
        self._terrain_changes = terrain.changes
        self.changes: dict[int, TileOrObject | None] = {}
        self.version = object()
        """Stands for this state of the tiles, as a key for caches. Each change makes a new one.

        A count would not do: after a run is put back to an earlier tick, another change would
        reach the same count with different tiles.
        """

    def copy(self) -> "Tiles":
        terrain = self.terrain._replace(changes=dict(self.terrain.changes))
        twin = Tiles(self.contents, terrain, is_copy=True)
        twin.changes.update(self.changes)
        twin.version = self.version
        return twin

    def cell_at(self, layer: int, x: float, y: float) -> tuple[int, int] | None:
        (left, bottom), (w, h) = self.contents.layers[layer].offset, self.contents.tile_size
        column, row = (x - left) // w, (y - bottom) // h
        return (int(column), int(row)) if self._is_inside(column, row) else None

    def tile(self, layer: int, column: int, row: int) -> TileOrObject | None:
        if not self._is_inside(column, row):
            return None
        loaded = self.contents.layers[layer].cells[row][column]
        return self.changes.get(self.contents.tile_key(layer, column, row), loaded)

    def put(self, layer: int, column: int, row: int, tile: TileOrObject | None) -> None:
        """Set a cell, and join it and its neighbours up with the walls around them."""
        palette = self.contents.layers[layer].palette
        if tile:
            tile = palette.joined(tile, self._around(layer, column, row))
        self._set(layer, column, row, tile)
        for (dx, dy), other in zip(_AROUND, self._around(layer, column, row), strict=True):
            if other:
                x, y = column + dx, row + dy
                self._set(layer, x, y, palette.joined(other, self._around(layer, x, y)))

    def remove(self, key: int) -> None:
        if key < 0:
            self._change(key, None)
        else:
            layer, cell = divmod(key, self.contents.columns * self.contents.rows)
            row, column = divmod(cell, self.contents.columns)
            self.put(layer, column, row, None)

    def in_box(self, index: int, box: Box, order: str = "right-down") -> Iterator[Placed]:
        """The tiles of one layer whose cells are in the box."""
        contents, layer = self.contents, self.contents.layers[index]
        (w, h), (x, y) = contents.tile_size, layer.offset
        first_key, columns = contents.tile_key(index, 0, 0), contents.columns
        for column, row in layer.cells_in((w, h), box, order):
            key = first_key + row * columns + column
            if tile := self.changes.get(key, layer.cells[row][column]):
                yield Placed(key, x + column * w, y + row * h, tile)

    def object_sprites(self, index: int) -> Sequence[Sprite]:
        """Those of one layer's objects that have not been removed, back to front."""
        layer = self.contents.layers[index]
        if not self.changes:
            return layer.object_sprites
        kept = {id(sprite) for placed in self._objects(index) for sprite in placed.each.sprites}
        return [sprite for sprite in layer.object_sprites if id(sprite) in kept]

    def everything(self) -> Iterator[tuple[MapLayer, Placed]]:
        width, height = self.contents.size
        for index, layer in enumerate(self.contents.layers):
            x, y = layer.offset
            for placed in self.in_box(index, (x, y, x + width, y + height)):
                yield layer, placed
            for placed in self._objects(index):
                yield layer, placed

    def _objects(self, index: int) -> Iterator[Placed]:
        for number, each in enumerate(self.contents.layers[index].objects):
            key = self.contents.object_key(index, number)
            if key not in self.changes:
                yield Placed(key, 0, 0, each)

    def _is_inside(self, column: float, row: float) -> bool:
        return 0 <= column < self.contents.columns and 0 <= row < self.contents.rows

    def _around(self, layer: int, column: int, row: int) -> list[TileOrObject | None]:
        return [self.tile(layer, column + dx, row + dy) for dx, dy in _AROUND]

    def _set(self, layer: int, column: int, row: int, tile: TileOrObject | None) -> None:
        if tile != self.tile(layer, column, row):
            self._change(self.contents.tile_key(layer, column, row), tile)

    def _change(self, key: int, tile: TileOrObject | None) -> None:
        self.changes[key] = tile
        self.terrain.changes[key] = shapes_of_tile(tile, self.contents.tile_size)
        self.version = object()


def tiles_of(contents: MapContents) -> Tiles:
    return Tiles(contents, terrain_of(contents))
