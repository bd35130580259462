"""A replay as the end of a web address. docs/challenges.md describes the format."""

from collections.abc import Callable
from itertools import accumulate
from typing import Annotated, Any, NamedTuple

import msgspec

from arcadekit.core.errors import UserError
from arcadekit.core.game import Game
from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.core.text import Text
from arcadekit.replay.header import Header
from arcadekit.replay.link_envelope import Envelope, damaged
from arcadekit.replay.replay import Replay
from arcadekit.replay.tape import PAD, Tape
from arcadekit.replay.tuning import encode_tuning

MOST_HOURS = 2
MOST_TICKS = MOST_HOURS * 3600 * TICKS_PER_SECOND
VERSION = 2
_OLDER_VERSION = 1
"""A link that needs nothing newer is written in this format, so that 1.1 can still open it."""
NAME = Text("The link")
_MOST_UNPACKED = 4 * 2**20
_MOST_HEADER_BYTES = 2**17
_ENVELOPE = Envelope("run=", VERSION, _MOST_UNPACKED)
_POINTER_BYTES = (PAD.size - 8, PAD.size - 4)
"""In a pad, the low bytes of the pointer, which change a little at a time."""
_FIELDS = (
    "game", "mode", "tuning", "seed", "seats", "people", "level", "progress", "aided", "score",
    "time", "digest", "python",
)  # fmt: skip
_Initials = Annotated[str, msgspec.Meta(pattern=r"\A[A-Z0-9 ]{0,3}\Z")]


class Shared(NamedTuple):
    replay: Replay
    """A link leaves out the digest of each second. Only the final digest is there."""
    initials: str


def is_link(text: str) -> bool:
    return _ENVELOPE.is_in(text)


def make_link(replay: Replay, game: type[Game], initials: str) -> str | None:
    """What follows the #, for a sealed replay. None if it is too long for a link."""
    header, records, size = replay.header, replay.tape.data, replay.tape.record_size
    tuning, own = header.tuning, encode_tuning(game.modes.get(header.mode))
    if isinstance(tuning, dict) and isinstance(own, dict):
        tuning = {name: value for name, value in tuning.items() if own.get(name, ...) != value}
    header = msgspec.structs.replace(header, tuning=tuning)
    version = VERSION if header.has_new_fields else _OLDER_VERSION
    head = msgspec.json.encode([initials, *(getattr(header, name) for name in _fields(version))])
    is_huge = len(head) > _MOST_HEADER_BYTES or len(head) + len(records) >= _MOST_UNPACKED
    if is_huge or header.ticks > MOST_TICKS:
        return None
    # Stored by column, similar bytes lie together and compress several times better.
    columns = [records[at::size] for at in range(size)]
    for at in _pointer_columns(header.seats):
        steps = zip(columns[at], b"\0" + columns[at], strict=False)
        columns[at] = bytearray([(now - before) % 256 for now, before in steps])
    return _ENVELOPE.seal(version, b"".join([head, b"\n", *columns]))


def read_link(text: str, find: Callable[[str], type[Game]]) -> Shared:
    """From a whole address, or what follows its #. `find` gives the game with an id, or raises."""
    version, head, columns = _unpacked(text)
    try:
        initials, *values = msgspec.json.decode(head, type=list[Any])
        initials = msgspec.convert(initials, _Initials)
        header = msgspec.convert(
            dict(zip(_fields(version), values, strict=True)), Header, str_keys=True
        )
    except (ValueError, msgspec.DecodeError, RecursionError):
        raise damaged(NAME) from None
    replay = Replay(header, NAME)
    size = replay.tape.record_size
    count, rest = divmod(len(columns), size)
    if rest or 0 in columns[:count] or header.digest is None:
        raise damaged(NAME)
    header.ticks = sum(columns[:count])
    check_length(header, NAME)
    records = bytearray(len(columns))
    for at in range(size):
        records[at::size] = columns[at * count : (at + 1) * count]
    for at in _pointer_columns(header.seats):
        records[at::size] = bytes([total % 256 for total in accumulate(records[at::size])])
    replay.tape = Tape(header.seats, bytes(records))
    own = encode_tuning(find(header.game).modes.get(header.mode))
    if isinstance(header.tuning, dict) and isinstance(own, dict):
        header.tuning = own | header.tuning
    return Shared(replay, initials)


def check_length(header: Header, name: str) -> None:
    if header.ticks > MOST_TICKS:
        raise UserError(
            Text(
                "{name} holds a run of more than {n} hours, which is the limit.",
                name=name,
                n=MOST_HOURS,
            )
        )


def _fields(version: int) -> tuple[str, ...]:
    return (*_FIELDS, "progress_updates", "count", "online") if version == VERSION else _FIELDS


def _unpacked(text: str) -> tuple[int, bytes, bytes]:
    if not is_link(text):
        raise UserError(Text("{name} holds no run.", name=NAME))
    version, data = _ENVELOPE.open(text, NAME)
    head, _, columns = data.partition(b"\n")
    if len(head) > _MOST_HEADER_BYTES:
        raise damaged(NAME)
    return version, head, columns


def _pointer_columns(seats: int) -> list[int]:
    return [1 + seat * PAD.size + at for seat in range(seats) for at in _POINTER_BYTES]
