"""What the records hold. docs/formats.md lists their keys."""

from collections.abc import Callable, Container, Iterable

from msgspec import Struct

from arcadekit.core.results import BY_SCORE, BY_TIME, Ranking, Result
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
    unit: tuple[str, str] | None = None
    """In a mode that ranks by the fewest, its words, for when the game is not installed."""
    count: int | float | None = None
    """In such a mode, the count that it took. One that was not finished is in no table."""

    @property
    def ranking(self) -> Ranking:
        """How its mode was ranked when it was played."""
        if self.unit:
            return Ranking("count", self.unit)
        return BY_TIME if self.timed else BY_SCORE

    @property
    def result(self) -> Result:
        return self.ranking.result_in(self)

    @property
    def text(self) -> str:
        return self.result.text

    @property
    def table(self) -> Table:
        return Table(self.mode, self.variant)

    @property
    def date(self) -> str:
        return self.played_at[:10]


def rank_of(score: Score) -> float:
    """Higher is better. A score may be too large for a float."""
    return float(max(-(10**300), min(10**300, score.result.merit)))


def by_table(scores: Iterable[Score]) -> dict[Table, list[Score]]:
    """All of each table's scores, best first."""
    tables: dict[Table, list[Score]] = {}
    for score in sorted(scores, key=lambda each: (-rank_of(each), each.order)):
        if score.result.enters_table:
            tables.setdefault(score.table, []).append(score)
    return dict(sorted(tables.items()))


def shown(best_first: Iterable[Score], is_outdated: Callable[[Score], bool]) -> list[Score]:
    """The rows of a table. Outdated scores only fill it up."""
    current, outdated = list[Score](), list[Score]()
    for score in best_first:
        (outdated if is_outdated(score) else current).append(score)
        if len(current) == TABLE_LENGTH:
            break
    return (current + outdated)[:TABLE_LENGTH]


def ranked(scores: Iterable[Score], outdated: Container[str]) -> dict[Table, list[Score]]:
    """Each table's best, with `outdated` runs last."""
    tables = by_table(scores).items()
    return {table: shown(each, lambda score: score.run in outdated) for table, each in tables}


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
    picks: Picks | None = None
    """What its caption is made from. A level has only its name here."""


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
