"""Keeps a person's run, and the progress that it has made, in the storage as it is played."""

import os
from copy import deepcopy

from arcadekit.cabinet.saves.game_saves import GameSaves
from arcadekit.cabinet.saves.progress_store import earnings
from arcadekit.cabinet.saves.records import Score, Unfinished
from arcadekit.core.progress import Progress, progress_of
from arcadekit.match.crash import crashes
from arcadekit.match.match import Match
from arcadekit.replay.autosave_chunks import Cutter

SAVE_EVERY_SECONDS = 2
SAVE_PROGRESS_WITHIN_SECONDS = 0.25


class Autosave:
    def __init__(self, saves: GameSaves, mode: str, continues: Unfinished | None = None) -> None:
        self.saves = saves
        take = os.urandom(16).hex()
        self._run = Unfinished(continues.run if continues else take, take, mode, 0)
        self._continues = continues
        self._cutter: Cutter | None = None
        self._unsaved_seconds = 0.0
        self._is_settled = False
        self._progress: Progress | None = None

    def pass_time(self, match: Match, seconds: float) -> None:
        self._unsaved_seconds += seconds
        has_earned = (
            self._unsaved_seconds >= SAVE_PROGRESS_WITHIN_SECONDS
            and progress_of(match.run.game) != self._progress
        )
        if has_earned or self._unsaved_seconds >= SAVE_EVERY_SECONDS:
            self.save(match)

    def save(self, match: Match, whole: bool = False) -> None:
        self._unsaved_seconds = 0
        if self._is_settled or match.replay.raised or not match.run.tick:
            return
        if whole or self._cutter is None or self._cutter.replay is not match.replay:
            self._cutter = Cutter(match.replay)
        with crashes(match.entry, match.replay):
            number, piece = self._cutter.count, self._cutter.cut(match.run)
            earned = earnings(self.saves, self._run.run, match)
            self._progress = deepcopy(progress_of(match.run.game))
        replaced = self.saves.dropping(self._continues) if self._continues else []
        self.saves.keep(self._run, number, piece, *replaced, *earned)
        self._continues = None
        if number:
            self.saves.if_dropped(self._run, lambda: self.save(match, whole=True))

    def finish(self, match: Match, initials: str) -> Score:
        with crashes(match.entry, match.replay):
            replay = match.replay.seal(match.run)
            earned = earnings(self.saves, self._run.run, match)
        self._is_settled = True
        return self.saves.finish(self._run, replay, initials, *earned)

    def abandon(self) -> None:
        """Leave an unfinished run in the replays folder."""
        if self._cutter and not self._is_settled:
            self.saves.shelve(self._run)
        self._is_settled = True
