"""Which of today's tables a score belongs in, whatever the game called it at the time."""

from contextlib import suppress
from functools import partial

from msgspec.json import encode
from msgspec.structs import replace

from arcadekit.cabinet.saves.records import Score
from arcadekit.cabinet.saves.replay_files import Loader, ReplayFiles
from arcadekit.catalog import Entry
from arcadekit.core.errors import UserError
from arcadekit.core.modes import ranking_of
from arcadekit.match.picks import Picks, picks_of, setup_of
from arcadekit.match.setup import Table


class Filing:
    """A score's `picks` say where it goes. If it has none, or its mode is gone, a replay does."""

    def __init__(self, entry: Entry, files: ReplayFiles) -> None:
        self._entry, self._files = entry, files
        self.version = 0
        self._tables: dict[tuple[str, bytes], Table | None] = {}
        self._from_replays: dict[Table, tuple[str, Picks] | None] = {}

    def filed(self, score: Score) -> Score:
        """The score with today's words for its mode, table and unit, where there are any."""
        mode, picks = score.mode, score.picks
        needs_replay = picks is None or mode not in self._entry.game.modes
        if needs_replay and (found := self._from_replay(score)):
            mode, picks = found[0], picks or found[1]
        table = self._table(mode, picks) if picks else None
        if table and table != score.table:
            score = replace(score, mode=table.mode, variant=table.variant)
        if score.unit and (unit := ranking_of(self._entry.game.modes.get(score.mode)).unit):
            score = replace(score, unit=unit)
        return score

    def _table(self, mode: str, picks: Picks) -> Table | None:
        key = mode, encode(picks)
        if key not in self._tables:
            self._tables[key] = None
            # A game's `read_level` may raise anything when it meets a level of long ago.
            with suppress(Exception):
                self._tables[key] = setup_of(self._entry, mode, picks).table
        return self._tables[key]

    def _from_replay(self, score: Score) -> tuple[str, Picks] | None:
        """Scores that shared a table still do, so one replay answers for them all."""
        table = score.table
        if table not in self._from_replays:
            self._from_replays[table] = None
            self._files.load(score.replay, partial(self._arrived, table))
        return self._from_replays[table]

    def _arrived(self, table: Table, load: Loader) -> None:
        with suppress(UserError):
            replay = load()
            self._from_replays[table] = replay.header.mode, picks_of(self._entry, replay)
            self.version += 1
