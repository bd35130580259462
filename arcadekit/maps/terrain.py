"""Turns a map's solid tiles and objects into the terrain that the kernel reads."""

from arcadekit.core.kernel.solids import Point, Solid
from arcadekit.core.kernel.terrain import Shapes, SolidLayer, Terrain, file_objects
from arcadekit.maps.layers import MapContents, TileOrObject


def terrain_of(contents: MapContents) -> Terrain:
    cell = contents.tile_size
    objects = [
        (contents.object_key(index, number), solid)
        for index, layer in enumerate(contents.layers)
        for number, each in enumerate(layer.objects)
        for solid in _shapes_of_object(each)
    ]
    has_slopes = any(solid.corners for _, solid in objects)
    fills_cells = not objects
    layers = []
    for index, layer in enumerate(contents.layers):
        # The palette counts too, because a run may put any of its tiles in this layer.
        rows = (*layer.cells, layer.palette.tiles.values())
        tiles = {id(tile): tile for row in rows for tile in row if tile and tile.collision}
        if not tiles:
            continue
        shapes = {identity: shapes_of_tile(tile, cell) for identity, tile in tiles.items()}
        cells = [shapes.get(id(tile), ()) for row in layer.cells for tile in row]
        drawn = [shape for tile in tiles.values() for shape in tile.shapes]
        overhang = layer.reach(cell) if drawn else 0
        layers.append(SolidLayer(cells, contents.tile_key(index, 0, 0), *layer.offset, overhang))
        has_slopes |= any(shape.corners for shape in drawn)
        fills_cells &= not drawn and not any(layer.offset)
    return Terrain(
        layers=tuple(layers),
        object_grids=file_objects(objects, 2 * max(cell)),
        changes={},
        map_identity=object(),
        columns=contents.columns,
        rows=contents.rows,
        cell_w=cell[0],
        cell_h=cell[1],
        has_slopes=has_slopes,
        fills_cells=fills_cells,
    )


def shapes_of_tile(tile: TileOrObject | None, cell: Point) -> Shapes:
    return _shapes(tile, Solid(0.0, 0.0, *cell)) if tile else ()


def _shapes_of_object(each: TileOrObject) -> Shapes:
    x, y, w, h = each.box[:4]
    return _shapes(each, Solid(x - w / 2, y - h / 2, x + w / 2, y + h / 2)) if w + h else ()


def _shapes(each: TileOrObject, box: Solid) -> Shapes:
    if not each.collision:
        return ()
    is_ledge = each.collision == "ledge"
    return tuple(shape._replace(is_ledge=is_ledge) for shape in each.shapes or [box])
