"""Stored progress. Each run has one record of what it changed, and the progress is their sum.

So saving a run again, continuing it after others, or playing in two copies at once neither loses
nor doubles anything.
"""

from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from time import time
from typing import Any, get_args

from msgspec import Struct, ValidationError

from arcadekit.cabinet.saves.game_saves import GameSaves
from arcadekit.cabinet.storage import Record
from arcadekit.core.progress import Progress, progress_of
from arcadekit.match.match import Match
from arcadekit.replay.progress import decode_progress, decode_value, encode_progress, field_types

_FINISHED = 1e12
"""Added to the rank, so that of two copies of a run the one that ended counts."""


class _Change(Struct, array_like=True):
    before: Any
    after: Any
    when: float


class _Earnings(Struct):
    began: float
    changes: dict[str, _Change]


def stored_progress(saves: GameSaves) -> Progress | None:
    if (progress := deepcopy(progress_of(saves.entry.game))) is None:
        return None
    runs = [run for home in saves.homes for run in _earnings(saves, home).values()]
    runs.sort(key=lambda run: run.began)
    for name, kind in field_types(progress).items():
        total = getattr(progress, name)
        # A run can only use up what an earlier one earned. Of plain values, the last one stands.
        changes = [run.changes[name] for run in runs if name in run.changes]
        if not all(isinstance(change.after, list | dict) for change in changes):
            changes.sort(key=lambda change: change.when)
        for change in changes:
            with suppress(ValidationError):
                before, after = (
                    decode_value(value, kind) for value in (change.before, change.after)
                )
                total = _merged(total, before, after, _keeper(kind))
        setattr(progress, name, total)
    return progress


def earnings(saves: GameSaves, run: str, match: Match) -> list[Record]:
    """The record of what a run has changed so far, if it has changed anything."""
    start = decode_progress(match.entry.game, match.replay.header.progress)
    if start is None or (now := progress_of(match.run.game)) is None:
        return []
    folder, before = f"progress/{saves.homes[0]}/", encode_progress(start)
    stored = saves.values(folder + run, _Earnings).get("", _Earnings(time(), {}))
    earlier = stored.changes
    changes = {}
    for name, after in encode_progress(now).items():
        if after != before[name]:
            is_news = name not in earlier or earlier[name].after != after
            changes[name] = _Change(before[name], after, time() if is_news else earlier[name].when)
    rank = match.run.tick + _FINISHED * match.run.over
    return (
        [saves.record(folder + run, _Earnings(stored.began, changes), rank)]
        if changes or earlier
        else []
    )


def reset(saves: GameSaves) -> None:
    """Unfinished runs end as well, since they would bring their earnings back."""
    for run in saves.unfinished_runs():
        saves.shelve(run)
    saves.write(*(saves.record(f"progress/{home}/", None) for home in saves.homes))


def _earnings(saves: GameSaves, home: str) -> dict[str, _Earnings]:
    return saves.values(f"progress/{home}/", _Earnings)


def _keeper(kind: Any) -> Callable[..., Any] | None:
    """`max` or `min` for a type with Highest or Lowest anywhere in it."""
    if kind in (max, min):
        return kind  # type: ignore[no-any-return]
    return next(filter(None, map(_keeper, get_args(kind))), None)


def _merged(total: Any, before: Any, after: Any, keep: Callable[..., Any] | None) -> Any:
    """`total`, with what one run did in going from `before` to `after`."""
    if total == before:
        return after
    if before == after:
        return total
    if type(total) is not type(after) and not _are_numbers(total, after):
        return after
    if _are_numbers(total, after):
        return keep(total, after) if keep else total + after - (before or 0)
    if isinstance(after, set | frozenset):
        before = before or set()
        return total - (before - after) | (after - before)
    if isinstance(after, dict):
        before = before or {}
        kept = {key: value for key, value in total.items() if key in after or key not in before}
        for key, value in after.items():
            if key not in before or value != before[key]:
                kept[key] = _merged(total.get(key), before.get(key), value, keep)
        return kept
    if isinstance(after, list | tuple):
        return type(after)(_merged_items(list(total), list(before or ()), list(after), keep))
    return after


def _merged_items(
    total: list[Any], before: list[Any], after: list[Any], keep: Callable[..., Any] | None
) -> list[Any]:
    """A list that keeps its length is a row of fields. Any other holds things that come and go."""
    if len(total) == len(before) == len(after):
        return [_merged(*values, keep) for values in zip(total, before, after, strict=True)]
    for item in before:
        if item in after:
            after.remove(item)
        elif item in total:
            total.remove(item)
    return total + after


def _are_numbers(*values: Any) -> bool:
    return all(type(value) in (int, float) for value in values)
