"""A fingerprint of all that two players must share to play the same run."""

import sys
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from hashlib import blake2b

import msgspec

from arcadekit.catalog import Entry
from arcadekit.core.game import lineage
from arcadekit.core.version import VERSION
from arcadekit.maps.tilemap import TileMap, layers_of
from arcadekit.replay.origin import code_checksum
from arcadekit.replay.tuning import encode_tuning

_DEEPEST = 4


@cache
def version_of(entry: Entry) -> str:
    """Of arcadekit, the game's code, its modes and the maps that its modules have loaded."""
    game = entry.game
    modes = [(name, encode_tuning(mode)) for name, mode in game.modes.items()]
    state = blake2b(msgspec.json.encode([VERSION, code_checksum(game), modes]), digest_size=8)
    maps = {id(each): each for holder in _holders(entry) for each in _maps_in(holder, _DEEPEST)}
    for fingerprint in sorted({_fingerprint(each) for each in maps.values()}):
        state.update(fingerprint)
    return state.hexdigest()


def _holders(entry: Entry) -> Iterator[object]:
    """The game's classes and their modules, as dicts."""
    for game in lineage(entry.game):
        yield dict(vars(game))
        if module := sys.modules.get(game.__module__):
            yield vars(module)
            for name, sibling in list(sys.modules.items()):
                if module.__package__ and name.rpartition(".")[0] == module.__package__:
                    yield vars(sibling)


def _maps_in(value: object, depth: int) -> Iterator[TileMap]:
    if isinstance(value, TileMap):
        yield value
    elif depth and not isinstance(value, type):
        if is_dataclass(value):
            value = [getattr(value, field.name, None) for field in fields(value)]
        elif isinstance(value, Mapping):
            value = list(value.values())
        for part in value if isinstance(value, list | tuple) else ():
            yield from _maps_in(part, depth - 1)


def _fingerprint(tile_map: TileMap) -> bytes:
    """It leaves out the images, whose paths differ from one device to another."""
    state = blake2b(repr(tile_map.size).encode(), digest_size=8)
    for layer in layers_of(tile_map):
        for each in (*(tile for row in layer.cells for tile in row), *layer.objects):
            facts = each and (each.name, each.kind, each.collision, each.box[:4], each.points)
            state.update(repr(facts).encode())
    return state.digest()
