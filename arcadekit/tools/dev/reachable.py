"""Finds the objects that a run or a module holds."""

import gc
from collections.abc import Container, Iterator
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

from arcadekit.maps.tilemap import TileMap

# Through the first three, everything in the process can be reached. A map is merely large.
_NOT_ENTERED = (type, ModuleType, FrameType, CodeType, TileMap)
_NO_PARTS = frozenset((int, float, str, bool, bytes, type(None)))


def reachable(root: object, classes_of: Container[str] = ()) -> Iterator[Any]:
    """Each object once, nearest first. It looks into only the classes of the modules named."""
    found = [root]
    seen = {id(root)}
    for holder in found:
        yield holder
        for part in _parts_of(holder, classes_of):
            if type(part) not in _NO_PARTS and id(part) not in seen:
                seen.add(id(part))
                found.append(part)


def _parts_of(holder: object, classes_of: Container[str]) -> list[Any]:
    if isinstance(holder, FunctionType):
        return [holder.__closure__, holder.__defaults__, holder.__kwdefaults__]
    if isinstance(holder, type) and holder.__module__ in classes_of:
        return list(vars(holder).values())
    return [] if isinstance(holder, _NOT_ENTERED) else gc.get_referents(holder)
