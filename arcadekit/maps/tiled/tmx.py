"""Rewrites Tiled's XML in the shape of its JSON, so that one reader serves both.

Numbers, tile data and a polygon's points stay text, until their amount has been checked.
"""

from typing import Any
from xml.etree.ElementTree import Element

from arcadekit.maps.tiled.values import Node

_LAYER_TYPES = {"layer": "tilelayer"} | {tag: tag for tag in ("objectgroup", "imagelayer", "group")}


def as_json(element: Element) -> Node:
    node: Node = dict(element.attrib)
    if element.tag not in ("object", "tile"):
        node["type"] = _LAYER_TYPES.get(element.tag, element.tag)
    for child in element:
        tag = child.tag
        if tag == "properties":
            node[tag] = [_property(each) for each in child.iterfind("property")]
        elif tag == "image":
            node |= _image(child)
        elif tag == "data":
            node |= child.attrib | _tile_data(child)
        elif tag in ("polygon", "polyline"):
            node[tag] = child.attrib["points"]
        elif tag == "animation":
            node[tag] = [frame.attrib for frame in child]
        elif tag == "tileoffset" or element.tag in ("template", "tile"):
            node[tag] = as_json(child)
        elif tag in _LAYER_TYPES:
            node.setdefault("layers", []).append(as_json(child))
        elif tag in ("tileset", "tile", "object"):
            node.setdefault(tag + "s", []).append(as_json(child))
    return node


def _image(image: Element) -> Node:
    keys = {
        "source": "image",
        "width": "imagewidth",
        "height": "imageheight",
        "trans": "transparentcolor",
    }
    return {keys[key]: value for key, value in image.items() if key in keys}


def _tile_data(block: Element) -> Node:
    if chunks := block.findall("chunk"):
        return {"chunks": [chunk.attrib | _tile_data(chunk) for chunk in chunks]}
    return {"data": [tile.get("gid", 0) for tile in block] or (block.text or "").strip()}


def _property(element: Element) -> Node:
    return element.attrib | {"value": _value(element)}


def _value(element: Element) -> Any:
    kind = element.get("type")
    if kind == "class":
        return {each.attrib["name"]: _value(each) for each in element.iterfind("*/property")}
    if kind == "list":
        return [_property(item) for item in element.iterfind("item")]
    text = element.get("value", element.text or "")
    if kind in ("int", "object"):
        return round(float(text or 0))
    if kind == "float":
        return float(text or 0)
    return text == "true" if kind == "bool" else text
