"""Opens Tiled's files and hands their parts to pytiled-parser.

Its own `parse_map` checks no sizes, cannot say which file was at fault, and trips over things
that Tiled writes, such as an empty layer. So each part is checked and completed here first.
"""

import json
import zlib
from base64 import b64decode
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias
from xml.etree.ElementTree import Element, ParseError, fromstring

from pytiled_parser import Layer, Properties, Tileset
from pytiled_parser.parsers.json import layer as json_layer
from pytiled_parser.parsers.json import properties as json_properties
from pytiled_parser.parsers.json import tiled_object as json_object
from pytiled_parser.parsers.json import tileset as json_tileset
from pytiled_parser.parsers.tmx import layer as tmx_layer
from pytiled_parser.parsers.tmx import properties as tmx_properties
from pytiled_parser.parsers.tmx import tiled_object as tmx_object
from pytiled_parser.parsers.tmx import tileset as tmx_tileset
from pytiled_parser.tiled_object import TiledObject

from arcadekit.core.errors import UserError

MAX_BYTES = 16_000_000
MAX_CELLS = 2_000_000
ENCODING = "utf-8-sig"
Node: TypeAlias = Any
"""An XML element or a JSON object."""

_LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")
_OBJECT_DEFAULTS = {"id": 0, "x": 0, "y": 0, "width": 0, "height": 0, "rotation": 0, "name": ""}


@dataclass
class Template:
    object: TiledObject
    tileset: Tileset | None


@dataclass
class Document:
    """A parsed map. The paths of its tilesets' images are absolute."""

    grid: tuple[int, int]
    tile_size: tuple[int, int]
    is_infinite: bool
    tilesets: list[Tileset]
    layers: list[Layer]
    templates: dict[int, Template]
    """By the id of the object that uses each."""
    properties: Properties


def read_text(path: Path) -> str:
    try:
        if not path.is_file():
            cause = "it is not a file" if path.exists() else "there is no such file"
            raise UserError(f"{path}: {cause}.")
        if path.stat().st_size > MAX_BYTES:
            raise UserError(f"{path}: a map's file has at most {MAX_BYTES // 1_000_000} MB.")
        return path.read_text(encoding=ENCODING)
    except UnicodeDecodeError:
        raise UserError(f"{path}: it is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}.") from None


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turn what a bad file makes the parsers raise into a message that names it."""
    try:
        yield
    except UserError as error:
        named = str(error).startswith(str(path))
        raise UserError(str(error) if named else f"{path}: {error}") from None
    except KeyError as error:
        raise UserError(
            f"{path}: {error} is missing. If it is from an old version of Tiled, "
            "open and save it in a current one."
        ) from None
    except (ParseError, json.JSONDecodeError) as error:
        language = "XML" if isinstance(error, ParseError) else "JSON"
        raise UserError(f"{path}: it is not valid {language}: {error}.") from None
    except (
        ArithmeticError, AssertionError, AttributeError, EOFError, IndexError, OSError,
        RuntimeError, TypeError, ValueError, zlib.error,
    ) as error:  # fmt: skip
        raise UserError(f"{path}: it is damaged ({error}). Save it again in Tiled.") from None


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise UserError(f"a map has at most {MAX_CELLS:,} cells in all its layers, not {count:,}.")


def parse_map(path: Path, text: str) -> Document:
    root = _parse(text)
    facts, is_xml = _facts(root), isinstance(root, Element)
    kind = root.tag if is_xml else root.get("type", "tileset" if "tilecount" in root else "map")
    if kind == "tileset":
        raise UserError("it is a tileset, not a map. Load the map that uses it.")
    if kind != "map" or "orientation" not in facts:
        raise UserError("it is not a Tiled map.")
    if facts["orientation"] != "orthogonal":
        raise UserError(f"it is {facts['orientation']}, and only orthogonal maps can be loaded.")
    grid = (int(facts["width"]), int(facts["height"]))
    tile_size = (int(facts["tilewidth"]), int(facts["tileheight"]))
    is_infinite = bool(int(facts.get("infinite", 0)))
    if min(tile_size if is_infinite else grid + tile_size) < 1:
        raise UserError("the width and height of the map and of its tiles must be at least 1.")

    folder = path.parent
    _drop_blanks(root)
    layers = list(_all_layers(root))
    blocks = [block for layer in layers for block in _blocks(layer)]
    check_cells(sum(cells for _, _, cells in blocks))
    for data, block, cells in blocks:
        _check_block(data, block, cells)
    templates: dict[int, Template] = {}
    by_source: dict[str, Template] = {}
    for layer in layers:
        _complete_layer(layer)
        for node in _children(layer, "object"):
            _complete_object(node)
            if source := _facts(node).pop("template", None):
                by_source[source] = by_source.get(source) or _template(folder / source)
                templates[int(_facts(node)["id"])] = by_source[source]

    parse_layer: Any = tmx_layer.parse if is_xml else json_layer.parse
    return Document(
        grid,
        tile_size,
        is_infinite,
        [_tileset(node, folder) for node in _children(root, "tileset")],
        [parse_layer(node, ENCODING, folder) for node in _layers(root)],
        templates,
        tmx_properties.parse(next(root.iterfind("properties"), Element("")))
        if is_xml
        else json_properties.parse(root.get("properties", [])),
    )


def _parse(text: str) -> Node:
    if not text.strip():
        raise UserError("it is empty.")
    if text.lstrip().startswith("<"):
        return fromstring(text.lstrip())
    if not isinstance(root := json.loads(text), dict):
        raise UserError("it is not one of Tiled's files.")
    return root


def _facts(node: Node) -> dict[str, Any]:
    facts: dict[str, Any] = node.attrib if isinstance(node, Element) else node
    return facts


def _children(node: Node, tag: str) -> list[Node]:
    return node.findall(tag) if isinstance(node, Element) else node.get(tag + "s", [])


def _layers(node: Node) -> list[Node]:
    """The layers directly inside, less image layers that have no image yet."""
    if isinstance(node, Element):
        for layer in node.findall("imagelayer"):
            if layer.find("image[@source]") is None:
                node.remove(layer)
        return [child for child in node if child.tag in _LAYER_TAGS]
    node["layers"] = [layer for layer in node.get("layers", []) if layer.get("image") != ""]
    return _children(node, "layer")


def _all_layers(node: Node) -> Iterator[Node]:
    for layer in _layers(node):
        yield layer
        yield from _all_layers(layer)


def _blocks(layer: Node) -> Iterator[tuple[Node, Node, int]]:
    """For each chunk or whole layer of tiles: what names its encoding, itself, and its size."""
    data = layer.find("data") if isinstance(layer, Element) else layer
    if data is None:
        return
    chunks = _children(data, "chunk")
    if not chunks and isinstance(data, Element):
        if tiles := data.findall("tile"):
            data.text = ",".join(tile.get("gid", "0") for tile in tiles)
        if not (data.text or "").strip():
            layer.remove(data)
            return
    for block in chunks or ([data] if isinstance(data, Element) or "data" in data else []):
        size = _facts(block if chunks else layer)
        yield data, block, abs(int(size["width"]) * int(size["height"]))


def _check_block(data: Node, block: Node, cells: int) -> None:
    facts = _facts(data)
    compression = facts.setdefault("compression", "")
    if compression not in ("", "zlib", "gzip"):
        raise UserError(
            f"its tiles are compressed with {compression}. In Tiled's Map Properties, "
            "set Tile Layer Format to CSV or zlib, and save it again."
        )
    content: Any = block.text if isinstance(block, Element) else block["data"]
    if facts.get("encoding") == "base64":
        packed = b64decode(content)
        if compression:
            # Unpacking stops just past the stated size, whatever the data would swell to.
            packed = zlib.decompressobj(32 + zlib.MAX_WBITS).decompress(packed, 4 * cells + 4)
        count = len(packed) // 4
    else:
        facts.pop("encoding", None)
        count = content.count(",") + 1 if isinstance(content, str) else len(content)
    if count != cells:
        amount = "more" if count > cells else "fewer"
        raise UserError(f"a layer holds {amount} tiles than the {cells:,} that its size calls for.")


def _complete_layer(layer: Node) -> None:
    defaults = {"offsetx": 0, "offsety": 0, "name": "", "opacity": 1, "visible": 1}
    _fill(layer, defaults | {"draworder": "topdown"})


def _complete_object(node: Node) -> None:
    _fill(node, _OBJECT_DEFAULTS | {"visible": 1})


def _fill(node: Node, defaults: dict[str, Any]) -> None:
    for key, value in defaults.items():
        _facts(node).setdefault(key, value)


def _drop_blanks(node: Node) -> None:
    """A colour property that is not set is written as "", which the parser refuses."""
    if isinstance(node, Element):
        for blank in node.iterfind(".//property[@type='color'][@value='']"):
            blank.set("type", "string")
    elif isinstance(node, dict):
        if node.get("type") == "color" and node.get("value") == "":
            node["type"] = "string"
        for key, child in node.items():
            if key != "data":
                _drop_blanks(child)
    elif isinstance(node, list):
        for child in node:
            _drop_blanks(child)


def _tileset(node: Node, folder: Path) -> Tileset:
    first = int(_facts(node)["firstgid"])
    if not (source := _facts(node).get("source")):
        return _parse_tileset(node, first, folder)
    path = folder / source
    with _opening(path, "tileset") as root:
        return _parse_tileset(root, first, path.parent)


def _parse_tileset(node: Node, first: int, folder: Path) -> Tileset:
    # Terrain sets and the tiles' own shapes are not used, so they need not be readable.
    if isinstance(node, Element):
        for parent in (node, *node.findall("tile")):
            parent[:] = [child for child in parent if child.tag not in ("wangsets", "objectgroup")]
        for image in node.iter("image"):
            _fill(image, {"width": 0, "height": 0})
        return tmx_tileset.parse(node, first, ENCODING, folder)
    _fill(node, {"margin": 0, "spacing": 0})
    node.pop("wangsets", None)
    tiles = node.get("tiles", [])
    for tile in tiles.values() if isinstance(tiles, dict) else tiles:
        tile.pop("objectgroup", None)
    return json_tileset.parse(node, first, ENCODING, folder)


def _template(path: Path) -> Template:
    with _opening(path, "template") as root:
        is_xml = isinstance(root, Element)
        node, tileset = map(root.find if is_xml else root.get, ("object", "tileset"))
        _complete_object(node)
        parse: Any = tmx_object.parse if is_xml else json_object.parse
        return Template(
            parse(node, ENCODING), None if tileset is None else _tileset(tileset, path.parent)
        )


@contextmanager
def _opening(path: Path, role: str) -> Iterator[Node]:
    try:
        with blaming(path):
            root = _parse(read_text(path))
            _drop_blanks(root)
            yield root
    except UserError as error:
        raise UserError(f"its {role} cannot be loaded. {error}") from None
