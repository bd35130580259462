"""Numbers, flags, colours and custom properties, as either of Tiled's formats writes them."""

from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from arcadekit.core.errors import UserError
from arcadekit.maps.layers import Collision

Node: TypeAlias = dict[str, Any]
"""A map, layer, tileset, tile or object. Its numbers are still text if it came from XML."""
MAX_NUMBER = 1e9


class Rgba(NamedTuple):
    red: int
    green: int
    blue: int
    alpha: int


def number(node: Node, key: str, default: float = 0.0) -> float:
    value = float(node.get(key, default))
    if not abs(value) <= MAX_NUMBER:
        raise UserError(f"{key} is {value}, and must lie within {MAX_NUMBER:,.0f} of 0.")
    return value


def flag(node: Node, key: str, default: bool = False) -> bool:
    return node.get(key, default) not in (False, "0", "false")


def class_of(node: Node) -> str:
    """An object's or tile's class. Tiled 1.9 stores it as `class`, and other versions as `type`."""
    return str(node.get("type") or node.get("class") or "")


def color(text: str) -> Rgba:
    """From #AARRGGBB or #RRGGBB."""
    alpha, red, green, blue = bytes.fromhex(text.removeprefix("#")).rjust(4, b"\xff")
    return Rgba(red, green, blue, alpha)


def properties(node: Node) -> dict[str, Any]:
    listed = node.get("properties") or []
    if isinstance(listed, dict):  # Before Tiled 1.2.
        return listed
    return {each["name"]: _value(each) for each in listed}


def _value(each: Node) -> Any:
    kind, value = each.get("type"), each.get("value")
    if kind == "file":
        return Path(value or "")
    if kind == "color" and value:
        return color(value)
    if kind == "list":
        return [_value(item) for item in value or ()]
    return value


def collision(marks: dict[str, Any]) -> Collision:
    names = {name.lower() for name, value in marks.items() if value in (True, "true")}
    return "ledge" if "ledge" in names else "solid" if "solid" in names else None
