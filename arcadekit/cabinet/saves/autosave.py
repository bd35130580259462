"""Keeps a person's run, and the progress that it has made, in the storage as it is played."""

import os
from copy import deepcopy
from time import time

from arcadekit.cabinet.saves.game_saves import GameSaves
from arcadekit.cabinet.saves.progress_journal import Played
from arcadekit.cabinet.saves.records import Score, Unfinished
from arcadekit.cabinet.storage import Record
from arcadekit.core.progress import progress_of
from arcadekit.core.results import UNRANKED
from arcadekit.core.run_result import result_of
from arcadekit.match.crash import crashes
from arcadekit.match.match import Match
from arcadekit.match.picks import picks_of
from arcadekit.replay.autosave_chunks import Cutter
from arcadekit.replay.header import Level
from arcadekit.replay.progress import encode_progress

SAVE_EVERY_SECONDS = 2
SAVE_PROGRESS_WITHIN_SECONDS = 0.25


class Autosave:
    """Make it before the match's next tick. `continues` is the stored run that it goes on from."""

    def __init__(self, saves: GameSaves, match: Match, continues: Unfinished | None = None) -> None:
        self.saves = saves
        take, header = os.urandom(16).hex(), match.replay.header
        run = continues.run if continues else take
        picks = picks_of(match.entry, match.replay)
        # This record is written again every few seconds, so it does without the level's text.
        picks.level = picks.level and Level(picks.level.name, None)
        self._run = Unfinished(run, take, header.mode, 0, variant=header.variant, picks=picks)
        self._continues = continues
        self._continued_at = f"{run}/{match.run.tick}"
        self._cutter: Cutter | None = None
        self._unsaved_seconds = 0.0
        self._is_settled = False
        self._has_saved_progress = False
        # A new run's `setup` may already have changed the progress that it was given.
        self._progress = deepcopy(progress_of(match.run.game))
        self._values = header.progress or {}
        if continues and self._progress is not None:
            with crashes(match.entry, match.replay):
                self._values = encode_progress(self._progress)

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
        runs, replaced = self.saves.runs, list[Record]()
        if self._continues and self._cutter is None:
            replaced = runs.dropping(self._continues)
        if whole or self._cutter is None or self._cutter.replay is not match.replay:
            self._cutter = Cutter(match.replay)
        with crashes(match.entry, match.replay):
            number, chunk = self._cutter.count, self._cutter.cut(match.run)
            earned = self._earned(match)
        self.saves.folder.write(*runs.storing(self._run, number, chunk), *replaced, *earned)
        if number:
            runs.if_dropped(self._run, lambda: self.save(match, whole=True))

    def finish(self, match: Match, initials: str) -> Score | None:
        """None in an unranked mode, and for a run that left by `go_to` with nothing to enter."""
        with crashes(match.entry, match.replay):
            replay = match.replay.seal(match.run)
            earned = self._earned(match)
            result = result_of(match.run)
        self._is_settled = True
        if result.ranking == UNRANKED or (match.run.destination and not result.enters_table):
            self.saves.finish_unscored(self._run, *earned)
            return None
        return self.saves.finish(self._run, replay, initials, *earned)

    def abandon(self) -> None:
        """Keep the run as a replay, and stop offering it."""
        if self._cutter and not self._is_settled:
            self.saves.runs.give_up(self._run)
        self._is_settled = True

    def _earned(self, match: Match) -> list[Record]:
        """A record of what has changed in the progress since the last save, if anything has."""
        progress, store = progress_of(match.run.game), self.saves.progress
        if progress is None or (self._has_saved_progress and progress == self._progress):
            return []
        entry = Played(self._values, encode_progress(progress), time())
        self._progress, self._values = deepcopy(progress), entry.after
        if self._continues:
            entry.take, entry.continues = self._run.take, self._continued_at
        if self._has_saved_progress:
            changed = [name for name in entry.after if entry.before[name] != entry.after[name]]
            entry.before = {name: entry.before[name] for name in changed}
            entry.after = {name: entry.after[name] for name in changed}
        else:
            # The player now has every field, so a later change of its default leaves it alone.
            entry.defaults = store.schema.defaults
        self._has_saved_progress = True
        return [store.record(entry)]
