"""Scores and times in the form that the score tables use."""

from dataclasses import dataclass
from math import inf
from typing import Literal, NamedTuple

from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.core.text import Text


def points(score: float) -> float:
    """An int if the score is whole. A fraction is kept to three places."""
    whole = int(score)
    return whole if whole == (rounded := round(score, 3)) else float(rounded)


def time_text(ticks: int) -> str:
    """As minutes, seconds and hundredths: "1:02.50"."""
    minutes, hundredths = divmod(round(ticks * 100 / TICKS_PER_SECOND), 6000)
    return f"{minutes}:{hundredths / 100:05.2f}"


def counted(amount: float, unit: tuple[str, str]) -> Text:
    """Such as "12 moves". A translator sees it as "{n} move" and "{n} moves"."""
    one, several = (word.replace("{", "{{").replace("}", "}}") for word in unit)
    return Text("{n} " + one, "{n} " + several, n=amount)


class Ranking(NamedTuple):
    """What a mode's runs are compared by."""

    kind: Literal["score", "time", "count", "none"]
    """Also the name under which a replay's header and a stored score keep the amount."""
    unit: tuple[str, str] | None = None
    """A count's words for one and for several: ("move", "moves")."""

    @property
    def is_lowest_best(self) -> bool:
        """If so, only a run that a person finishes has a result. Giving up at once would win."""
        return self.kind in ("time", "count")

    @property
    def caption(self) -> str:
        """What a scoreboard writes beside the figure."""
        if self.unit:
            return Text(self.unit[1].upper())
        return Text("TIME") if self.kind == "time" else Text("SCORE")

    def figure(self, amount: float) -> str:
        """An amount without its unit: "12" or "1:02.50"."""
        return time_text(int(amount)) if self.kind == "time" else str(amount)

    def result_in(self, stored: object) -> "Result":
        """The result that a replay's header or a stored score holds."""
        return Result(self, None if self.kind == "none" else getattr(stored, self.kind))


BY_SCORE = Ranking("score")
BY_TIME = Ranking("time")
UNRANKED = Ranking("none")


@dataclass(frozen=True)
class Result:
    """How one run came out. Tables, challenges and the end screen all go by this."""

    ranking: Ranking
    amount: float | None
    """Points, ticks or a count. None if the run has no result."""

    @property
    def text(self) -> str:
        """Such as "250", "1:02.50" or "12 moves"."""
        if self.amount is None:
            return Text("No time") if self.ranking.kind == "time" else Text("No result")
        figure, unit = self.ranking.figure(self.amount), self.ranking.unit
        if unit is None:
            return figure
        return counted(self.amount, unit)

    @property
    def merit(self) -> float:
        """A number that is higher for a better result."""
        if self.amount is None:
            return -inf
        return -self.amount if self.ranking.is_lowest_best else self.amount

    @property
    def enters_table(self) -> bool:
        """A score of 0 does not, but a count of 0 is a perfect run."""
        return self.amount is not None and (self.amount != 0 or self.ranking.kind == "count")
