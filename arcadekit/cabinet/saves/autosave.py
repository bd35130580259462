"""Keeps a person's run in the storage as it is played."""

import os

from arcadekit.cabinet.saves.game_saves import GameSaves
from arcadekit.cabinet.saves.records import Score, Unfinished
from arcadekit.match.crash import crashes
from arcadekit.match.match import Match
from arcadekit.replay.pieces import Cutter

SAVE_EVERY_SECONDS = 2


class Autosave:
    def __init__(self, saves: GameSaves, mode: str, continues: Unfinished | None = None) -> None:
        self.saves = saves
        take = os.urandom(16).hex()
        self._run = Unfinished(continues.run if continues else take, take, mode, 0)
        self._continues = continues
        self._cutter: Cutter | None = None
        self._unsaved_seconds = 0.0
        self._is_settled = False

    def pass_time(self, match: Match, seconds: float) -> None:
        self._unsaved_seconds += seconds
        if self._unsaved_seconds >= SAVE_EVERY_SECONDS:
            self.save(match)

    def save(self, match: Match, whole: bool = False) -> None:
        self._unsaved_seconds = 0
        if self._is_settled or match.replay.raised or not match.run.tick:
            return
        if whole or self._cutter is None or self._cutter.replay is not match.replay:
            self._cutter = Cutter(match.replay)
        with crashes(match.entry, match.replay):
            number, piece = self._cutter.count, self._cutter.cut(match.run)
        replaced = self.saves.dropping(self._continues) if self._continues else []
        self.saves.keep(self._run, number, piece, *replaced)
        self._continues = None

    def finish(self, match: Match, initials: str) -> Score:
        with crashes(match.entry, match.replay):
            replay = match.replay.seal(match.run)
        self._is_settled = True
        return self.saves.finish(self._run, replay, initials)

    def abandon(self) -> None:
        """Leave an unfinished run in the replays folder."""
        if self._cutter and not self._is_settled:
            self.saves.shelve(self._run)
        self._is_settled = True
