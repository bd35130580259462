"""Turns a Tiled map into planes of tiles and objects, in a world with y up."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import radians
from pathlib import Path
from typing import Any, NamedTuple

import pytiled_parser as tiled
from PIL import Image
from pytiled_parser.tiled_object import TiledObject

from arcadekit.core.actors import Cutout
from arcadekit.core.errors import UserError
from arcadekit.core.maths import cos, sin
from arcadekit.maps.tiled_files import Document, blaming, check_cells, parse_map
from arcadekit.maps.tiles import Firmness, Piece, Plane, Point, Thing, check_layers

SOLID_NAMES = ("solid", "solids", "wall", "walls", "platforms", "collision", "collisions")
MAX_IMAGE_SIDE = 8192
_FLIP_ACROSS, _FLIP_UPRIGHT, _FLIP_DIAGONAL, _ID_BITS = 1 << 31, 1 << 30, 1 << 29, (1 << 28) - 1


class Contents(NamedTuple):
    grid: tuple[int, int]
    tile_size: Point
    planes: list[Plane]
    properties: dict[str, Any]


def read_tiled(path: Path, text: str, tile: float | None, solid: Iterable[str] | None) -> Contents:
    with blaming(path):
        document = parse_map(path, text)
        builder = _Builder(document, path.parent, tile)
        planes = list(builder.planes(document.layers, Plane(())))
    if solid is None:
        solid = [name for plane in planes for name in plane.names if name.lower() in SOLID_NAMES]
    else:
        solid = list(solid)
        check_layers(str(path), solid, [name for plane in planes for name in plane.names])
    planes = [plane if set(solid).isdisjoint(plane.names) else _solid(plane) for plane in planes]
    return Contents(builder.grid, builder.cell, planes, document.properties)


def _solid(plane: Plane) -> Plane:
    return replace(plane, firmness=plane.firmness or "solid")


class _Builder:
    def __init__(self, document: Document, folder: Path, tile: float | None) -> None:
        self._document, self._folder = document, folder
        width, height = document.tile_size
        self._zoom = (tile or width) / width
        self.cell = (tile or width, height * self._zoom)
        self._image_sizes: dict[Path, tuple[int, int]] = {}
        for tileset in document.tilesets:
            if tileset.image:
                self._image_size(tileset.image)

        layers = list(_tile_layers(document.layers))
        self._corner, self.grid = (0, 0), document.grid
        if document.is_infinite and (extent := _extent(layers)):
            left, top, right, bottom = extent
            self._corner, self.grid = (left, top), (right - left, bottom - top)
        check_cells(self.grid[0] * self.grid[1] * max(1, len(layers)))

    def planes(self, layers: Iterable[tiled.Layer], group: Plane) -> Iterator[Plane]:
        """A plane for each layer. Offsets, opacity and the like pass down from its groups."""
        for layer in layers:
            (x, y), tint = group.offset, layer.tint_color
            plane = Plane(
                (*group.names, str(layer.name)),
                offset=(x + layer.offset.x * self._zoom, y - layer.offset.y * self._zoom),
                is_scenery=group.is_scenery and bool(layer.visible),
                firmness=_firmness(layer.properties) or group.firmness,
                alpha=group.alpha * layer.opacity,
                tint=(tint.red, tint.green, tint.blue, tint.alpha) if tint else group.tint,
            )
            if isinstance(layer, tiled.LayerGroup):
                yield from self.planes(layer.layers or (), plane)
            elif isinstance(layer, tiled.TileLayer):
                yield self._with_tiles(plane, layer)
            elif isinstance(layer, tiled.ObjectLayer):
                objects = [self._object(each, plane.offset) for each in layer.tiled_objects]
                yield replace(plane, objects=objects, is_scenery=False)
            elif isinstance(layer, tiled.ImageLayer):
                yield replace(plane, objects=[self._image(layer, plane.offset)])

    def _with_tiles(self, plane: Plane, layer: tiled.TileLayer) -> Plane:
        columns, rows = self.grid
        cells: list[list[Thing | None]] = [[None] * columns for _ in range(rows)]
        tiles: dict[int, Thing] = {}
        for column, row, gid in _filled_cells(layer):
            column, row = column - self._corner[0], row - self._corner[1]
            if column < columns and row < rows:
                if gid not in tiles:
                    tiles[gid] = self._tile(gid, self._document.tilesets)
                cells[-1 - row][column] = tiles[gid]
        (w, h), boxes = self.cell, [tile.box for tile in tiles.values()]
        reaches = [
            max(abs(b.x - w / 2) + (b.w - w) / 2, abs(b.y - h / 2) + (b.h - h) / 2) for b in boxes
        ]
        return replace(plane, cells=cells, overhang=max([0, *reaches]))

    def _tile(self, gid: int, tilesets: Sequence[tiled.Tileset]) -> Thing:
        tileset = _owner(gid, tilesets)
        index = (gid & _ID_BITS) - tileset.firstgid
        extras = (tileset.tiles or {}).get(index) or tiled.Tile(id=index)
        image = self._cutout(tileset, extras)
        left, top, right, bottom = image.box
        zoom = scale = self._zoom
        if tileset.tile_render_size == "grid":
            scale = min(self.cell[0] / (right - left), self.cell[1] / (bottom - top))
        w, h = (right - left) * scale, (bottom - top) * scale
        across = -scale if gid & _FLIP_ACROSS else scale
        upright = -scale if gid & _FLIP_UPRIGHT else scale
        angle = 0
        if gid & _FLIP_DIAGONAL:
            # Swapping the axes is a mirror and then a quarter turn.
            w, h, across, upright, angle = h, w, upright, -across, 90
        dx, dy = tileset.tile_offset or (0, 0)
        piece = Piece(w / 2 + dx * zoom, h / 2 - dy * zoom, w, h, image, (across, upright), angle)
        properties = extras.properties or {}
        kind = extras.class_ or ""
        return Thing(piece, (piece,), _firmness(properties), kind=kind, properties=properties)

    def _cutout(self, tileset: tiled.Tileset, tile: tiled.Tile) -> Cutout:
        if path := tile.image:
            width, height = self._image_size(path)
            left, top, w, h = tile.x, tile.y, tile.width or width, tile.height or height
            if (w, h) == (tile.image_width, tile.image_height):
                w, h = width, height
        elif (path := tileset.image) and tile.id < tileset.tile_count:
            width, height = self._image_size(path)
            w, h, gap = tileset.tile_width, tileset.tile_height, tileset.spacing
            row, column = divmod(tile.id, max(1, (width - tileset.margin + gap) // (w + gap)))
            left, top = tileset.margin + column * (w + gap), tileset.margin + row * (h + gap)
        else:
            raise UserError(f"it uses tile {tile.id}, which the tileset {tileset.name!r} lacks.")
        if not (0 <= left < left + w <= width and 0 <= top < top + h <= height):
            raise UserError(f"tile {tile.id} lies outside the image {path} ({width}x{height}).")
        return Cutout(path, (left, top, left + w, top + h), _rgb(tileset.transparent_color))

    def _image_size(self, path: Path) -> tuple[int, int]:
        if path not in self._image_sizes:
            if not path.is_file():
                raise UserError(f"its image {path} is missing.")
            try:
                with Image.open(path, formats=("PNG", "GIF", "JPEG", "BMP", "WEBP")) as image:
                    self._image_sizes[path] = image.size
            except (OSError, Image.DecompressionBombError) as error:
                raise UserError(f"its image {path} cannot be read: {error}.") from None
            if max(self._image_sizes[path]) > MAX_IMAGE_SIDE:
                raise UserError(f"its image {path} is over {MAX_IMAGE_SIDE} pixels on a side.")
        return self._image_sizes[path]

    def _image(self, layer: tiled.ImageLayer, offset: Point) -> Thing:
        path = (self._folder / layer.image).resolve()
        w, h = self._image_size(path)
        image, zoom = Cutout(path, (0, 0, w, h), _rgb(layer.transparent_color)), self._zoom
        piece = Piece(*self._place(w / 2, h / 2, offset), w * zoom, h * zoom, image, (zoom, zoom))
        return Thing(piece, (piece,))

    def _object(self, own: TiledObject, offset: Point) -> Thing:
        template = self._document.templates.get(own.id)
        base = template.object if template else own
        w, h = own.size if any(own.size) else base.size
        angle = own.rotation or base.rotation
        tile, left, top = Thing(Piece(0, 0, 0, 0)), 0.0, 0.0
        gid, tilesets = getattr(own, "gid", 0), self._document.tilesets
        if template and template.tileset and not gid:
            gid, tilesets = getattr(base, "gid", 0), [template.tileset]
        zoom, scale = self._zoom, (1.0, 1.0)
        if gid:
            tile, tileset = self._tile(gid & ~_FLIP_DIAGONAL, tilesets), _owner(gid, tilesets)
            look = tile.box
            w, h = w or look.w / zoom, h or look.h / zoom
            scale = (look.scale[0] * w * zoom / look.w, look.scale[1] * h * zoom / look.h)
            (across, down), (dx, dy) = _anchor(tileset.alignment), tileset.tile_offset or (0, 0)
            left, top = dx - across * w, dy - down * h

        turn_x, turn_y = cos(radians(angle)), sin(radians(angle))

        def place(dx: float, dy: float) -> Point:
            x, y = own.coordinates
            return self._place(x + dx * turn_x - dy * turn_y, y + dx * turn_y + dy * turn_x, offset)

        points = tuple(place(*p) for p in getattr(own, "points", getattr(base, "points", ())))
        corners = points or [place(x, y) for x in (left, left + w) for y in (top, top + h)]
        xs, ys = zip(*corners, strict=True)
        box = Piece(
            (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, max(xs) - min(xs), max(ys) - min(ys),
            tile.box.image, scale, angle if gid else 0,
        )  # fmt: skip
        properties = {**tile.properties, **base.properties, **own.properties}
        return Thing(
            box,
            (box,) if gid and own.visible else (),
            _firmness(properties),
            own.name or base.name,
            own.class_ or base.class_ or tile.kind,
            properties,
            points,
        )

    def _place(self, x: float, y: float, offset: Point) -> Point:
        """From Tiled's pixels, which run down from the top left, to the world."""
        (w, h), (left, top) = self.cell, self._corner
        return (
            x * self._zoom - left * w + offset[0],
            (top + self.grid[1]) * h - y * self._zoom + offset[1],
        )


def _owner(gid: int, tilesets: Sequence[tiled.Tileset]) -> tiled.Tileset:
    earlier = [tileset for tileset in tilesets if tileset.firstgid <= gid & _ID_BITS]
    if not earlier:
        raise UserError(f"it uses tile {gid & _ID_BITS}, which is in no tileset.")
    return max(earlier, key=lambda tileset: tileset.firstgid)


def _anchor(alignment: str | None) -> Point:
    """Where a tile object's position lies in its picture, as shares of the width and height."""
    word = "bottomleft" if alignment in (None, "unspecified") else str(alignment)
    across = 0 if "left" in word else 1 if "right" in word else 0.5
    return across, 0 if "top" in word else 1 if "bottom" in word else 0.5


def _firmness(properties: tiled.Properties | None) -> Firmness:
    marks = {name.lower() for name, value in (properties or {}).items() if value in (True, "true")}
    return "ledge" if "ledge" in marks else "solid" if "solid" in marks else None


def _rgb(color: tiled.Color | None) -> tuple[int, int, int] | None:
    return color and (color.red, color.green, color.blue)


def _tile_layers(layers: Iterable[tiled.Layer]) -> Iterator[tiled.TileLayer]:
    for layer in layers:
        if isinstance(layer, tiled.TileLayer):
            yield layer
        elif isinstance(layer, tiled.LayerGroup):
            yield from _tile_layers(layer.layers or ())


def _filled_cells(layer: tiled.TileLayer) -> Iterator[tuple[int, int, int]]:
    """The column, row and tile number of each cell that is not empty."""
    blocks = [(chunk.coordinates, chunk.data) for chunk in layer.chunks or ()]
    for (left, top), rows in blocks or [(tiled.OrderedPair(0, 0), layer.data or [])]:
        for row, gids in enumerate(rows, int(top)):
            for column, gid in enumerate(gids, int(left)):
                if gid & _ID_BITS:
                    yield column, row, gid


def _extent(layers: Iterable[tiled.TileLayer]) -> tuple[int, int, int, int] | None:
    """The left, top, right and bottom of an infinite map's tiles."""
    columns, rows = set(), set()
    for layer in layers:
        for column, row, _ in _filled_cells(layer):
            columns.add(column)
            rows.add(row)
    return (min(columns), min(rows), max(columns) + 1, max(rows) + 1) if rows else None
