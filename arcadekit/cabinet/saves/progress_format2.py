"""Reads the progress that 1.1 stored: a ledger with one record for what each run changed."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from hashlib import blake2b
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from arcadekit.cabinet.saves.merging import merged, plain_sum
from arcadekit.cabinet.saves.progress_history import History, Schema, State, Values
from arcadekit.cabinet.saves.progress_journal import Added, Imported
from arcadekit.cabinet.storage import Record
from arcadekit.replay.progress_types import FieldType

_FINISHED = 1e12
"""A record's rank is its run's ticks, plus this once the run is over."""


class _Change(Struct, array_like=True):
    before: Any
    after: Any
    began: float
    ended: float


class _Earnings(Struct):
    changes: dict[str, list[_Change]]


class _Known(Struct, array_like=True):
    rank: float
    unfinished: _Earnings | None
    """Kept for a run that 1.1 may yet continue, to tell what it earns from here on."""


TakenOver = dict[str, _Known]


def news_in(
    ledger: Mapping[str, Record], known: TakenOver, schema: Schema
) -> tuple[Imported | Added | None, TakenOver]:
    """An entry for what the `known` runs do not cover, and the runs that are known after it."""
    changes: dict[str, list[_Change]] = {}
    now_known = dict(known)
    for run, (_, data, rank) in ledger.items():
        old = known.get(run)
        if old and (old.unfinished is None or old.rank >= rank):
            continue
        with suppress(msgspec.DecodeError):
            earnings = msgspec.json.decode(data or b"", type=_Earnings)
            now_known[run] = _Known(rank, earnings if rank < _FINISHED else None)
            for name, change in _since(old.unfinished if old else None, earnings):
                changes.setdefault(name, []).append(change)
    if not changes:
        return None, known
    if known:
        return Added(_outcome(changes, {}, schema)), now_known
    # Two devices that have the same ledger get the same id, and so do not count it twice.
    runs = repr(sorted((run, each.rank) for run, each in now_known.items()))
    exports = frozenset([blake2b(runs.encode(), digest_size=8).hexdigest()])
    state = replace(_outcome(changes, schema.defaults, schema), exports=exports)
    return Imported(History(state)), now_known


def earned_by_both(ledger: Mapping[str, Record], theirs: TakenOver, schema: Schema) -> State:
    """The progress from those runs in our ledger that another device has taken over too."""
    changes: dict[str, list[_Change]] = {}
    for run in sorted(ledger.keys() & theirs.keys()):
        ours, known = ledger[run], theirs[run]
        with suppress(msgspec.DecodeError):
            earnings = msgspec.json.decode(ours.value or b"", type=_Earnings)
            if known.unfinished and known.rank < ours.rank:
                earnings = known.unfinished
            for name, change in _since(None, earnings):
                changes.setdefault(name, []).append(change)
    return _outcome(changes, schema.defaults, schema)


def furthest(ours: TakenOver, theirs: TakenOver) -> TakenOver:
    """Every run that either knows, as far as either knows it."""
    further = {run: each for run, each in ours.items() if each.rank >= theirs.get(run, each).rank}
    return theirs | further


def _outcome(changes: dict[str, list[_Change]], defaults: Values, schema: Schema) -> State:
    starts, totals = {}, {}
    for name, each in changes.items():
        starts[name], totals[name] = _added_up(each, defaults.get(name), schema.type_of(name))
    changed_at = {name: max(change.ended for change in each) for name, each in changes.items()}
    return State(totals, starts, changed_at)


def _since(old: _Earnings | None, new: _Earnings) -> Iterator[tuple[str, _Change]]:
    """A run's list of changes only grows, and only the last change in it is ever extended."""
    for name, changes in new.changes.items():
        if counted := old.changes.get(name, []) if old else []:
            changes = changes[len(counted) - 1 :]
            if changes:
                changes[0] = replace(changes[0], before=counted[-1].after)
        yield from ((name, change) for change in changes if change.before != change.after)


def _added_up(changes: list[_Change], today: Any, kind: FieldType) -> tuple[Any, Any]:
    """The default that 1.1 was adding a field's changes to, and the total that it showed.

    It did not store the default. That is what the first run began with, unless the maker changed
    it later, in which case the last run may have begun with a total that was made from `today`.
    """
    are_collections = all(isinstance(change.after, list | dict) for change in changes)
    changes = sorted(changes, key=lambda each: each.began if are_collections else each.ended)
    start = min(changes, key=lambda each: each.began).before
    if today is None or today == start:
        return start, _total(start, changes, kind)
    *earlier, last = changes
    if _total(start, earlier, kind) != last.before == _total(today, earlier, kind):
        return today, _total(today, changes, kind)
    # A set that 1.1 showed may lack members, which a retired one had hidden.
    return start, (_total if kind.is_set else _total_across_defaults)(start, changes, kind)


def _total(value: Any, changes: list[_Change], kind: FieldType) -> Any:
    for change in changes:
        value = merged(value, change.before, change.after, kind, plain_sum)
    return value


def _total_across_defaults(value: Any, changes: list[_Change], kind: FieldType) -> Any:
    """A run that began with a value that no earlier run had left was given it by a new default."""
    encode = msgspec.json.encode
    left = {encode(value)}
    for change in changes:
        if encode(change.before) not in left:
            value = change.before
        value = _total(value, [change], kind)
        left |= {encode(change.before), encode(change.after), encode(value)}
    return value
