"""A fingerprint of all that two players must share to play the same run."""

import ast
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import fields, is_dataclass
from functools import cache
from hashlib import blake2b
from importlib.util import resolve_name
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

import msgspec

from arcadekit.catalog import Entry
from arcadekit.core.game import lineage
from arcadekit.core.version import VERSION
from arcadekit.replay.physics_origin import uses_physics
from arcadekit.replay.tuning import encode_tuning

if TYPE_CHECKING:
    from arcadekit.maps.tilemap import TileMap

_DEEPEST = 4
_TILEMAP = "arcadekit.maps.tilemap"
"""It is looked up and not imported, so that a page with no maps need not carry their readers."""


@cache
def version_of(entry: Entry) -> str:
    """Of arcadekit, the rules' code, the modes and the maps that the game's modules have loaded.

    Physics rounds differently on each system, so for such a game the system counts too.
    """
    game = entry.game
    modes = [(name, encode_tuning(mode)) for name, mode in game.modes.items()]
    system = sys.platform if uses_physics(game) else ""
    state = blake2b(msgspec.json.encode([VERSION, modes, system]), digest_size=8)
    for code in sorted(_code_of_rules(entry)):
        state.update(code)
    holders = _holders(entry) if _TILEMAP in sys.modules else ()
    maps = {id(each): each for holder in holders for each in _maps_in(holder, _DEEPEST)}
    for fingerprint in sorted({_fingerprint(each) for each in maps.values()}):
        state.update(fingerprint)
    return state.hexdigest()


def _code_of_rules(entry: Entry) -> list[bytes]:
    """The rules' modules and their helpers. A build may leave out any other file beside them."""
    unread = [sys.modules.get(game.__module__) for game in lineage(entry.game)]
    found: dict[Path, bytes] = {}
    while unread:
        module = unread.pop()
        if module and (file := _source_of(module)) and file not in found:
            found[file] = b"\n".join(file.read_bytes().splitlines())
            imported = map(sys.modules.get, _imports_in(found[file], module.__package__))
            unread += [each for each in imported if each and _is_helper(each, module)]
    return list(found.values())


def _source_of(module: ModuleType) -> Path | None:
    file = Path(getattr(module, "__file__", None) or "")
    return file.resolve() if file.suffix == ".py" and file.is_file() else None


def _imports_in(code: bytes, package: str | None) -> Iterator[str]:
    """The names that may be modules. Only plain imports at the top level are sure to have run."""
    for statement in ast.parse(code).body:
        if isinstance(statement, ast.Import):
            yield from (alias.name for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom):
            with suppress(ImportError):
                name = resolve_name("." * statement.level + (statement.module or ""), package)
                yield name
                yield from (f"{name}.{alias.name}" for alias in statement.names)


def _is_helper(module: ModuleType, importer: ModuleType) -> bool:
    """Whether it lies beside its importer, or in the same package."""
    file, other = _source_of(module), _source_of(importer)
    is_beside = file is not None and other is not None and file.parent == other.parent
    return is_beside or f"{module.__name__}.".startswith(f"{importer.__package__}.")


def _holders(entry: Entry) -> Iterator[object]:
    """The game's classes and their modules, as dicts."""
    for game in lineage(entry.game):
        yield dict(vars(game))
        if module := sys.modules.get(game.__module__):
            yield vars(module)
            for name, sibling in list(sys.modules.items()):
                if module.__package__ and name.rpartition(".")[0] == module.__package__:
                    yield vars(sibling)


def _maps_in(value: object, depth: int) -> Iterator["TileMap"]:
    if isinstance(value, sys.modules[_TILEMAP].TileMap):
        yield value
    elif depth and not isinstance(value, type):
        if is_dataclass(value):
            value = [getattr(value, field.name, None) for field in fields(value)]
        elif isinstance(value, Mapping):
            value = list(value.values())
        for part in value if isinstance(value, list | tuple) else ():
            yield from _maps_in(part, depth - 1)


def _fingerprint(tile_map: "TileMap") -> bytes:
    """It leaves out the images, whose paths differ from one device to another."""
    state = blake2b(repr(tile_map.size).encode(), digest_size=8)
    for layer in sys.modules[_TILEMAP].layers_of(tile_map):
        for each in (*(tile for row in layer.cells for tile in row), *layer.objects):
            facts = each and (each.name, each.kind, each.collision, each.box[:4], each.points)
            state.update(repr(facts).encode())
    return state.digest()
