"""The file that carries saves to another device. docs/challenges.md describes it.

It holds no keys of the storage, and no paths.
"""

from typing import Annotated
from zlib import crc32

import msgspec
from msgspec import Meta, Struct

from arcadekit.core.errors import UserError
from arcadekit.core.text import Text

MAGIC, VERSION, SUFFIX = b"AKSAVES", 2, ".aksaves"
MOST_ITEMS = 50_000
_Rank = Annotated[float, Meta(ge=-1e300, le=1e300)]
RankedJson = tuple[bytes, _Rank]


class SavedRun(Struct):
    """One that is unfinished has no initials."""

    replay: bytes
    order: _Rank
    initials: Annotated[str, Meta(pattern=r"\A[A-Z0-9 ]{3}\Z")] | None = None
    played_at: Annotated[str, Meta(pattern=r"\A[0-9T:+. -]{0,40}\Z")] = ""


class SavedGame(Struct):
    runs: dict[str, SavedRun] = {}
    ended: list[str] = []
    """The latest finished runs, even those in no table, so that no copy of one is continued."""
    history: bytes = b""
    """The progress: a History, as JSON."""
    taken_over: bytes = b"{}"
    """The runs of 1.1 whose earnings are in `history`, as JSON."""
    ledger: dict[str, RankedJson] = msgspec.field(default_factory=dict, name="progress")
    """The progress in a file of format 1."""
    choices: dict[str, RankedJson] = msgspec.field(default_factory=dict, name="looks")


class SavesFile(Struct):
    settings: dict[str, RankedJson] = {}
    games: dict[str, SavedGame] = {}

    def to_bytes(self) -> bytes:
        body = msgspec.msgpack.encode(self)
        return MAGIC + bytes([VERSION]) + crc32(body).to_bytes(4) + body


def parse(data: bytes, name: str) -> SavesFile:
    start = len(MAGIC) + 5
    if data[len(MAGIC) : len(MAGIC) + 1] > bytes([VERSION]):
        raise UserError(Text("{name} was made by a newer version of the game.", name=name))
    body = memoryview(data)[start:]
    try:
        if crc32(body).to_bytes(4) != data[start - 4 : start]:
            raise ValueError
        file = msgspec.msgpack.decode(body, type=SavesFile)
    except (ValueError, msgspec.DecodeError, RecursionError):
        raise UserError(
            Text("{name} is damaged or cut short. Nothing was imported.", name=name)
        ) from None
    games = file.games.values()
    count = len(file.settings) + sum(len(g.runs) + len(g.ledger) + len(g.choices) for g in games)
    if count > MOST_ITEMS:
        raise UserError(
            Text(
                "{name} holds more than {n:,} records, which is the limit.", name=name, n=MOST_ITEMS
            )
        )
    return file
