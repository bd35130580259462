"""Walks all that a run holds, and puts new numbers, data and code where the old ones are."""

import ctypes
import gc
from collections import deque
from collections.abc import Callable, Container, Iterator
from enum import Enum
from functools import cache, partial
from types import (
    CodeType,
    FunctionType,
    GeneratorType,
    MemberDescriptorType,
    MethodType,
    ModuleType,
    SimpleNamespace,
)
from typing import Any

from arcadekit.tools.dev.journal import MISSING, Journal
from arcadekit.tools.dev.literals import body_of
from arcadekit.tools.dev.merging import Successors, paired_parts

_NO_PARTS = frozenset((int, float, str, bool, bytes, type(None)))
_DRAWING_NOTES = ("_drawn_as", "__dict__", "__weakref__")


def objects_in(root: object, modules: Container[str]) -> list[Any]:
    """The instances of the game's and the framework's classes that can be reached from it."""
    return Renewal(root, modules, Successors(), Journal()).objects


class Renewal:
    """Making one does the walk."""

    def __init__(
        self, root: object, modules: Container[str], successors: Successors, journal: Journal
    ) -> None:
        self.objects: list[Any] = []
        self.copies: dict[int, list[str]] = {}
        """Where each old value that was replaced had been kept, by its identity."""
        self.running: list[CodeType] = []
        """The code of generators that have begun, which nothing can replace."""
        self.stuck: list[str] = []
        """What else keeps its old code or values."""
        self._modules, self._successors, self._journal = modules, successors, journal
        self._seen: dict[int, Any] = {}
        self._pending = deque([(root, "")])
        self._loops: list[tuple[Any, Any, str]] = []
        while self._pending:
            self._enter(*self._pending.popleft())
        for old, new, name in self._loops:
            if not _alike(old, new):
                self.stuck.append(f"A loop in {name} goes on through its old values")

    def _renewed(self, value: Any, name: str) -> Any:
        """What belongs where `value` is."""
        if (pair := self._successors.values.get(id(value))) and pair[1] is not value:
            if type(value) in _NO_PARTS and pair[1] != value:
                self.copies.setdefault(id(value), []).append(name)
            return pair[1]
        if type(value) in _NO_PARTS:
            return value
        if isinstance(value, tuple):
            items = [self._renewed(item, name) for item in value]
            if any(new is not old for new, old in zip(items, value, strict=True)):
                return tuple.__new__(type(value), items)
        elif isinstance(value, MethodType):
            self._renewed(value.__self__, name)
            if (function := self._renewed(value.__func__, name)) is not value.__func__:
                return MethodType(function, value.__self__)
        else:
            self._visit(value, name)
        return value

    def _visit(self, value: Any, name: str) -> None:
        if type(value) not in _NO_PARTS and id(value) not in self._seen:
            self._seen[id(value)] = value
            self._pending.append((value, name))

    def _enter(self, holder: Any, name: str) -> None:
        if isinstance(holder, type | ModuleType | Enum):
            return
        if isinstance(holder, list | deque | dict):
            for key, value in list(
                holder.items() if isinstance(holder, dict) else enumerate(holder)
            ):
                if (new := self._renewed(value, name)) is not value:
                    self._journal.set_item(holder, key, new)
        if isinstance(holder, FunctionType):
            self._enter_function(holder)
        elif isinstance(holder, GeneratorType):
            self._enter_generator(holder)
        elif self._is_open(type(holder)):
            self.objects.append(holder)
            for part in (*_slots(type(holder)), *getattr(holder, "__dict__", ())):  # type: ignore[arg-type]
                self._renew_attribute(holder, part, f"{type(holder).__name__}.{part}")
        elif isinstance(holder, partial):
            state = holder.func, holder.args, holder.keywords, vars(holder)
            put: Callable[[Any], object] = holder.__setstate__  # type: ignore[attr-defined]
            self._journal.write(put, state, (*self._renewed(state[:3], name), state[3]))
        elif isinstance(holder, Iterator):
            for part in gc.get_referents(holder):
                self._enter_fixed(part, name)

    def _enter_fixed(self, value: Any, name: str) -> None:
        """For what a loop is going through: it cannot be replaced, but its parts may change."""
        new = self._successors.values.get(id(value), (value, value))[1]
        if isinstance(value, list) and new is not value and isinstance(new, list):
            self._journal.write(partial(value.__setitem__, slice(None)), value[:], new[:])
        elif isinstance(value, tuple):
            self._loops.append((value, self._renewed(value, name), name))
            for item in value:
                self._visit(item, name)
        else:
            self._visit(value, name)

    def _enter_function(self, function: FunctionType) -> None:
        code, name = function.__code__, _name(function.__code__)
        if id(code) in self._successors.codes:
            new = self._successors.codes[id(code)][1]
            if new and new.co_freevars == code.co_freevars:
                self._journal.set(function, "__code__", new)
            elif new is None or body_of(new) != body_of(code):
                self.stuck.append(f"A function that {name} made earlier keeps its old lines")
        for cell in function.__closure__ or ():
            self._renew_attribute(cell, "cell_contents", name)
        for part in ("__defaults__", "__kwdefaults__"):
            self._renew_attribute(function, part, name)

    def _enter_generator(self, generator: "GeneratorType[Any, Any, Any]") -> None:
        if (frame := generator.gi_frame) is None:
            return
        self.running.append(frame.f_code)
        name = _name(frame.f_code)
        for local, value in list(frame.f_locals.items()):
            if (new := self._renewed(value, name)) is not value:
                frame.f_locals[local] = new
                # Before Python 3.13, f_locals is only a copy.
                ctypes.pythonapi.PyFrame_LocalsToFast(ctypes.py_object(frame), 0)
        for part in gc.get_referents(generator, frame):
            if isinstance(part, Iterator):
                self._renewed(part, name)

    def _renew_attribute(self, holder: object, part: str, name: str) -> None:
        try:
            value = object.__getattribute__(holder, part)
        except (AttributeError, ValueError):
            value = MISSING
        if (new := self._renewed(value, name)) is not value:
            self._journal.set(holder, part, new)

    def _is_open(self, kind: type) -> bool:
        module = kind.__module__
        return module in self._modules or module.startswith("arcadekit.") or kind is SimpleNamespace


def _alike(old: Any, new: Any, depth: int = 8) -> bool:
    if old is new or not depth:
        return True
    if type(old) in _NO_PARTS or isinstance(old, Enum | type):
        return bool(old == new)
    if isinstance(old, FunctionType) and isinstance(new, FunctionType):
        return old.__qualname__ == new.__qualname__
    parts = paired_parts(old, new)
    return parts is not None and all(_alike(*pair, depth - 1) for pair in parts)


@cache
def _slots(kind: type) -> list[str]:
    members = {name: member for cls in kind.__mro__[::-1] for name, member in vars(cls).items()}
    slots = [name for name, member in members.items() if isinstance(member, MemberDescriptorType)]
    return [name for name in slots if name not in _DRAWING_NOTES]


def _name(code: CodeType) -> str:
    if code.co_qualname.startswith(("Scene.after", "Scene.every")):
        return "a timer"
    return f"{code.co_qualname.partition('.<locals>')[0]}()"
