"""Whose a record of format 1 is. It has no home, so games with the same name shared it."""

from contextlib import suppress
from functools import cache

from arcadekit import catalog
from arcadekit.cabinet.saves.records import Score, Unfinished
from arcadekit.core.errors import UserError
from arcadekit.core.game import Game, has_written_id
from arcadekit.replay.tuning import encode_tuning


def could_be_run_of(game: type[Game], run: Unfinished) -> bool:
    if run.home is not None:
        return False
    if run.mode not in game.modes:
        return has_written_id(game)
    tuning = encode_tuning(game.modes[run.mode])
    return not isinstance(tuning, dict) or set(run.fields) <= tuning.keys()


def could_be_anothers_run(game: type[Game], run: Unfinished) -> bool:
    return run.home is None and not has_written_id(game)


def could_be_anothers_score(game: type[Game], score: Score) -> bool:
    if score.home is not None:
        return False
    return score.mode in _modes_of_namesake(game)  # type: ignore[arg-type]


@cache
def _modes_of_namesake(game: type[Game]) -> frozenset[str]:
    with suppress(UserError):
        if not has_written_id(game) and (other := catalog.find_installed(game.id).game) is not game:
            return frozenset(other.modes)
    return frozenset()
