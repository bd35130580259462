"""What the records hold. docs/formats.md lists their keys."""

from collections.abc import Container, Iterable

from msgspec import Struct

from arcadekit.core.results import time_text
from arcadekit.match.picks import Picks
from arcadekit.match.setup import Table

TABLE_LENGTH = 10
REPLAYS = "replays/"
"""The folder whose records are replay files."""


class Score(Struct):
    run: str
    mode: str
    variant: str
    """The caption of its table. It is used only if today's game cannot make sense of `picks`."""
    score: int | float
    initials: str
    played_at: str
    aided: bool
    replay: str
    order: float
    """Of two equal scores, the one with the lower order came first."""
    home: str | None = None
    """Tells apart games with no written id. It is "" for one that has, and None in format 1."""
    stamp: str = ""
    """A checksum of the game's files, if the score is known to hold under those."""
    timed: bool = False
    time: int | None = None
    """In a time trial, the ticks that it took. One that was not finished is in no table."""
    picks: Picks | None = None
    """What says which table it is in. Formats 1 and 2 have that only in the replay."""
    stuck_at: str = ""
    """If the run could not be continued after an update, the checksum of that update's files."""
    imported: bool = False

    @property
    def result(self) -> float:
        return (self.time or 0) if self.timed else self.score

    @property
    def text(self) -> str:
        if self.timed:
            return "No time" if self.time is None else time_text(self.time)
        return str(self.score)

    @property
    def table(self) -> Table:
        return Table(self.mode, self.variant)

    @property
    def date(self) -> str:
        return self.played_at[:10]


def rank_of(score: Score) -> float:
    """Higher is better. A score may be too large for a float."""
    if score.timed:
        return -1e300 if score.time is None else -score.time
    return float(max(-(10**300), min(10**300, score.score)))


def ranked(scores: Iterable[Score], outdated: Container[str]) -> dict[Table, list[Score]]:
    """Each table's best, with `outdated` runs last. A score of 0, or no time, is in no table."""
    tables: dict[Table, list[Score]] = {}
    for score in sorted(scores, key=lambda s: (s.run in outdated, -rank_of(s), s.order)):
        if score.result:
            tables.setdefault(score.table, []).append(score)
    return {table: tables[table][:TABLE_LENGTH] for table in sorted(tables)}


class Unfinished(Struct):
    run: str
    """Stays the same through Continue, so that the run is scored once."""
    take: str
    """New at each Continue, so that two windows that continue one run keep their pads apart."""
    mode: str
    order: float
    home: str | None = None
    fields: list[str] = []
    """In format 1, the names in the tuning: all that tells whose run it is."""
    variant: str = ""
    """The caption of its table, such as "hard, 2 players"."""


class Home(Struct):
    """Where a game with no written id was last seen, and a checksum of its code."""

    file: str
    code: str
    heir: str = ""
    """The name of a class that only inherits its id."""


class Verdict(Struct):
    """Whether a score could still be reached, with the game's files as `stamp` says."""

    stamp: str
    holds: bool
