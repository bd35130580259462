"""Tells the relay how a run stands, so that it can notice two players whose runs differ."""

from itertools import islice
from typing import Any

from msgspec.structs import replace

from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.core.run import Run
from arcadekit.online.messages import Desync, Digest
from arcadekit.online.room import Room
from arcadekit.replay.replay import Replay


class DigestReporter:
    def __init__(self, room: Room, match: int, lane: int) -> None:
        self._room, self._match, self._lane = room, match, lane
        self._reported = 0

    def report(self, run: Run[Any], replay: Replay) -> None:
        """Send the latest confirmed digest, unless it has been sent."""
        tick = run.tick if run.over else replay.tape.ticks // TICKS_PER_SECOND * TICKS_PER_SECOND
        if tick > self._reported and (
            digest := run.digest() if run.over else replay.digest_at(tick)
        ):
            self._reported = tick
            self._room.send(Digest(self._match, self._lane, tick, bytes.fromhex(digest)))


def both_replays(own: Replay, desync: Desync) -> list[Replay]:
    """The run as each side had it, up to where they differ. They have the same pads."""
    replays = []
    for digest in desync.digests:
        header = replace(own.header, ticks=min(desync.tick, own.tape.ticks), digest=digest.hex())
        replay = Replay(header, own.name)
        for pads in islice(own.tape, header.ticks):
            replay.tape.append(pads)
        seconds, rest = divmod(header.ticks, TICKS_PER_SECOND)
        replay.digests = own.digests[: seconds * len(digest)]
        if seconds and not rest:
            replay.digests[-len(digest) :] = digest
        replays.append(replay)
    return replays
