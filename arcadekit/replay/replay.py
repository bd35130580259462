"""A recorded run, and its file. docs/formats.md describes the format."""

import zlib
from pathlib import Path
from struct import Struct
from typing import Any, Self

import msgspec

from arcadekit.core.errors import UserError
from arcadekit.core.game import Game
from arcadekit.core.modes import ranking_of, traits_of
from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.core.results import Result, points
from arcadekit.core.run import Run
from arcadekit.core.run_result import result_of
from arcadekit.files import read_bytes
from arcadekit.replay import format1
from arcadekit.replay.header import Header
from arcadekit.replay.progress import decode_progress
from arcadekit.replay.tape import Tape
from arcadekit.replay.tuning import decode_tuning

SUFFIX = ".akreplay"
VERSION = 3
_OLDER_VERSION = 2
"""A replay that needs nothing newer is written in this format, so that 1.1 can still open it."""
MAX_DAYS = 10
MAX_TICKS = MAX_DAYS * 24 * 3600 * TICKS_PER_SECOND
MAX_BYTES = 256 * 2**20
MAX_HEADER_BYTES = 16 * 2**20

MAGIC = b"AKREPLAY"
_PREFIX = Struct("<8sHII")
_DIGEST_BYTES = 8


class Replay:
    def __init__(self, header: Header, name: str = "The replay") -> None:
        self.header = header
        self.name = name
        self.tape = Tape(header.seats)
        self.digests = bytearray()
        self.raised = False
        """Whether the game raised while this was being recorded or played."""
        self.judged_by_result = False
        """If set, playing it records its digests anew, and only its result must hold.

        A harmless update, such as one more key in `watch()`, changes every digest.
        """

    def start(self, game_class: type[Game]) -> Run[Any]:
        """The run at tick 0."""
        header = self.header
        progress = decode_progress(game_class, header.progress, header.defaults)
        return Run(game_class, header.seed, self.tuning(game_class), progress, header.people)

    def tuning(self, game_class: type[Game]) -> Any:
        header = self.header
        try:
            if header.game != game_class.id:
                raise UserError(f"it is a replay of {header.game!r}, not of {game_class.id!r}")
            if header.mode not in game_class.modes:
                raise UserError(f"{game_class.title} has no mode {header.mode!r}")
            tuning = decode_tuning(game_class, header.mode, header.tuning)
            if traits_of(tuning, game_class.seats).seats != header.seats:
                raise UserError(f"it has pads for {header.seats}, which does not fit its mode")
        except (UserError, RecursionError) as error:
            raise UserError(f"{self.name}: {error}") from None
        return tuning

    def seal(self, run: Run[Any] | None) -> Self:
        """A copy that can be saved, with the outcome so far. Pass None if the run raised."""
        header = msgspec.structs.replace(self.header, ticks=self.tape.ticks, digest=None)
        if run is not None:
            header.score, header.digest = points(run.game.score), run.digest()
            result = result_of(run)
            header.time = header.count = None
            if result.ranking.is_lowest_best:
                setattr(header, result.ranking.kind, result.amount)
        copy = type(self)(header, self.name)
        copy.tape.data, copy.tape.ticks = self.tape.data[:], self.tape.ticks
        copy.digests = self.digests[: _digest_bytes(header)]
        copy.judged_by_result = self.judged_by_result
        return copy

    def claimed_result(self, game_class: type[Game]) -> Result:
        """The result in the header of a sealed replay."""
        return ranking_of(game_class.modes.get(self.header.mode)).result_in(self.header)

    def digest_at(self, tick: int) -> str | None:
        """The digest that was recorded after this many ticks, if one was."""
        second, rest = divmod(tick, TICKS_PER_SECOND)
        if rest == 0 and 0 < second * _DIGEST_BYTES <= len(self.digests):
            return self.digests[(second - 1) * _DIGEST_BYTES : second * _DIGEST_BYTES].hex()
        return self.header.digest if tick == self.header.ticks else None

    def record_digest(self, run: Run[Any]) -> None:
        """Keep the run's digest, if its tick is one that has a digest in the file."""
        second, rest = divmod(run.tick, TICKS_PER_SECOND)
        if rest == 0:
            start = (second - 1) * _DIGEST_BYTES
            self.digests[start : start + _DIGEST_BYTES] = bytes.fromhex(run.digest())
        if run.tick == self.header.ticks:
            self.header.digest = run.digest()

    def to_bytes(self) -> bytes:
        """The file of a sealed replay."""
        header = msgspec.json.encode(self.header)
        rest = header + self.digests + zlib.compress(self.tape.data)
        version = VERSION if self.header.has_new_fields else _OLDER_VERSION
        return _PREFIX.pack(MAGIC, version, zlib.crc32(rest), len(header)) + rest

    @classmethod
    def load(cls, path: Path) -> Self:
        return cls.from_bytes(read_bytes(path, MAX_BYTES), str(path))

    @classmethod
    def from_bytes(cls, data: bytes, name: str) -> Self:
        def refusal(cause: str) -> UserError:
            return UserError(f"{name}: {cause}")

        header = header_of(data, name)
        _, version, _, header_size = _PREFIX.unpack_from(data)
        rest = memoryview(data)[_PREFIX.size :]
        # Digests are stored raw, so a small file cannot claim a long run.
        replay = cls(header, name)
        tape_start = header_size + _digest_bytes(header)
        replay.digests = bytearray(rest[header_size:tape_start])
        unpacker = zlib.decompressobj()
        size = replay.tape.record_size if version > 1 else 1 + format1.OLD_PAD.size * header.seats
        most = min(header.ticks * size, MAX_BYTES)
        try:
            records = unpacker.decompress(rest[tape_start:], most + 1)
        except zlib.error:
            records = b""
        whole = unpacker.eof and not unpacker.unused_data and len(records) <= most
        if not whole or len(records) % size or sum(records[::size]) != header.ticks:
            raise refusal(f"the replay does not hold the {header.ticks} ticks that it claims")
        if 0 in records[::size]:
            raise refusal("the replay has a record that lasts no time")
        if version == 1:
            format1.upgrade_header(header)
            records = format1.upgrade_records(records, header.seats)
        replay.tape = Tape(header.seats, records)
        return replay


def header_of(data: bytes, name: str) -> Header:
    """Read the header of a replay file, without unpacking its pads."""

    def refusal(cause: str) -> UserError:
        return UserError(f"{name}: {cause}")

    if not data.startswith(MAGIC):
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
        raise refusal("the replay's header is larger than the limit of 16 MB")
    try:
        header = msgspec.json.decode(rest[:header_size], type=Header)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise refusal(f"the replay's header is damaged ({error})") from None
    if header.ticks > MAX_TICKS:
        raise refusal(f"it claims {header.ticks} ticks; the limit is {MAX_DAYS} days of play")
    return header


def _digest_bytes(header: Header) -> int:
    finished_ticks = header.ticks - (header.digest is None)
    return max(finished_ticks, 0) // TICKS_PER_SECOND * _DIGEST_BYTES
