"""Keeps a game's progress in the storage: a short journal of changes, and a summary of older ones.

Several windows may write at once, and the storage has no locks. So a change is only ever added,
as an entry of its own, and whoever reads the folder next writes a new summary that includes it.
"""

import os
from collections.abc import Mapping
from functools import cached_property
from time import time

from msgspec.structs import replace

from arcadekit.cabinet.saves import progress_format2
from arcadekit.cabinet.saves.game_folder import GameFolder
from arcadekit.cabinet.saves.game_identity import Identity
from arcadekit.cabinet.saves.mirror import Records
from arcadekit.cabinet.saves.progress_history import History, Schema
from arcadekit.cabinet.saves.progress_journal import (
    Entry,
    Exported,
    Imported,
    Reset,
    Summary,
    applied,
)
from arcadekit.cabinet.storage import Record
from arcadekit.core.game import Game
from arcadekit.core.progress import Progress, progress_of
from arcadekit.replay.progress import decode_progress

SUMMARISE_AFTER_ENTRIES = 16
_SUMMARY = "summary"


class ProgressStore:
    def __init__(self, folder: GameFolder, identity: Identity, game: type[Game]) -> None:
        self._folder, self._identity, self._game = folder, identity, game
        self._is_kept = progress_of(game) is not None
        self._records = folder.mirror("journal/", self._summarise)
        self._last_number = self._unsummarised = 0
        self._history: tuple[object, History] = (None, History())
        # In this order, so that the first has arrived by the time that the second does.
        self._taken_over = folder.mirror("taken-over/")
        self._ledger = folder.mirror("progress/", self._take_over_ledger)

    @cached_property
    def schema(self) -> Schema:
        return Schema(progress_of(self._game) or Progress())

    def current(self) -> Progress | None:
        """What a run that began now would start with."""
        if not self._is_kept:
            return None
        now = self.history().now
        return decode_progress(self._game, now.values, now.defaults)

    def history(self) -> History:
        version = self._records.version, self._identity.home
        if self._history[0] != version:
            summary = self._summary_of(self._records, self._identity.home)
            self._history = (version, summary.history)
        return self._history[1]

    def record(self, entry: Entry) -> Record:
        """The caller writes it, together with whatever must not be stored without it."""
        # The clock orders the entries of two windows, but is never let go back.
        self._last_number = max(self._last_number + 1, int(time() * 1000))
        self._unsummarised += 1
        if self._unsummarised >= SUMMARISE_AFTER_ENTRIES:
            self._records.refresh()
        name = f"{self._last_number:016}-{os.urandom(6).hex()}"
        return self._records.record(f"{self._identity.home}/{name}", entry)

    def export(self) -> History:
        """Note that the progress as it is now goes to another device, and return it."""
        history, mark = self.history(), Exported(os.urandom(8).hex())
        self._folder.write(self.record(mark))
        return replace(history, now=replace(history.now, exports=history.now.exports | {mark.id}))

    def reset(self) -> None:
        self._folder.write(self.record(Reset()), self._taken_over.record(self._runs_key, None))

    def taking_over(self, ledger: Mapping[str, Record]) -> list[Record]:
        """The records that add what the runs in a ledger of 1.1 earned, each run only once."""
        known = self._taken_over.value(self._runs_key, progress_format2.TakenOver) or {}
        entry, known = progress_format2.news_in(ledger, known, self.schema)
        return [self.record(entry), self._taken_over.record(self._runs_key, known)] if entry else []

    @property
    def _runs_key(self) -> str:
        return f"{self._identity.home}/runs"

    def _take_over_ledger(self, stored: Records) -> None:
        folders = [f"{home}/" for home in self._identity.homes]
        ledger = {run: record for folder in folders for run, record in stored.under(folder).items()}
        if ledger and self._is_kept:
            gone = [self._ledger.record(folder, None) for folder in folders]
            self._folder.write(*self.taking_over(ledger), *gone)

    def _summary_of(self, records: Records, home: str) -> Summary:
        summary = records.value(f"{home}/{_SUMMARY}", Summary) or Summary()
        names = frozenset(records.under(f"{home}/")) - {_SUMMARY}
        if not (new := sorted(names - summary.entries)):
            return replace(summary, entries=names)
        entries = (records.value(f"{home}/{name}", Entry) for name in new)
        summary = applied(summary, filter(None, entries), self.schema)
        numbers = (int(name[:16]) for name in new if name[:16].isdecimal())
        return replace(summary, entries=names, last_number=max(summary.last_number, *numbers, 0))

    def _summarise(self, stored: Records) -> None:
        """Each summary ranks one above the one that it was made from.

        Another window may write a rival of the same rank that lacks our newest entries. Any
        summary of a higher rank was made after those were stored, and so includes them. That is
        why an entry is deleted only along with the second summary that includes it.
        """
        if not self._is_kept:
            return
        home, records = self._identity.home, self._records
        summary = self._summary_of(stored, home)
        self._last_number = max(self._last_number, summary.last_number)
        self._unsummarised = 0
        if summary.entries:
            old = stored.value(key := f"{home}/{_SUMMARY}", Summary) or Summary()
            gone = [
                records.record(f"{home}/{name}", None) for name in old.entries & summary.entries
            ]
            self._folder.write(records.record(key, summary, stored.rank(key) + 1), *gone)
        for earlier_home in self._identity.homes[1:]:
            self._adopt(self._summary_of(stored, earlier_home), earlier_home)

    def _adopt(self, summary: Summary, home: str) -> None:
        """A game that is given an id keeps the progress that it had without one."""
        history, mark = summary.history, f"{home}-{summary.last_number}"
        if history.now.values:
            now = replace(history.now, exports=history.now.exports | {mark})
            entry = Imported(replace(history, now=now))
            self._folder.write(self.record(entry), self._records.record(f"{home}/", None))
