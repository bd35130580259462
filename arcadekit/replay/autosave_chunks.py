"""A run in progress, stored so that each save costs only what is new.

The first chunk is a whole replay file. Each later one holds what has been recorded since.
"""

from collections.abc import Iterable

import msgspec

from arcadekit.core.errors import UserError
from arcadekit.core.game import Game
from arcadekit.core.results import points
from arcadekit.core.run import Run
from arcadekit.replay.replay import Replay
from arcadekit.replay.tape import Tape


class _Chunk(msgspec.Struct, array_like=True):
    records: bytes
    digests: bytes
    score: int | float
    digest: str
    aided: bool


class Cutter:
    """Cuts a growing replay into chunks."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.count = self._records = self._digests = 0

    def cut(self, run: Run[Game]) -> bytes:
        replay = self.replay
        if self.count:
            new = bytes(replay.tape.data[self._records :]), bytes(replay.digests[self._digests :])
            score, aided = points(run.game.score), replay.header.aided
            chunk = msgspec.json.encode(_Chunk(*new, score, run.digest(), aided))
        else:
            chunk = replay.seal(run).to_bytes()
        self.count += 1
        self._records, self._digests = replay.tape.mark(), len(replay.digests)
        return chunk


def join(first: bytes, later: Iterable[bytes], name: str) -> Replay:
    replay = Replay.from_bytes(first, name)
    header, records = replay.header, replay.tape.data
    for data in later:
        try:
            chunk = msgspec.json.decode(data, type=_Chunk)
        except msgspec.DecodeError as error:
            raise UserError(f"{name} is damaged ({error}).") from None
        records += chunk.records
        replay.digests += chunk.digests
        header.score, header.digest, header.aided = chunk.score, chunk.digest, chunk.aided
    replay.tape = Tape(header.seats, bytes(records))
    header.ticks = replay.tape.ticks
    return replay
