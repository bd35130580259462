"""A run in progress, stored so that each save costs only what is new.

The first piece is a whole replay file. Each later one holds what has been recorded since.
"""

from collections.abc import Iterable

import msgspec

from arcadekit.core.errors import UserError
from arcadekit.core.game import Game
from arcadekit.core.results import points
from arcadekit.core.run import Run
from arcadekit.replay.replay import Replay
from arcadekit.replay.tape import Tape


class _Piece(msgspec.Struct, array_like=True):
    records: bytes
    digests: bytes
    score: int | float
    digest: str
    aided: bool


class Cutter:
    """Cuts a growing replay into pieces."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.count = self._records = self._digests = 0

    def cut(self, run: Run[Game]) -> bytes:
        replay = self.replay
        if self.count:
            new = bytes(replay.tape.data[self._records :]), bytes(replay.digests[self._digests :])
            score, aided = points(run.game.score), replay.header.aided
            piece = msgspec.json.encode(_Piece(*new, score, run.digest(), aided))
        else:
            piece = replay.seal(run).to_bytes()
        self.count += 1
        self._records, self._digests = replay.tape.mark(), len(replay.digests)
        return piece


def join(first: bytes, later: Iterable[bytes], name: str) -> Replay:
    replay = Replay.from_bytes(first, name)
    header, records = replay.header, replay.tape.data
    for data in later:
        try:
            piece = msgspec.json.decode(data, type=_Piece)
        except msgspec.DecodeError as error:
            raise UserError(f"{name} is damaged ({error}).") from None
        records += piece.records
        replay.digests += piece.digests
        header.score, header.digest, header.aided = piece.score, piece.digest, piece.aided
    replay.tape = Tape(header.seats, bytes(records))
    header.ticks = replay.tape.ticks
    return replay
