"""Turns Tiled's tiles, objects and images into those of a world with y up."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from arcadekit.core.errors import UserError
from arcadekit.core.kernel.solids import Point, Solid
from arcadekit.maps.layers import Collision, MapLayer, Sprite, TileOrObject
from arcadekit.maps.tiled import values
from arcadekit.maps.tiled.files import beside, opening
from arcadekit.maps.tiled.outlines import Outline, placing, polygon, rectangle
from arcadekit.maps.tiled.tilesets import FLIP_DIAGONAL, Tileset, find_tile, whole_image
from arcadekit.maps.tiled.values import Node, flag, number

MAX_DETAILS = 1_000_000


class Placer:
    def __init__(self, root: Node, folder: Path, tile: float | None, shapes: bool) -> None:
        self._folder, self._uses_shapes = folder, shapes
        self._grid_size = width, height = int(root["tilewidth"]), int(root["tileheight"])
        self.zoom = (tile or width) / width
        self.cell = (tile or width, height * self.zoom)
        self.corner = (0, 0)
        """The column and row, in Tiled, of the world's left and bottom edges."""
        self._tileset_files: dict[Path, Tileset] = {}
        self._templates: dict[str, tuple[Node, dict[int, Tileset]]] = {}
        self._tilesets = self._read_tilesets(root.get("tilesets", ()), folder)
        self._details = 0

    def to_world(self, x: float, y: float, offset: Point = (0, 0)) -> Point:
        (w, h), (left, bottom) = self.cell, self.corner
        return x * self.zoom - left * w + offset[0], bottom * h - y * self.zoom + offset[1]

    def tile(self, gid: int, inherited: Collision) -> TileOrObject:
        tile, zoom = find_tile(gid, self._tilesets), self.zoom
        size = self._grid_size if tile.tileset.fits_grid else tile.size
        w, h = (side * zoom for side in (size[::-1] if gid & FLIP_DIAGONAL else size))
        (dx, dy), (across, upright) = tile.tileset.offset, tile.stretch(size)
        x, y = w / 2 + dx * across * zoom, h / 2 - dy * upright * zoom
        sprite = tile.sprite(size, zoom)._replace(x=x, y=y, w=w, h=h)
        properties = values.properties(tile.node)
        collision = values.collision(properties) or inherited
        shapes = self._solids(
            shape.moved(lambda dx, dy: (x + dx * zoom, y - dy * zoom))
            for shape in (tile.outlines(size) if collision and self._uses_shapes else ())
        )
        kind = values.class_of(tile.node)
        self._count(len(properties) + len(sprite.animation))
        return TileOrObject(sprite, (sprite,), collision, "", kind, properties, (), shapes)

    def image(self, node: Node, offset: Point) -> TileOrObject:
        image, zoom = whole_image(node, self._folder), self.zoom
        _, _, w, h = image.box
        x, y = self.to_world(w / 2, h / 2, offset)
        sprite = Sprite(x, y, w * zoom, h * zoom, image, (zoom, zoom))
        return TileOrObject(sprite, (sprite,))

    def object(self, own: Node, layer: MapLayer, inherited: Collision) -> TileOrObject:
        base, tilesets = self._template(own["template"]) if "template" in own else ({}, {})
        node, turn = base | own, placing(base | own)
        w, h = number(node, "width"), number(node, "height")
        look, tile_node, inner = Sprite(0, 0, 0, 0), {}, []
        line = polygon(node)
        shape = line or rectangle(0, 0, w, h)
        if gid := int(node.get("gid", 0)) & ~FLIP_DIAGONAL:
            tile = find_tile(gid, self._tilesets if "gid" in own else tilesets)
            size = w, h = w or tile.size[0], h or tile.size[1]
            (across, down), (dx, dy) = tile.tileset.anchor, tile.tileset.offset
            stretch = tile.stretch(size)
            left, top = dx * stretch[0] - across * w, dy * stretch[1] - down * h
            shape, tile_node = rectangle(left, top, w, h), tile.node
            look = tile.sprite(size, self.zoom)._replace(angle=number(node, "rotation"))
            inner = [
                each.moved(lambda x, y: (left + w / 2 + x, top + h / 2 + y))
                for each in (tile.outlines(size) if self._uses_shapes else ())
            ]

        def place(x: float, y: float) -> Point:
            return self.to_world(*turn(x, y), layer.offset)

        shape = shape.moved(place)
        xs, ys = zip(*shape.points, strict=True)
        x, y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        box = Sprite(x, y, max(xs) - min(xs), max(ys) - min(ys), *look[4:])
        properties = values.properties(tile_node) | values.properties(base) | values.properties(own)
        self._count(len(properties) + len(look.animation) + len(xs) - 4)
        placed = TileOrObject(
            box,
            (box,) if gid and flag(node, "visible", True) else (),
            values.collision(properties) or inherited,
            str(own.get("name") or base.get("name", "")),
            values.class_of(own) or values.class_of(base) or values.class_of(tile_node),
            properties,
            tuple(shape.points) if line else (),
        )
        if placed.collision and self._uses_shapes:
            outlines = [each.moved(place) for each in inner] or [shape]
            return replace(placed, shapes=self._solids(outlines))
        return placed

    def _solids(self, outlines: Iterable[Outline]) -> tuple[Solid, ...]:
        solids: list[Solid] = []
        for outline in outlines:
            solids += (pieces := outline.solids())
            self._count(len(pieces))
        return tuple(solids)

    def _count(self, details: int) -> None:
        """Keep to MAX_DETAILS. By reusing templates and tiles, a small file can make very many."""
        self._details += details
        if self._details > MAX_DETAILS:
            raise UserError(
                f"a map's objects and tiles have at most {MAX_DETAILS:,} points, "
                "properties and animation frames in all."
            )

    def _template(self, source: str) -> tuple[Node, dict[int, Tileset]]:
        if source not in self._templates:
            path = beside(self._folder, source)
            with opening(path, "template") as root:
                tilesets = [root["tileset"]] if "tileset" in root else []
                self._templates[source] = root["object"], self._read_tilesets(tilesets, path.parent)
        return self._templates[source]

    def _read_tilesets(self, nodes: Iterable[Node], folder: Path) -> dict[int, Tileset]:
        return {int(node["firstgid"]): self._tileset(node, folder) for node in nodes}

    def _tileset(self, node: Node, folder: Path) -> Tileset:
        if not node.get("source"):
            return Tileset(node, folder)
        path = beside(folder, node["source"])
        if path not in self._tileset_files:
            with opening(path, "tileset") as root:
                self._tileset_files[path] = Tileset(root, path.parent)
        return self._tileset_files[path]
