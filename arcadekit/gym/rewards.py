"""What an agent is paid, so that more is always a better place in the mode's table."""

from collections.abc import Callable
from typing import Any

from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.core.results import Ranking
from arcadekit.core.run import Run
from arcadekit.core.run_result import result_of

Reward = Callable[[Run[Any], float], float]
"""It gets the run after a step, and the score before it."""
_PERFECT_RUN = 100


def reward_for(ranking: Ranking) -> Reward:
    return _paid_at_the_goal if ranking.is_lowest_best else _score_gained


def _score_gained(run: Run[Any], score_before: float) -> float:
    return float(run.game.score - score_before)


def _paid_at_the_goal(run: Run[Any], score_before: float) -> float:
    """A fine for each move or tick would make losing at once the best thing to do."""
    if not run.over or (result := result_of(run)).amount is None:
        return 0.0
    cost = result.amount / TICKS_PER_SECOND if result.ranking.kind == "time" else result.amount
    # A count may be under par, and so below zero.
    return _PERFECT_RUN / (1 + cost) if cost >= 0 else float(_PERFECT_RUN - cost)
