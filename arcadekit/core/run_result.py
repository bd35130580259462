"""Reads a run's result, by the ranking of its mode."""

from typing import Any

from arcadekit.core.modes import ranking_of
from arcadekit.core.results import Result, points
from arcadekit.core.run import Run


def result_so_far(run: Run[Any]) -> Result:
    """What a scoreboard shows while the run goes on."""
    ranking = ranking_of(run.game.mode)
    if ranking.kind == "none":
        return Result(ranking, None)
    return Result(ranking, run.time if ranking.kind == "time" else points(run.game.score))


def result_of(run: Run[Any]) -> Result:
    """What the run is worth if it stops here."""
    result = result_so_far(run)
    has_bot_won = run.winner is not None and run.winner >= run.people
    if result.ranking.is_lowest_best and (has_bot_won or not run.finished):
        return Result(result.ranking, None)
    return result
