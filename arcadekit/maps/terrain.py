"""Which of a map's tiles and objects are solid, looked up by place."""

from collections.abc import Iterator

from arcadekit.maps.layers import MapContents, MapLayer, grown
from arcadekit.maps.solids import Solid, SolidIndex


class Terrain:
    def __init__(self, contents: MapContents) -> None:
        self._cell = contents.tile_size
        objects = [
            shape.placed(0, 0, each.collision == "ledge")
            for layer in contents.layers
            for each in layer.objects
            if each.collision and each.box.w + each.box.h
            for shape in each.shapes or [Solid.around(*each.box[:4])]
        ]
        self._objects = SolidIndex(objects, 2 * max(self._cell))
        self._layers: list[tuple[MapLayer, float]] = []
        """Each layer that has solid tiles, and how far they may reach beyond their cells."""
        self.has_slopes = any(solid.corners for solid in objects)
        self.fills_cells = not objects
        """Whether every solid is exactly one cell."""
        for layer in contents.layers:
            tiles = {id(t): t for row in layer.cells for t in row if t and t.collision}
            shapes = [shape for tile in tiles.values() for shape in tile.shapes]
            if tiles:
                self._layers.append((layer, layer.overhang if shapes else 0))
                self.has_slopes |= any(shape.corners for shape in shapes)
                self.fills_cells &= not shapes and not any(layer.offset)

    def near(self, left: float, bottom: float, right: float, top: float) -> Iterator[Solid]:
        """At least the solids that reach into the box."""
        (w, h), box = self._cell, (left, bottom, right, top)
        for layer, reach in self._layers:
            for x, y, tile in layer.tiles(self._cell, grown(box, reach) if reach else box):
                if tile.collision:
                    is_ledge = tile.collision == "ledge"
                    if not tile.shapes:
                        yield Solid(x, y, x + w, y + h, is_ledge)
                    for shape in tile.shapes:
                        yield shape.placed(x, y, is_ledge)
        if self._objects:
            yield from self._objects.near(*box)

    def covers(self, x: float, y: float) -> bool:
        return any(solid.covers(x, y) for solid in self.near(x, y, x, y))

    def crosses(self, axis: int, low: float, high: float, at: float) -> bool:
        """Whether anything lies on the line from low to high along `axis`."""
        box = (at, low, at, high) if axis else (low, at, high, at)
        for solid in self.near(*box):
            near, far = (solid.left, solid.right) if axis else (solid.bottom, solid.top)
            span = solid.span(axis, at, at) if near <= at < far else None
            if span and span[0] < high and span[1] > low:
                return True
        return False
