"""All that a run's rules hold, as plain values that compare across processes and have names.

It leaves out what a view may set (an actor's look) and what only saves work (cached properties).
"""

import marshal
import sys
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Set
from datetime import date, timedelta
from enum import Enum
from functools import cache, cached_property
from itertools import count
from numbers import Number
from random import Random
from types import MemberDescriptorType, SimpleNamespace
from typing import Any

from arcadekit.core.actors import ACTOR_SLOTS, Actor, Composite
from arcadekit.core.groups import Group
from arcadekit.core.run import Run
from arcadekit.core.scene import groups_of, lone_groups_of, timers_of
from arcadekit.core.timers import Timer

StateDump = dict[str, Any]

MAX_DEPTH = 12
_PLAIN = frozenset((int, float, str, bool, bytes, type(None)))
_MACHINERY = frozenset(
    ("_groups", "_loners", "_bus", "_timers", "_followed", "_open_questions", "mode", "pads")
)
_NOT_STATE = frozenset(ACTOR_SLOTS) - {"x", "y", "w", "h", "vx", "vy", "alive"}
_FOREIGN = sys.stdlib_module_names | {"arcadekit", "pymunk", "PIL"}
_SHOWN_WHOLE = (Number, bytearray, date, timedelta, range, count)
ABSENT = "nothing"


def dump_state(run: Run[Any]) -> StateDump:
    game, walk = run.game, _Walk(run.game)
    own = {name: value for name, value in _attributes(game) if name not in _MACHINERY}
    state: StateDump = {"phase": run.phase.name}
    # Groups go first, so that an actor is named by its group and not by whatever points to it.
    for name in sorted(own, key=lambda name: (not isinstance(own[name], Group), name)):
        state[name] = walk.copy(own[name])
    for group, name in group_names(run).items():
        if name not in state:
            state[name] = walk.copy(list(group))
    if question := run.question:
        state["run.question"] = {
            ".title": question.title, ".options": question.options, ".selected": question.selected
        }  # fmt: skip
    state["timers"] = walk.copy(timers_of(game).pending)
    state["watch()"] = walk.copy(game.watch())
    return state


def dump_values(values: Mapping[str, object], game: object) -> StateDump:
    """The same for other values. One that is the game itself is not looked into."""
    walk = _Walk(game)
    return {name: walk.copy(value) for name, value in values.items()}


def group_names(run: Run[Any]) -> dict[Group[Any], str]:
    """Each group by the attribute that holds it, or else by its depth."""
    game = run.game
    names = {
        group: f"group {n} at depth {int(group.layer)}" for n, group in enumerate(groups_of(game))
    }
    names |= {
        group: f"spawned at depth {int(depth)}" for depth, group in lone_groups_of(game).items()
    }
    return names | {v: name for name, v in vars(game).items() if isinstance(v, Group)}


def to_bytes(state: Any) -> bytes:
    # Later versions of the format record which values happen to be one object.
    return marshal.dumps(state, 2)


def differences(
    one: StateDump, other: StateDump, by_value: bool = False
) -> Iterator[tuple[str, str, str]]:
    """The name and both values of each thing that differs. `by_value` lets 5 equal 5.0."""
    for name in one | other:
        yield from _differences(name, one, other, name, by_value)


def _differences(
    key: Any, left: Mapping[Any, Any], right: Mapping[Any, Any], name: str, by_value: bool
) -> Iterator[tuple[str, str, str]]:
    one, other = left.get(key, ABSENT), right.get(key, ABSENT)
    if to_bytes(one) == to_bytes(other) or (by_value and one == other):
        return
    if isinstance(one, dict) and isinstance(other, dict):
        for part in one | other:
            yield from _differences(part, one, other, name + part, by_value)
    elif isinstance(one, list) and isinstance(other, list):
        if len(one) != len(other):
            yield f"len({name})", str(len(one)), str(len(other))
        for index, (mine, theirs) in enumerate(zip(one, other, strict=False)):
            yield from _differences(0, {0: mine}, {0: theirs}, f"{name}[{index}]", by_value)
    elif isinstance(one, float) and isinstance(other, float) and f"{one:.5g}" != f"{other:.5g}":
        yield name, f"{one:.5g}", f"{other:.5g}"
    else:
        yield name, _brief(one), _brief(other)


def _brief(value: object) -> str:
    text = value if value is ABSENT else repr(value)
    return f"{text:.57}..." if len(str(text)) > 60 else str(text)


class _Walk:
    def __init__(self, game: object) -> None:
        self._seen = {id(game): game}

    def copy(self, value: Any, depth: int = 0) -> Any:
        if type(value) in _PLAIN:
            return value
        if depth >= MAX_DEPTH or isinstance(value, Enum):
            return _label(value)
        if isinstance(value, tuple):
            return tuple(self._items(value, depth))
        if isinstance(value, Set):
            return tuple(sorted(map(_label, value)))
        if isinstance(value, Random):
            return f"stream at {hash(value.getstate()[1]) & 0xFFFFFFFF:08x}"
        if isinstance(value, Timer):
            return {".running": value.running, ".due": value.due}
        if not _is_frozen(type(value)):  # type: ignore[arg-type]
            if id(value) in self._seen:
                return _label(value)
            self._seen[id(value)] = value
        if isinstance(value, list | deque | Group):
            return self._items(value, depth)
        if isinstance(value, Mapping):
            return self._entries(value, depth)
        if hasattr(value, "tolist"):
            return self.copy(value.tolist(), depth + 1)
        if isinstance(value, Actor | SimpleNamespace) or _is_own(type(value)):  # type: ignore[arg-type]
            return {
                "." + name: part if type(part) in _PLAIN else self.copy(part, depth + 1)
                for name, part in _attributes(value)
            }
        return _label(value)

    def _items(self, items: Iterable[Any], depth: int) -> list[Any]:
        return [item if type(item) in _PLAIN else self.copy(item, depth + 1) for item in items]

    def _entries(self, mapping: Mapping[Any, Any], depth: int) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        labelled = [(f"[{_label(key)}]", value) for key, value in mapping.items()]
        for label, value in sorted(labelled, key=lambda entry: entry[0]):
            unique = f"{label}#{len(entries)}" if label in entries else label
            entries[unique] = self.copy(value, depth + 1)
        return entries


def _attributes(value: object) -> list[tuple[str, Any]]:
    slots, skipped = _layout(type(value))  # type: ignore[arg-type]
    found = [(name, getattr(value, name, None)) for name in slots]
    found += [
        each for each in sorted(getattr(value, "__dict__", {}).items()) if each[0] not in skipped
    ]
    if isinstance(value, Composite):
        # What these keep privately is their last drawing.
        return [each for each in found if not each[0].startswith("_")]
    return found


@cache
def _layout(kind: type) -> tuple[list[str], set[str]]:
    """A class's slots that hold state, and the names of its cached properties."""
    members = {name: member for cls in kind.__mro__[::-1] for name, member in vars(cls).items()}
    slots = [name for name, member in members.items() if isinstance(member, MemberDescriptorType)]
    hidden = _NOT_STATE if issubclass(kind, Actor) else {"__dict__"}
    cached = {name for name, member in members.items() if isinstance(member, cached_property)}
    return [name for name in slots if name not in hidden], cached


@cache
def _is_own(kind: type) -> bool:
    return kind.__module__.partition(".")[0] not in _FOREIGN


@cache
def _is_frozen(kind: type) -> bool:
    """Whether it is a value, so that it does not matter if two of them are one object."""
    return bool(getattr(getattr(kind, "__dataclass_params__", None), "frozen", False))


def _label(value: Any) -> str:
    """A short description with no memory address in it."""
    if isinstance(value, Enum):
        return f"{type(value).__name__}.{value.name}"
    if type(value) is int and value >> 32 and not value % 8:
        return "id()"
    if type(value) in _PLAIN or isinstance(value, _SHOWN_WHOLE):
        return repr(value)
    if isinstance(value, Actor):
        return f"{type(value).__name__} at ({float(value.x)}, {float(value.y)})"
    if isinstance(value, tuple):
        return f"({', '.join(map(_label, value))})"
    if _is_own(type(value)):  # type: ignore[arg-type]
        plain = [f"{name}={part!r}" for name, part in _attributes(value) if type(part) in _PLAIN]
        return f"{type(value).__name__}({', '.join(plain)})"
    return str(getattr(value, "__qualname__", type(value).__name__))
