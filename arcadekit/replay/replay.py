"""A recorded run, and its file. docs/replays.md describes the format."""

import zlib
from collections.abc import Callable
from pathlib import Path
from struct import Struct
from typing import Annotated, Any, Self

import msgspec
from msgspec import Meta

from arcadekit.core.errors import UserError
from arcadekit.core.game import Game
from arcadekit.core.pad import TICKS_PER_SECOND, Pad
from arcadekit.core.run import Run
from arcadekit.platforms.desktop.files import read_bytes
from arcadekit.replay.tape import Tape
from arcadekit.replay.tuning import decode_tuning

SUFFIX = ".akreplay"
VERSION = 1
MAX_DAYS = 10
MAX_TICKS = MAX_DAYS * 24 * 3600 * TICKS_PER_SECOND
MAX_BYTES = 256 * 2**20
MAX_HEADER_BYTES = 2**20
MAX_SEATS = 8
MAX_SEED = 2**63 - 1

_MAGIC = b"AKREPLAY"
_PREFIX = Struct("<8sHII")
_DIGEST_BYTES = 8

Step = Callable[..., list[object]]


class Header(msgspec.Struct):
    game: Annotated[str, Meta(max_length=200)]
    mode: Annotated[str, Meta(max_length=200)]
    tuning: Any
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)]
    seats: Annotated[int, Meta(ge=1, le=MAX_SEATS)]
    people: Annotated[int, Meta(ge=0, le=MAX_SEATS)]
    """How many seats people took. The game's bot took the rest."""
    variant: Annotated[str, Meta(max_length=200)] = ""
    """What sets this run's score table apart within the mode, such as the difficulty."""
    aided: bool = False
    ticks: Annotated[int, Meta(ge=0)] = 0
    score: int = 0
    digest: str | None = None
    """The digest after the last tick, or None if the game raised in that tick."""


class Replay:
    def __init__(self, header: Header, name: str = "The replay") -> None:
        self.header = header
        self.name = name
        self.tape = Tape(header.seats)
        self.digests = bytearray()
        self.raised = False
        """Whether the game raised while this was being recorded or played."""

    def start(self, game_class: type[Game]) -> Run[Any]:
        """The run at tick 0."""
        header = self.header
        try:
            if header.game != game_class.id:
                raise UserError(f"it is a replay of {header.game!r}, not of {game_class.id!r}")
            if header.mode not in game_class.modes:
                raise UserError(f"{game_class.title} has no mode {header.mode!r}")
            tuning = decode_tuning(game_class, header.mode, header.tuning)
            if getattr(tuning, "players", game_class.seats) != header.seats:
                raise UserError(f"it has pads for {header.seats}, which does not fit its mode")
        except (UserError, RecursionError) as error:
            raise UserError(f"{self.name}: {error}") from None
        return Run(game_class, header.seed, tuning)

    def record(self, run: Run[Any], pads: tuple[Pad, ...], step: Step) -> list[object]:
        """Play one tick through `step`. The pads go on tape first, in case the tick raises."""
        self.tape.append(pads)
        events = step(*pads)
        if run.tick % TICKS_PER_SECOND == 0:
            self.digests += bytes.fromhex(run.digest())
        return events

    def seal(self, run: Run[Any] | None) -> Self:
        """A copy that holds the outcome so far. None stands for a run that raised."""
        header = msgspec.structs.replace(self.header, ticks=self.tape.ticks, digest=None)
        if run is not None:
            header.score, header.digest = int(run.game.score), run.digest()
        copy = type(self)(header, self.name)
        copy.tape.data, copy.tape.ticks = self.tape.data[:], self.tape.ticks
        copy.digests = self.digests[: _digest_bytes(header)]
        return copy

    def digest_at(self, tick: int) -> str | None:
        """The digest that was recorded after this many ticks, if one was."""
        second, rest = divmod(tick, TICKS_PER_SECOND)
        if rest == 0 and 0 < second * _DIGEST_BYTES <= len(self.digests):
            return self.digests[(second - 1) * _DIGEST_BYTES : second * _DIGEST_BYTES].hex()
        return self.header.digest if tick == self.header.ticks else None

    def to_bytes(self) -> bytes:
        """The file of a sealed replay."""
        header = msgspec.json.encode(self.header)
        rest = header + self.digests + zlib.compress(self.tape.data)
        return _PREFIX.pack(_MAGIC, VERSION, zlib.crc32(rest), len(header)) + rest

    @classmethod
    def load(cls, path: Path) -> Self:
        return cls.from_bytes(read_bytes(path, MAX_BYTES), str(path))

    @classmethod
    def from_bytes(cls, data: bytes, name: str) -> Self:
        def refusal(cause: str) -> UserError:
            return UserError(f"{name}: {cause}")

        if not data.startswith(_MAGIC):
            raise refusal("this is not an arcadekit replay")
        if len(data) < _PREFIX.size:
            raise refusal("the replay is cut short")
        _, version, checksum, header_size = _PREFIX.unpack_from(data)
        if version > VERSION:
            raise refusal(f"replay format {version} needs a newer arcadekit; this reads {VERSION}")
        rest = memoryview(data)[_PREFIX.size :]
        if version < 1 or zlib.crc32(rest) != checksum:
            raise refusal("the replay is cut short or was edited (its checksum is wrong)")
        if header_size > MAX_HEADER_BYTES:
            raise refusal("the replay's header is larger than the limit of 1 MB")
        try:
            header = msgspec.json.decode(rest[:header_size], type=Header)
        except (ValueError, msgspec.DecodeError, RecursionError) as error:
            raise refusal(f"the replay's header is damaged ({error})") from None
        if header.ticks > MAX_TICKS:
            raise refusal(f"it claims {header.ticks} ticks; the limit is {MAX_DAYS} days of play")

        # Digests are stored raw, so a small file cannot claim a long run.
        replay = cls(header, name)
        tape_start = header_size + _digest_bytes(header)
        replay.digests = bytearray(rest[header_size:tape_start])
        unpacker = zlib.decompressobj()
        most = min(header.ticks * replay.tape.record_size, MAX_BYTES)
        try:
            records = unpacker.decompress(rest[tape_start:], most + 1)
        except zlib.error:
            records = b""
        whole = unpacker.eof and not unpacker.unused_data and len(records) <= most
        if whole and len(records) % replay.tape.record_size == 0:
            replay.tape = Tape(header.seats, records)
            if replay.tape.ticks == header.ticks:
                return replay
        raise refusal(f"the replay does not hold the {header.ticks} ticks that it claims")


def _digest_bytes(header: Header) -> int:
    finished_ticks = header.ticks - (header.digest is None)
    return max(finished_ticks, 0) // TICKS_PER_SECOND * _DIGEST_BYTES
