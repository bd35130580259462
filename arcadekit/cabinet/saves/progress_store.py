"""Keeps a game's progress in the storage: a short journal of changes, and a summary of older ones.

Several windows may write at once, and the storage has no locks. So a change is only ever added,
as an entry of its own, and whoever reads the folder next writes a new summary that includes it.
"""

import os
from collections.abc import Callable, Mapping
from functools import cached_property, reduce
from itertools import product
from time import time

from msgspec.structs import replace

from arcadekit.cabinet.saves import progress_format2
from arcadekit.cabinet.saves.game_folder import GameFolder
from arcadekit.cabinet.saves.game_identity import Identity
from arcadekit.cabinet.saves.mirror import Records
from arcadekit.cabinet.saves.progress_format2 import TakenOver
from arcadekit.cabinet.saves.progress_history import History, Schema, absorbed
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
        # What has been taken over is moved here, where only an import reads it.
        self._old_ledger = Records(f"{folder.prefix}old-ledger/")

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
        places = product((self._taken_over, self._old_ledger), self._identity.homes)
        gone = [records.record(f"{home}/", None) for records, home in places]
        self._folder.write(self.record(Reset()), *gone)

    def importing(
        self, theirs: History, their_runs: TakenOver, old_ledger: Mapping[str, Record]
    ) -> list[Record]:
        """The records that add another device's progress, if it has any news.

        It is tried out first, so that what cannot be merged or read raises and is never stored.
        """
        shared = progress_format2.earned_by_both(old_ledger, their_runs, self.schema)
        history = absorbed(self.history(), theirs, self.schema, shared)
        if history == self.history():
            return []
        decode_progress(self._game, history.now.values, history.now.defaults)
        known = progress_format2.furthest(self.taken_over, their_runs)
        return [self.record(Imported(theirs, shared)), self._record_of(known)]

    # What 1.1 stored

    @property
    def taken_over(self) -> TakenOver:
        """The runs of 1.1 whose earnings are in the progress."""
        homes = self._identity.homes
        known = (self._taken_over.value(f"{home}/runs", TakenOver) or {} for home in homes)
        return reduce(progress_format2.furthest, known)

    def taking_over(self, ledger: Mapping[str, Record]) -> list[Record]:
        """The records that add what the runs in a ledger of 1.1 earned, each run only once."""
        entry, known = progress_format2.news_in(ledger, self.taken_over, self.schema)
        if entry is None:
            return []
        folder = f"{self._old_ledger.prefix}{self._identity.home}/"
        kept = [Record(folder + run, each.value, each.rank) for run, each in ledger.items()]
        return [self.record(entry), self._record_of(known), *kept]

    def read_old_ledger(self, then: Callable[[dict[str, Record]], object]) -> None:
        prefix = self._old_ledger.prefix
        self._folder.storage.read(prefix, lambda found: then(self._own(Records(prefix, found))))

    def _record_of(self, known: TakenOver) -> Record:
        return self._taken_over.record(f"{self._identity.home}/runs", known)

    def _own(self, ledgers: Records) -> dict[str, Record]:
        """By run, the records under this game's homes."""
        own = (ledgers.under(f"{home}/") for home in self._identity.homes)
        return {run: record for ledger in own for run, record in ledger.items()}

    def _take_over_ledger(self, stored: Records) -> None:
        if self._is_kept and (ledger := self._own(stored)):
            gone = [self._ledger.record(f"{home}/", None) for home in self._identity.homes]
            self._folder.write(*self.taking_over(ledger), *gone)

    # The journal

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
