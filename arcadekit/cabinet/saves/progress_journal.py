"""The things that can happen to a player's progress, and what each does to it."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from arcadekit.cabinet.saves.merging import merged, the_larger
from arcadekit.cabinet.saves.progress_history import (
    History,
    Schema,
    State,
    TooTangled,
    Values,
    absorbed,
)
from arcadekit.replay.progress_types import FieldType

_MOST_CONTINUED = 4


class Played(Struct, tag=True, omit_defaults=True):
    """What a run changed between two autosaves."""

    before: Values
    after: Values
    at: float
    defaults: Values = {}
    """Given in a run's first entry, whose `before` and `after` have every field."""
    take: str = ""
    continues: str = ""
    """The run and the tick that Continue went on from, if it did."""


class Imported(Struct, tag=True):
    history: History
    shared: State = State()
    """What the runs of 1.1 that both devices have earned."""


class Added(Struct, tag=True):
    """What was earned in an older release since its progress was last taken over."""

    state: State
    """Its `defaults` are the values that the older release went on from."""


class Exported(Struct, tag=True):
    id: str


class Reset(Struct, tag=True):
    pass


Entry = Played | Imported | Added | Exported | Reset


Copies = dict[str, dict[str, tuple[Any, Any]]]
"""By field and take, the first and the latest value in each window that continued a run."""


class Summary(Struct, frozen=True):
    """The outcome of all the entries so far."""

    history: History = History()
    continued: dict[str, Copies] = {}
    entries: frozenset[str] = frozenset()
    """The entries that it includes and that may still be in the storage."""
    last_number: int = 0


def applied(summary: Summary, entries: Iterable[Entry], schema: Schema) -> Summary:
    history, continued = summary.history, dict(summary.continued)
    for entry in entries:
        now = history.now
        match entry:
            case Played():
                copies = dict(continued.pop(entry.continues, {}))
                history = replace(history, now=_after_play(now, entry, copies, schema))
                if entry.continues:
                    continued[entry.continues] = copies
            case Imported():
                with suppress(TooTangled):
                    history = absorbed(history, entry.history, schema, entry.shared)
            case Added():
                common = State(entry.state.defaults, entry.state.defaults)
                history = replace(history, now=schema.joined(now, entry.state, common))
            case Exported():
                history = replace(history, now=replace(now, exports=now.exports | {entry.id}))
            case Reset():
                history, continued = History(), {}
    recent = dict(list(continued.items())[-_MOST_CONTINUED:])
    return replace(summary, history=history, continued=recent)


def _after_play(now: State, entry: Played, copies: Copies, schema: Schema) -> State:
    now = schema.grown(now, entry.defaults)
    values, changed_at = entry.before | now.values, dict(now.changed_at)
    for name, after in entry.after.items():
        before, kind = entry.before.get(name, after), schema.type_of(name)
        if before == after:
            continue
        old = copies.get(name, {})
        first = old[entry.take][0] if entry.take in old else before
        copies[name] = old | {entry.take: (first, after)}
        if len(copies[name]) > 1:
            before, after = _best_of(old, kind), _best_of(copies[name], kind)
        values[name] = _changed(name, values[name], before, after, schema)
        changed_at[name] = entry.at
    return State(values, entry.defaults | now.defaults, changed_at, now.exports)


def _changed(name: str, stored: Any, before: Any, after: Any, schema: Schema) -> Any:
    """The stored value, with a run's change to it.

    Merging keeps what another window has done, and the parts that only another version of the
    game knows. If no window has done anything, it must not alter what the player was left with.
    """
    result = merged(stored, before, after, schema.type_of(name))
    if schema.reads_alike(name, stored, before) and not schema.reads_alike(name, result, after):
        return after
    return result


def _best_of(takes: dict[str, tuple[Any, Any]], kind: FieldType) -> Any:
    """Two copies of one run do not both pay out: of each amount, the larger counts."""
    (_, best), *others = takes.values()
    for first, last in others:
        best = merged(best, first, last, kind, the_larger)
    return best
