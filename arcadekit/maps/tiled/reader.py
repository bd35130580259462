"""Reads a Tiled map, layer by layer."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from arcadekit.core.errors import UserError
from arcadekit.maps.layers import (
    Collision,
    MapContents,
    MapLayer,
    Palette,
    TileOrObject,
    check_layer_names,
)
from arcadekit.maps.tiled import values
from arcadekit.maps.tiled.cells import check_cells, count_cells, filled_cells
from arcadekit.maps.tiled.files import MAX_OBJECTS, blaming, parse
from arcadekit.maps.tiled.images import MAX_SIDE
from arcadekit.maps.tiled.placing import Placer
from arcadekit.maps.tiled.values import Node, flag, number

SOLID_NAMES = ("solid", "solids", "wall", "walls", "platforms", "collision", "collisions")
MAX_LAYERS = 10_000


def read_tiled(
    path: Path, text: str, tile: float | None, solid: list[str] | None, shapes: bool
) -> MapContents:
    with blaming(path):
        root = parse(text)
        _check_map(root)
        contents = _Reader(root, Placer(root, path.parent, tile, shapes), solid).contents()
    check_layer_names(str(path), solid or (), contents.layers)
    return contents


def _refuse_other_tools(root: Node) -> None:
    """LDtk and TexturePacker also write JSON, and each signs its files."""
    for key in ("__header__", "meta"):
        signature = root.get(key)
        app = str(signature.get("app")).lower() if isinstance(signature, dict) else ""
        if "ldtk" in app:
            raise UserError(
                "it is an LDtk file, and only Tiled's maps can be loaded. In LDtk's project "
                "settings, turn on the export of Tiled (TMX) files, and load one of those."
            )
        if "texturepacker" in app:
            raise UserError("it is a TexturePacker atlas of images, not a map.")


def _check_map(root: Node) -> None:
    _refuse_other_tools(root)
    kind = root.get("type", "tileset" if "tilecount" in root else "map")
    if kind == "tileset":
        raise UserError("it is a tileset, not a map. Load the map that uses it.")
    if kind != "map" or "orientation" not in root:
        raise UserError("it is not a Tiled map.")
    if root["orientation"] != "orthogonal":
        raise UserError(
            f"it is {root['orientation']!s:.20}, and only orthogonal maps can be loaded."
        )
    sizes = ["tilewidth", "tileheight", *(() if flag(root, "infinite") else ("width", "height"))]
    if min(int(root[key]) for key in sizes) < 1:
        raise UserError("the width and height of the map and of its tiles must be at least 1.")
    if max(int(root["tilewidth"]), int(root["tileheight"])) > MAX_SIDE:
        raise UserError(f"a tile has at most {MAX_SIDE} pixels on a side.")
    layers = list(_all_layers(root))
    if len(layers) > MAX_LAYERS:
        raise UserError(f"a map has at most {MAX_LAYERS:,} layers.")
    if (objects := sum(len(layer.get("objects", ())) for layer in layers)) > MAX_OBJECTS:
        raise UserError(f"a map has at most {MAX_OBJECTS:,} objects, not {objects:,}.")
    check_cells(sum(map(count_cells, layers)))


def _all_layers(parent: Node) -> Iterator[Node]:
    for layer in parent.get("layers", ()):
        yield layer
        yield from _all_layers(layer)


class _Reader:
    def __init__(self, root: Node, placer: Placer, solid: list[str] | None) -> None:
        self._root, self._placer, self._solid = root, placer, solid
        tile_layers = [layer for layer in _all_layers(root) if layer["type"] == "tilelayer"]
        left, top, right, bottom = 0, 0, int(root["width"]), int(root["height"])
        if flag(root, "infinite"):
            columns, rows = set(), set()
            for layer in tile_layers:
                for column, row, _ in filled_cells(layer):
                    columns.add(column)
                    rows.add(row)
            if rows:
                left, top, right, bottom = min(columns), min(rows), max(columns) + 1, max(rows) + 1
        self._columns, self._rows = right - left, bottom - top
        check_cells(self._columns * self._rows * max(1, len(tile_layers)))
        placer.corner = (left, bottom)
        self._gids: set[int] = set()
        """The numbers, flips included, of the tiles with a class that the map uses."""
        self._palettes: dict[Collision, Palette] = {}
        """A tile takes its layer's collision, so each kind of layer has a palette of its own."""

    def contents(self) -> MapContents:
        root, placer = self._root, self._placer
        layers = list(self._layers(root, MapLayer(()), None))
        for collision, palette in self._palettes.items():
            # Of several tiles with one class, the last wins. In this order, that is unflipped.
            palette.add(placer.tile(gid, collision) for gid in sorted(self._gids, reverse=True))
        return MapContents(
            self._columns,
            self._rows,
            placer.cell,
            layers,
            values.properties(root),
            str(root.get("renderorder", "right-down")),
            placer.to_world(number(root, "parallaxoriginx"), number(root, "parallaxoriginy")),
        )

    def _layers(self, parent: Node, group: MapLayer, inherited: Collision) -> Iterator[MapLayer]:
        for node in parent.get("layers", ()):
            layer, kind = self._within(group, node), node["type"]
            name = layer.names[-1]
            is_named = name.lower() in SOLID_NAMES if self._solid is None else name in self._solid
            collision = values.collision(values.properties(node)) or inherited
            collision = collision or ("solid" if is_named else None)
            if kind == "group":
                yield from self._layers(node, layer, collision)
            elif kind == "tilelayer":
                yield self._with_tiles(layer, node, collision)
            elif kind == "objectgroup":
                yield self._with_objects(layer, node, collision)
            elif kind == "imagelayer" and node.get("image"):
                yield self._with_image(layer, node, collision)

    def _within(self, group: MapLayer, node: Node) -> MapLayer:
        """Offsets add up from group to layer. Opacity, tint and parallax multiply."""
        # Before Tiled 0.15, an image layer's offset was its x and y.
        x, y = (number(node, key) if node["type"] == "imagelayer" else 0 for key in "xy")
        x, y, zoom = number(node, "offsetx", x), number(node, "offsety", y), self._placer.zoom
        tint = group.tint
        if node.get("tintcolor"):
            pairs = zip(values.color(node["tintcolor"]), tint or (255,) * 4, strict=True)
            red, green, blue, alpha = (round(own * outer / 255) for own, outer in pairs)
            tint = (red, green, blue, alpha)
        return MapLayer(
            (*group.names, str(node.get("name", ""))),
            offset=(group.offset[0] + x * zoom, group.offset[1] - y * zoom),
            is_scenery=group.is_scenery and flag(node, "visible", True),
            alpha=group.alpha * number(node, "opacity", 1),
            tint=tint,
            parallax=(
                group.parallax[0] * number(node, "parallaxx", 1),
                group.parallax[1] * number(node, "parallaxy", 1),
            ),
        )

    def _with_tiles(self, layer: MapLayer, node: Node, collision: Collision) -> MapLayer:
        (left, bottom), (w, h) = self._placer.corner, self._placer.cell
        cells: list[list[TileOrObject | None]] = [[None] * self._columns for _ in range(self._rows)]
        tiles: dict[int, TileOrObject] = {}
        for column, row, gid in filled_cells(node):
            column, row = column - left, bottom - 1 - row
            if 0 <= column < self._columns and 0 <= row < self._rows:
                if gid not in tiles:
                    tiles[gid] = self._placer.tile(gid, collision)
                cells[row][column] = tiles[gid]
        self._gids.update(gid for gid, tile in tiles.items() if tile.kind)
        palette = self._palettes.setdefault(collision, Palette())
        overhang = max([0.0, *(tile.overhang((w, h)) for tile in tiles.values())])
        return replace(layer, cells=cells, overhang=overhang, palette=palette)

    def _with_image(self, layer: MapLayer, node: Node, collision: Collision) -> MapLayer:
        image = replace(self._placer.image(node, layer.offset), collision=collision)
        repeats = (flag(node, "repeatx"), flag(node, "repeaty"))
        # Each copy is an actor, and a screenful of tiny ones would stall the game.
        if all(repeats) and image.box.w * image.box.h < 8 * 8:
            raise UserError(
                f"the layer {layer.names[-1]!r:.40} repeats both ways, "
                "so its image must be at least 8 by 8 game pixels."
            )
        return replace(layer, objects=[image], object_sprites=image.sprites, repeats=repeats)

    def _with_objects(self, layer: MapLayer, node: Node, collision: Collision) -> MapLayer:
        nodes = node.get("objects", [])
        objects = [self._placer.object(each, layer, collision) for each in nodes]
        order = list(range(len(nodes)))
        if node.get("draworder", "topdown") == "topdown":
            order.sort(key=lambda index: number(nodes[index], "y"))
        sprites = [sprite for index in order for sprite in objects[index].sprites]
        return replace(layer, objects=objects, object_sprites=sprites, is_scenery=False)
