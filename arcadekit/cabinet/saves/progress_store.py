"""Stored progress. Each run has one record of what it changed, and the progress is their sum.

So saving a run again, continuing it after others, or playing in two copies at once neither loses
nor doubles anything.
"""

from contextlib import suppress
from copy import deepcopy
from time import time
from typing import Any

from msgspec import Struct, ValidationError

from arcadekit.cabinet.saves.game_saves import GameSaves
from arcadekit.cabinet.saves.merging import merged
from arcadekit.cabinet.storage import Record
from arcadekit.core.progress import Progress, progress_of
from arcadekit.match.match import Match
from arcadekit.replay.progress import decode_progress, decode_value, encode_progress, field_types

_FINISHED = 1e12
"""Added to the rank, so that of two copies of a run the one that ended counts."""


class Change(Struct, array_like=True):
    before: Any
    after: Any
    began: float
    ended: float


class Earnings(Struct):
    changes: dict[str, list[Change]]
    """A field has more than one if another run changed it in between."""


def stored_progress(saves: GameSaves) -> Progress | None:
    if (progress := deepcopy(progress_of(saves.entry.game))) is None:
        return None
    for name, kind in field_types(progress).items():
        total, changes = getattr(progress, name), _changes(saves, name)
        # A run can only use up what an earlier one earned. Of plain values, the last one stands.
        is_plain = not all(isinstance(change.after, list | dict) for change in changes)
        for change in sorted(changes, key=lambda each: each.ended if is_plain else each.began):
            with suppress(ValidationError):
                before, after = (
                    decode_value(value, kind) for value in (change.before, change.after)
                )
                total = merged(total, before, after, kind)
        setattr(progress, name, total)
    return progress


def earnings(saves: GameSaves, run: str, match: Match) -> list[Record]:
    """The record of what a run has changed so far, if it has changed anything."""
    start = decode_progress(match.entry.game, match.replay.header.progress)
    if start is None or (progress := progress_of(match.run.game)) is None:
        return []
    key, before, now = f"progress/{saves.homes[0]}/{run}", encode_progress(start), time()
    changes = dict(saves.values(key, Earnings).get("", Earnings({})).changes)
    for name, after in encode_progress(progress).items():
        *earlier, last = changes.get(name) or [Change(before[name], before[name], now, now)]
        if after != last.after:
            if any(other.ended > last.ended for other in _changes(saves, name)):
                earlier, last = [*earlier, last], Change(last.after, after, now, now)
            changes[name] = [*earlier, Change(last.before, after, last.began, now)]
    rank = match.run.tick + _FINISHED * match.run.over
    return [saves.record(key, Earnings(changes), rank)] if changes else []


def reset(saves: GameSaves) -> None:
    """Unfinished runs end as well, since they would bring their earnings back."""
    for run in {run.run: run for run in saves.unfinished_runs()}.values():
        saves.shelve(run)
    saves.write(*(saves.record(f"progress/{home}/", None) for home in saves.homes))


def _changes(saves: GameSaves, name: str) -> list[Change]:
    folders = (saves.values(f"progress/{home}/", Earnings) for home in saves.homes)
    return [each for runs in folders for run in runs.values() for each in run.changes.get(name, ())]
