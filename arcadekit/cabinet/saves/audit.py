"""Finds the scores that can no longer be reached, by playing them again under today's game."""

from time import perf_counter

from arcadekit.cabinet.saves.game_saves import GameSaves, Loader
from arcadekit.cabinet.saves.records import Score
from arcadekit.core.errors import UserError
from arcadekit.match.setup import Table
from arcadekit.match.tuning_check import check_offered
from arcadekit.replay.origin import code_checksum
from arcadekit.replay.playback import Playback

SECONDS_A_FRAME = 0.002


class Audit:
    """Takes one score at a time, and only those from before the game's files last changed."""

    def __init__(self, saves: GameSaves) -> None:
        self._saves = saves
        self._score: Score | None = None
        self._playback: Playback | None = None

    def work(self, table: Table, seconds: float = SECONDS_A_FRAME) -> bool:
        """Do a little. False once there is no more to do for this table."""
        if self._score is None:
            if (score := self._saves.unjudged(table)) is None:
                return False
            self._score = score
            self._saves.load_replay(score, self._begin)
        elif playback := self._playback:
            deadline = perf_counter() + seconds
            # Changed rules may raise anything when they meet the old pads.
            try:
                while not playback.done and perf_counter() < deadline:
                    playback.seek(playback.run.tick + 10)
                if playback.done:
                    playback.verify()
                    self._end(True)
            except Exception:
                self._end(False)
        return True

    def _begin(self, load: Loader) -> None:
        try:
            replay = load()
        except UserError:
            # With its replay gone, only a change to the code speaks against it.
            stamp = self._score.stamp if self._score else ""
            self._end(not stamp or stamp.startswith(code_checksum(self._saves.entry.game)))
            return
        try:
            if not (replay.header.level and replay.header.level.text is None):
                check_offered(self._saves.entry, replay)
            self._playback = Playback(replay, self._saves.entry.game)
        except Exception:
            self._end(False)

    def _end(self, holds: bool) -> None:
        assert self._score is not None
        self._saves.judge(self._score, holds)
        self._score = self._playback = None
