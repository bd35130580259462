"""Turns the parts of a replay of format 1 into today's."""

import re
from functools import lru_cache
from struct import Struct

from arcadekit.replay.header import Header, Level
from arcadekit.replay.tape import HAS_POINTER, PAD

OLD_PAD = Struct("<BbbIhh")


def upgrade_header(header: Header) -> None:
    if level := re.search(r"(?:^|, )level (.*) [0-9a-f]{8}", header.variant):
        header.level = Level(level[1], None)


def score_as_recorded(header: Header, score: float) -> float:
    """Format 1, the only one that names no Python, dropped the fraction of a score."""
    return score if header.python else int(score)


def upgrade_records(records: bytes, seats: int) -> bytes:
    size = 1 + OLD_PAD.size * seats
    return b"".join(_upgraded(records[at : at + size]) for at in range(0, len(records), size))


@lru_cache(maxsize=1024)
def _upgraded(record: bytes) -> bytes:
    new = record[:1]
    for flags, x, y, presses, *pointer in OLD_PAD.iter_unpack(record[1:]):
        digits = [digit for shift in range(0, 30, 3) if 1 <= (digit := presses >> shift & 7) <= 6]
        packed = sum(digit << 4 * at for at, digit in enumerate(digits)).to_bytes(5, "little")
        new += PAD.pack(
            flags & 63 | (HAS_POINTER if flags & 64 else 0), x, y, 0, 0, packed, *pointer
        )
    return new
