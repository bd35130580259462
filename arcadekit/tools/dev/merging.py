"""Runs saved code inside the modules that a run already uses.

Classes and functions stay the objects that they were, and get new insides. So every actor, bound
method and event handler has the new code at once.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, EnumType
from importlib.util import module_from_spec
from types import CellType, CodeType, FunctionType, MemberDescriptorType, ModuleType
from typing import Any

from arcadekit.catalog import entry_for
from arcadekit.core.actors import Actor
from arcadekit.core.bots import Bot
from arcadekit.match.setup import Setup
from arcadekit.tools.dev.journal import MISSING, Journal
from arcadekit.tools.dev.literals import TABLE, Compiled, body_of, codes_in, is_shared, own
from arcadekit.tools.dev.program import Program
from arcadekit.view.view import View

_OF_THE_CLASS = ("__dict__", "__weakref__", "_abc_impl")
_OF_A_FUNCTION = ("__code__", "__defaults__", "__kwdefaults__")


@dataclass
class Successors:
    """What takes the place of each old thing, wherever a run has kept it."""

    values: dict[int, tuple[Any, Any]] = field(default_factory=dict)
    """The old and the new, by the identity of the old."""
    codes: dict[int, tuple[CodeType, CodeType | None]] = field(default_factory=dict)
    """Likewise. None if it is gone, or nothing says which of the new ones it became."""
    outdated: list[type] = field(default_factory=list)
    """Classes that changed too much to keep."""

    def add(self, old: Any, new: Any) -> None:
        self.values.setdefault(id(old), (old, new))

    def inherit(self, earlier: "Successors") -> None:
        """A loop may still be going through a table from several edits ago."""
        for old, then in earlier.values.values():
            if type(old) not in (int, float) and id(then) in self.values:
                self.add(old, self.values[id(then)][1])


class Merge:
    """Making one turns `host` into `saved`, by writes that `journal` has."""

    def __init__(self, host: Program, saved: Program, journal: Journal) -> None:
        self.successors = Successors()
        self._host, self._journal = host, journal
        journal.set(host, "modules", self._with_new_modules(saved))
        host.install()
        for name, file in saved.files.items():
            self._take_numbers(file)
            if name in host.files:
                self._pair_codes(host.files[name].code, file.code)
        for name, file in saved.files.items():
            self._run(host.modules[name], file)
        self._pair_parts()
        entry = entry_for(host.setup.entry.game, path=host.setup.entry.path)
        journal.set(host, "setup", Setup.of(entry, *host.options))
        journal.set(host, "files", saved.files)
        journal.set(host, "data", saved.data)

    def _with_new_modules(self, saved: Program) -> dict[str, ModuleType]:
        modules = dict(self._host.modules)
        for name, module in sorted(saved.modules.items()):
            if module.__name__ not in modules and module.__spec__:
                modules[module.__name__] = made = module_from_spec(module.__spec__)
                vars(made)[TABLE] = self._host.numbers
                parent, _, last = module.__name__.rpartition(".")
                if parent in modules or parent in sys.modules:
                    setattr(modules.get(parent) or sys.modules[parent], last, made)
            modules.setdefault(name, modules.get(module.__name__, module))
        return modules

    def _take_numbers(self, file: Compiled) -> None:
        numbers = self._host.numbers
        for slot, literal in file.literals.items():
            old = numbers.get(slot, MISSING)
            if repr(old) != repr(literal.value):
                self._journal.set_item(numbers, slot, own(literal.value))
            self._succeed(old, numbers[slot])

    def _pair_codes(self, old: CodeType, new: CodeType) -> None:
        """By name. Lambdas share a name, so those that changed are paired in order."""
        named: dict[str, tuple[list[CodeType], list[CodeType]]] = defaultdict(lambda: ([], []))
        for side, module in enumerate((old, new)):
            for code in codes_in(module):
                named[code.co_qualname][side].append(code)
        for olds, news in named.values():
            changed = []
            for code in olds:
                body = body_of(code)
                same = next((at for at, each in enumerate(news) if body_of(each) == body), None)
                if same is None:
                    changed.append(code)
                else:
                    self.successors.codes[id(code)] = code, news.pop(same)
            for index, code in enumerate(changed):
                successor = news[index] if len(news) == len(changed) else None
                self.successors.codes[id(code)] = code, successor

    def _run(self, module: ModuleType, file: Compiled) -> None:
        """Names that are gone stay, since a running script may still use them."""
        names = vars(module)
        before, merge, journal = dict(names), self._merged, self._journal
        for name, value in before.items():
            if isinstance(value, type) and issubclass(value, View | Bot):
                journal.set_item(names, name, MISSING)

        class Namespace:
            __getitem__, __delitem__ = names.__getitem__, names.__delitem__

            def __setitem__(self, name: str, value: Any) -> None:
                journal.set_item(names, name, merge(before.get(name), value))

        exec(file.code, names, Namespace())  # type: ignore[arg-type]
        for name in before.keys() & names.keys():
            # A name that a loop used must not speak for the value that it was left with.
            if name.isupper():
                self._succeed(before[name], names[name])
        for name in (name for name in before if name in names and not name.startswith("__")):
            self._succeed(before[name], names[name])

    def _pair_parts(self) -> None:
        """A run may hold any part of a table, such as one wave of a level. Names came first."""
        values, done = self.successors.values, 0
        while pairs := list(values.values())[done:]:
            done += len(pairs)
            for old, new in pairs:
                if old is not new:
                    for parts in paired_parts(old, new) or ():
                        self._succeed(*parts)

    def _succeed(self, old: Any, new: Any) -> None:
        """Note it, if `old` is plain data whose identity says where it came from."""
        if type(old) in (int, float):
            is_data = not is_shared(old)
        elif isinstance(old, tuple | list | dict):
            is_data = bool(old)
        else:
            is_data = type(old).__module__ in self._host.modules
            is_data &= not isinstance(old, Actor | Enum | type)
        if is_data:
            self.successors.add(old, new)

    def _merged(self, old: Any, new: Any) -> Any:
        """What a name should hold."""
        if old is new or type(old) is not type(new) or not isinstance(old, type | FunctionType):
            return new
        is_same_name = (old.__module__, old.__qualname__) == (new.__module__, new.__qualname__)
        if not is_same_name or old.__module__ not in self._host.modules:
            return new
        return self._class(old, new) if isinstance(old, type) else self._function(old, new)

    def _function(self, old: FunctionType, new: FunctionType) -> FunctionType:
        free = old.__code__.co_freevars
        if free != new.__code__.co_freevars or free not in ((), ("__class__",)):
            self.successors.add(old, new)
            return new
        if old.__globals__ is not new.__globals__:
            return new
        for name in _OF_A_FUNCTION:
            self._journal.set(old, name, getattr(new, name))
        return old

    def _class(self, old: type, new: type) -> type:
        if _layout(old) != _layout(new):
            self.successors.outdated.append(old)
            if isinstance(old, EnumType):
                for name, member in vars(old)["_member_map_"].items():
                    self.successors.add(member, getattr(new, name, member))
            return new
        for cell in _cells(new):
            if cell.cell_contents is new:
                cell.cell_contents = old
        for name in dict.fromkeys([*vars(new), *vars(old)]):
            was, now = vars(old).get(name, MISSING), vars(new).get(name, MISSING)
            if name in _OF_THE_CLASS or isinstance(was, MemberDescriptorType):
                continue
            if isinstance(old, EnumType) and (name in old.__members__ or _is_sunder(name)):
                continue
            self._journal.set(old, name, self._merged(was, now))
            if not name.startswith("_") and now is not MISSING:
                self._succeed(was, now)
        return old


def paired_parts(old: Any, new: Any) -> list[tuple[Any, Any]] | None:
    """The items or attributes of two values, side by side. None if they are not of one build."""
    if type(old) is not type(new):
        return None
    if isinstance(old, tuple | list):
        return list(zip(old, new, strict=True)) if len(old) == len(new) else None
    if not isinstance(old, dict):
        old, new = _attributes(old), _attributes(new)
    return [(old[key], new[key]) for key in old] if old.keys() == new.keys() else None


def _attributes(value: object) -> dict[str, Any]:
    slots = {name: getattr(value, name, None) for name in getattr(value, "__slots__", ())}
    return slots | getattr(value, "__dict__", {})


def _is_sunder(name: str) -> bool:
    return name == "__new__" or (name[0] == name[-1] == "_" and not name.startswith("__"))


def _layout(kind: type) -> object:
    """What cannot be changed in a class that has instances."""
    members = getattr(kind, "__members__", {})
    values = [(name, repr(member.value)) for name, member in members.items()]
    return kind.__bases__, vars(kind).get("__slots__"), vars(kind).get("_fields"), values


def _cells(kind: type) -> Iterator[CellType]:
    """Those that its methods hold, among which is the one that `super()` reads."""
    pending = list(vars(kind).values())
    for member in pending:
        parts = ("__func__", "__wrapped__", "fget", "fset", "func")
        if callable(member) or hasattr(member, "__get__"):
            pending += [getattr(member, part) for part in parts if hasattr(member, part)]
        for cell in getattr(member, "__closure__", None) or ():
            if cell != CellType():
                yield cell
