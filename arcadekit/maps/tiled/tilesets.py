"""Tilesets: each tile's picture, animation, properties and collision shapes."""

from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from arcadekit.core.actors import Cutout
from arcadekit.core.errors import UserError
from arcadekit.core.kernel.solids import Point
from arcadekit.maps.layers import AnimationFrame, Sprite
from arcadekit.maps.tiled.files import beside
from arcadekit.maps.tiled.images import image_size
from arcadekit.maps.tiled.outlines import Outline, outline
from arcadekit.maps.tiled.values import Node, color, number

FLIP_ACROSS, FLIP_UPRIGHT, FLIP_DIAGONAL, ID_BITS = 1 << 31, 1 << 30, 1 << 29, (1 << 28) - 1


def whole_image(node: Node, folder: Path) -> Cutout:
    """The image of a tileset, a tile or an image layer."""
    path = beside(folder, node["image"])
    size = image_size(path, (int(node.get("imagewidth", 0)), int(node.get("imageheight", 0))))
    clear = color(node["transparentcolor"])[:3] if node.get("transparentcolor") else None
    return Cutout(path, (0, 0, *size), clear)


class Tileset:
    def __init__(self, node: Node, folder: Path) -> None:
        self._node, self._folder = node, folder
        tiles = node.get("tiles", [])
        if isinstance(tiles, dict) or "tileproperties" in node:  # JSON from before Tiled 1.2.
            extras, tiles = node.get("tileproperties", {}), dict(tiles)
            tiles = [
                tiles.get(key, {}) | {"id": key, "properties": extras.get(key)}
                for key in tiles | extras
            ]
        self.tiles: dict[int, Node] = {int(tile["id"]): tile for tile in tiles}
        self._sheet = whole_image(node, folder) if node.get("image") else None
        self._cutouts: dict[int, Cutout] = {}
        offset = node.get("tileoffset", {})
        self.offset = (number(offset, "x"), number(offset, "y"))
        self.fits_grid = node.get("tilerendersize") == "grid"
        self.keeps_aspect = node.get("fillmode") == "preserve-aspect-fit"

    @cached_property
    def anchor(self) -> Point:
        """The point of its picture at a tile object's x and y, as shares of width and height."""
        word = self._node.get("objectalignment", "unspecified").replace("unspecified", "bottomleft")
        across = 0 if "left" in word else 1 if "right" in word else 0.5
        return across, 0 if "top" in word else 1 if "bottom" in word else 0.5

    def cutout(self, index: int) -> Cutout:
        if index not in self._cutouts:
            self._cutouts[index] = self._cut(index)
        return self._cutouts[index]

    def _cut(self, index: int) -> Cutout:
        node, tile = self._node, self.tiles.get(index, {})
        lacking = UserError(f"it uses tile {index}, which the tileset {node.get('name')!r} lacks.")
        if tile.get("image"):
            image = whole_image(tile, self._folder)
            _, _, width, height = image.box
            left, top = int(tile.get("x", 0)), int(tile.get("y", 0))
            w, h = int(tile.get("width", width)), int(tile.get("height", height))
            if not (0 <= left < left + w <= width and 0 <= top < top + h <= height):
                raise UserError(f"tile {index} lies outside {image.sheet} ({width}x{height}).")
            return image._replace(box=(left, top, left + w, top + h))
        if self._sheet is None:
            raise lacking
        # As in Tiled, the image decides how many tiles there are, and `tilecount` does not.
        _, _, width, height = self._sheet.box
        w, h = int(node["tilewidth"]), int(node["tileheight"])
        margin, gap = int(node.get("margin", 0)), int(node.get("spacing", 0))
        row, column = divmod(index, max(1, (width - margin + gap) // (w + gap)))
        left, top = margin + column * (w + gap), margin + row * (h + gap)
        if not (0 <= left < left + w <= width and 0 <= top < top + h <= height):
            raise lacking
        return self._sheet._replace(box=(left, top, left + w, top + h))


class FlippedTile(NamedTuple):
    """A tile of a tileset, as one cell or object uses it."""

    tileset: Tileset
    id: int
    flips: int

    @property
    def node(self) -> Node:
        return self.tileset.tiles.get(self.id, {})

    @property
    def size(self) -> Point:
        left, top, right, bottom = self.tileset.cutout(self.id).box
        return right - left, bottom - top

    def stretch(self, size: Point) -> Point:
        """The scale at which it is drawn into a box of that size."""
        w, h = self.size
        across, upright = size[0] / w, size[1] / h
        return (min(across, upright),) * 2 if self.tileset.keeps_aspect else (across, upright)

    def sprite(self, size: Point, zoom: float) -> Sprite:
        """Its look in a box of that size. The caller gives it a place."""
        frames, time = [], 0
        for frame in self.node.get("animation", ()):
            time += max(0, int(frame["duration"]))
            tile = self._replace(id=int(frame["tileid"]))
            frames.append(AnimationFrame(time, *tile.look(size, zoom)))
        angle = 90 if self.flips & FLIP_DIAGONAL else 0
        animation = tuple(frames) if time else ()
        return Sprite(0, 0, 0, 0, *self.look(size, zoom), angle, None, animation)

    def look(self, size: Point, zoom: float) -> tuple[Cutout, Point]:
        across = -zoom if self.flips & FLIP_ACROSS else zoom
        upright = -zoom if self.flips & FLIP_UPRIGHT else zoom
        if self.flips & FLIP_DIAGONAL:
            # Swapping the axes is a mirror and then a quarter turn.
            across, upright = upright, -across
        x, y = self.stretch(size)
        return self.tileset.cutout(self.id), (across * x, upright * y)

    def outlines(self, size: Point) -> list[Outline]:
        """Its collision shapes, from the middle of its picture, with y down."""
        (w, h), (across, upright) = self.size, self.stretch(size)

        def move(x: float, y: float) -> Point:
            x, y = (x - w / 2) * across, (y - h / 2) * upright
            if self.flips & FLIP_DIAGONAL:
                x, y = y, x
            return -x if self.flips & FLIP_ACROSS else x, -y if self.flips & FLIP_UPRIGHT else y

        shapes = self.node.get("objectgroup", {}).get("objects", ())
        return [outline(shape).moved(move) for shape in shapes]


def find_tile(gid: int, tilesets: dict[int, Tileset]) -> FlippedTile:
    """`tilesets` is keyed by the number of each one's first tile."""
    first = max((first for first in tilesets if first <= gid & ID_BITS), default=None)
    if first is None:
        raise UserError(f"it uses tile {gid & ID_BITS}, which is in no tileset.")
    return FlippedTile(tilesets[first], (gid & ID_BITS) - first, gid & ~ID_BITS)
