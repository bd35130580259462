"""Decodes the tile numbers of a layer."""

import zlib
from base64 import b64decode
from collections.abc import Iterator, Sequence
from struct import unpack

from arcadekit.core.errors import UserError
from arcadekit.maps.tiled.tilesets import ID_BITS
from arcadekit.maps.tiled.values import Node

MAX_CELLS = 2_000_000


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise UserError(f"a map has at most {MAX_CELLS:,} cells in all its layers, not {count:,}.")


def count_cells(layer: Node) -> int:
    return sum(abs(int(block["width"]) * int(block["height"])) for block in _blocks(layer))


def filled_cells(layer: Node) -> Iterator[tuple[int, int, int]]:
    """The column, row and tile number of each cell that is not empty."""
    for block in _blocks(layer):
        left, top = (0, 0) if block is layer else (int(block["x"]), int(block["y"]))
        width = int(block["width"])
        for index, gid in enumerate(_gids(layer, block["data"], width * int(block["height"]))):
            if gid & ID_BITS:
                yield left + index % width, top + index // width, gid


def _blocks(layer: Node) -> list[Node]:
    """An infinite map's chunks, or the layer itself."""
    return layer.get("chunks") or ([layer] if layer.get("data") else [])


def _gids(layer: Node, data: str | list[int], count: int) -> Sequence[int]:
    compression = layer.get("compression") or ""
    if compression not in ("", "zlib", "gzip"):
        raise UserError(
            f"its tiles are compressed with {compression!s:.20}. In Tiled's Map Properties, "
            "set Tile Layer Format to CSV or zlib, and save it again."
        )
    if not isinstance(data, str):
        _check_count(layer, len(data), count)
        return list(map(int, data))
    if layer.get("encoding") != "base64":
        _check_count(layer, data.count(",") + 1, count)
        return list(map(int, data.split(",")))
    packed = b64decode(data)
    if compression:
        # Unpacking stops just past the stated size, so a small file cannot fill the memory.
        packed = zlib.decompressobj(32 + zlib.MAX_WBITS).decompress(packed, 4 * abs(count) + 4)
    _check_count(layer, len(packed) // 4, count)
    return unpack(f"<{count}I", packed[: 4 * count])


def _check_count(layer: Node, found: int, wanted: int) -> None:
    if found != wanted:
        amount = "more" if found > wanted else "fewer"
        raise UserError(
            f"the layer {layer.get('name', '')!r:.40} holds {amount} "
            f"tiles than the {wanted:,} that its size calls for."
        )
