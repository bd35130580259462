"""A player's progress, and what it must remember to take in another device's.

Two devices are merged as git merges branches: each side's changes since the last state that they
had in common are kept. Devices meet only through exports, so only those states are remembered.
"""

from functools import reduce
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from arcadekit.cabinet.saves.merging import merged
from arcadekit.core.progress import Progress
from arcadekit.replay.progress import encode_progress
from arcadekit.replay.progress_types import FieldType, field_types
from arcadekit.replay.progress_updating import UNFIT, fitted, with_new_places

Values = dict[str, Any]
MOST_REMEMBERED = 64
_MOST_RECONSTRUCTED = 500


class State(Struct, frozen=True):
    """The progress at one moment. It keeps the fields that only other versions of the game have."""

    values: Values = {}
    defaults: Values = {}
    """The default that each field began with, plus the keys and places that it has gained."""
    changed_at: dict[str, float] = {}
    """Decides only between two devices that both changed a value that cannot be added up."""
    exports: frozenset[str] = frozenset()
    """The ids of the exports whose changes it includes."""


class History(Struct, frozen=True):
    now: State = State()
    earlier: Annotated[tuple[State, ...], Meta(max_length=MOST_REMEMBERED)] = ()
    """States that were imported, here or on the devices that they came from."""


class TooTangled(Exception):
    """A made-up history could otherwise take for ever to merge."""


class Schema:
    """The fields of the progress in today's version of the game."""

    def __init__(self, progress: Progress) -> None:
        self.defaults = encode_progress(progress)
        self._types = field_types(progress)

    def type_of(self, name: str) -> FieldType:
        return self._types.get(name) or FieldType()

    def reads_alike(self, name: str, one: Any, other: Any) -> bool:
        """Whether today's game would take two stored values for the same."""
        return one == other or bool(self._read(name, one) == self._read(name, other))

    def _read(self, name: str, value: Any) -> Any:
        kind, default = self.type_of(name), self.defaults.get(name)
        value = fitted(value, default, kind)
        return kind.decode(default if value is UNFIT else value)

    def grown(self, state: State, defaults: Values) -> State:
        """The state, with the keys and places that these defaults add to the fields that it has."""
        values, seen = dict(state.values), dict(state.defaults)
        for name in values.keys() & defaults.keys():
            old, new, kind = seen.get(name), defaults[name], self.type_of(name)
            values[name] = with_new_places(values[name], old, new, kind)
            seen[name] = with_new_places(old, old, new, kind) if type(old) is type(new) else new
        return replace(state, values=values, defaults=seen)

    def joined(self, ours: State, theirs: State, common: State) -> State:
        """Both sides' changes since the `common` state."""
        ours, theirs, common = (self.grown(each, self.defaults) for each in (ours, theirs, common))
        values, changed_at = theirs.values | ours.values, theirs.changed_at | ours.changed_at
        for name in ours.values.keys() & theirs.values.keys():
            first, last = sorted((ours, theirs), key=lambda each: each.changed_at.get(name, 0))
            changed_at[name] = last.changed_at.get(name, 0)
            if name not in common.values and name not in first.changed_at:
                # That side has only ever had a default, which says nothing about the player.
                values[name] = last.values[name]
                continue
            start = common.values.get(name, self._shared_default(name, ours, theirs))
            values[name] = merged(first.values[name], start, last.values[name], self.type_of(name))
        defaults = theirs.defaults | ours.defaults
        return State(values, defaults, changed_at, ours.exports | theirs.exports)

    def _shared_default(self, name: str, ours: State, theirs: State) -> Any:
        """Each side started with a default, and the player keeps only one: the older version's."""
        today = self.defaults.get(name)
        return today if theirs.defaults.get(name) == today else ours.defaults.get(name)


def absorbed(ours: History, theirs: History, schema: Schema, shared: State) -> History:
    """Our history, after an import of theirs. Raises TooTangled.

    `shared` is what both have from 1.1, whose exports left no ids behind.
    """
    if theirs.now.exports <= ours.now.exports:
        return ours
    known = {state.exports: state for state in (*ours.earlier, *theirs.earlier)}
    if not ours.now.exports & theirs.now.exports:
        known[frozenset()] = shared
    common = _Reconstruction(known, schema).state_with(ours.now.exports & theirs.now.exports)
    for state in (common, theirs.now):
        known.pop(state.exports, None)
        known[state.exports] = state
    now = schema.joined(ours.now, theirs.now, common)
    return History(now, tuple(known.values())[-MOST_REMEMBERED:])


class _Reconstruction:
    """Works out a state that no device ever had, as when two devices swap their files."""

    def __init__(self, known: dict[frozenset[str], State], schema: Schema) -> None:
        self._states, self._schema = dict(known), schema
        self._budget = _MOST_RECONSTRUCTED

    def state_with(self, exports: frozenset[str]) -> State:
        if exports not in self._states:
            parts = [state for state in self._states.values() if state.exports < exports]
            parts.sort(key=lambda state: len(state.exports), reverse=True)
            self._states[exports] = reduce(self._joined, parts[1:], parts[0]) if parts else State()
        return self._states[exports]

    def _joined(self, one: State, other: State) -> State:
        if other.exports <= one.exports:
            return one
        self._budget -= 1
        if self._budget < 0:
            raise TooTangled
        return self._schema.joined(one, other, self.state_with(one.exports & other.exports))
