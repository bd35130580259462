"""Finds the scores that can no longer be reached, by playing their pads under today's game."""

from time import perf_counter

from arcadekit.cabinet.saves.game_saves import GameSaves
from arcadekit.cabinet.saves.records import Score
from arcadekit.cabinet.saves.replay_files import Loader
from arcadekit.core.errors import UserError
from arcadekit.match.setup import Table
from arcadekit.match.tuning_check import is_offered, under_todays_numbers
from arcadekit.match.untrusted_replay import Overdue, has_large_progress, time_limit
from arcadekit.replay.origin import code_checksum
from arcadekit.replay.physics_origin import physics_mismatch
from arcadekit.replay.playback import Playback

SECONDS_A_FRAME = 0.002


class Audit:
    """Takes one score at a time. Only its result counts: a run that looks different still holds.

    It takes the scores from before the game's files last changed. A `thorough` one takes all,
    and so also notices a change to a file that lies elsewhere.
    """

    def __init__(self, saves: GameSaves, thorough: bool = False) -> None:
        self._saves, self._is_thorough = saves, thorough
        self._done: set[str] = set()
        self._score: Score | None = None
        self._playback: Playback | None = None
        self._is_risky = False

    def work(self, table: Table, seconds: float = SECONDS_A_FRAME) -> bool:
        """Do a little. False once there is no more to do for this table."""
        if self._score is None:
            self._score = next(filter(self._is_due, self._saves.scores.candidates(table)), None)
            if self._score is None:
                return False
            self._saves.files.load(self._score.replay, self._begin)
        elif playback := self._playback:
            until = perf_counter() + seconds
            # Changed rules may raise anything when they meet the old pads.
            try:
                with time_limit(self._is_risky):
                    while not playback.done and perf_counter() < until:
                        playback.seek(playback.run.tick + 10)
                if playback.done:
                    playback.verify()
                    self._end(True)
            except (Exception, Overdue):
                self._end(False)
        return True

    def _is_due(self, score: Score) -> bool:
        is_wanted = self._is_thorough or not self._saves.scores.is_judged(score)
        return is_wanted and score.run not in self._done

    def _begin(self, load: Loader) -> None:
        assert self._score is not None
        entry, score = self._saves.entry, self._score
        try:
            replay = load()
        except UserError:
            # With its replay gone, only a change to the code speaks against it.
            self._end(not score.stamp or score.stamp.startswith(code_checksum(entry.game)))
            return
        if physics_mismatch(replay.header, entry.game):
            # Its pads would give another result here, however honest it is.
            self._end(replay.header.code == code_checksum(entry.game))
            return
        try:
            replay = under_todays_numbers(entry, replay)
            if is_offered(entry, replay) or replay.header.has_lost_level:
                # An imported score may be a stranger's, with progress made up to hang the game.
                self._is_risky = score.imported and has_large_progress(replay.header)
                with time_limit(self._is_risky):
                    self._playback = Playback(replay, entry.game)
                return
        except (Exception, Overdue):
            pass
        self._end(False)

    def _end(self, holds: bool) -> None:
        assert self._score is not None
        self._saves.scores.judge(self._score, holds)
        self._done.add(self._score.run)
        self._score = self._playback = None
