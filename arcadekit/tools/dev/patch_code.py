"""Runs saved code inside the modules that a run already uses.

Classes, functions and constant objects keep their identity and get new contents. So every actor,
bound method and event handler that refers to one has the change at once.
"""

import sys
from collections import deque
from collections.abc import Iterator
from enum import Enum, EnumType
from importlib.util import module_from_spec
from types import CellType, FunctionType, MemberDescriptorType, ModuleType
from typing import Any

from arcadekit.catalog import entry_for
from arcadekit.core.bots import Bot
from arcadekit.tools.dev.program import CodeFile, Program, map_contents
from arcadekit.tools.dev.undo_log import MISSING, UndoLog, own_attribute
from arcadekit.view.view import View

_KEPT_IN_A_CLASS = ("__dict__", "__weakref__", "_abc_impl")
_PARTS_OF_A_FUNCTION = ("__code__", "__defaults__", "__kwdefaults__")
_WRAPPED_FUNCTIONS = ("__func__", "__wrapped__", "fget", "fset", "func")
# A subclass of one of these has contents that are not attributes.
_BUILT_IN_VALUES = (Enum, int, float, str, tuple, list, dict, set, frozenset, deque)


class CodePatch:
    """Changes a running program. Every write goes through `log`, so that it can be undone."""

    def __init__(self, running: Program, log: UndoLog) -> None:
        self.replaced_classes: list[type] = []
        """Those that changed too much to be patched. Their instances keep the old class."""
        self._running, self._log = running, log
        self._settled: dict[int, object] = {}
        """The objects that already have their new contents, by identity."""

    def become(self, saved: Program) -> None:
        running, log = self._running, self._log
        log.set(running, "modules", self._with_new_modules(saved))
        running.install()
        for name, file in saved.files.items():
            self._run(running.modules[name], file)
        entry = entry_for(running.setup.entry.game, path=running.setup.entry.path)
        log.set(running, "setup", running.make_setup(entry))
        log.set(running, "files", saved.files)
        log.set(running, "data", saved.data)

    def patched(self, old: Any, new: Any) -> Any:
        """What to keep in place of `old`: itself with the contents of `new`, or else `new`."""
        if old is new or type(old) is not type(new):
            return new
        if isinstance(old, type | FunctionType):
            return self._definition(old, new)
        # An object with two names is patched through the first only.
        if id(old) in self._settled or id(new) in self._settled:
            return new
        if type(old) is dict:
            new.update({key: self.patched(old[key], new[key]) for key in new if key in old})
        elif type(old) is list:
            new[: len(old)] = map(self.patched, old, new[:])
        elif type(old) is tuple:
            return (*map(self.patched, old, new), *new[len(old) :])
        elif type(old) is object or (map_contents(old) and map_contents(old) == map_contents(new)):
            return old
        elif self._is_games(type(old)) and not isinstance(old, _BUILT_IN_VALUES):
            return self._instance(old, new)
        return new

    def _is_games(self, definition: type | FunctionType) -> bool:
        return definition.__module__ in self._running.modules

    def _with_new_modules(self, saved: Program) -> dict[str, ModuleType]:
        modules = dict(self._running.modules)
        for name, module in sorted(saved.modules.items()):
            if module.__name__ not in modules and module.__spec__:
                modules[module.__name__] = made = module_from_spec(module.__spec__)
                parent, _, last = module.__name__.rpartition(".")
                if parent in modules or parent in sys.modules:
                    setattr(modules.get(parent) or sys.modules[parent], last, made)
            modules.setdefault(name, modules.get(module.__name__, module))
        return modules

    def _run(self, module: ModuleType, file: CodeFile) -> None:
        """Names that the file no longer has stay, since a running script may still use them."""
        names = vars(module)
        before, patched, log = dict(names), self.patched, self._log
        for name, value in before.items():
            # A deleted view or bot must go, or it would still be found for the game.
            if isinstance(value, type) and issubclass(value, View | Bot):
                log.set_item(names, name, MISSING)

        class Namespace:
            """Patches each name as it is bound, so that later lines refer to the kept object."""

            __getitem__, __delitem__ = names.__getitem__, names.__delitem__

            def __setitem__(self, name: str, value: Any) -> None:
                log.set_item(names, name, patched(before.get(name), value))

        exec(file.code, names, Namespace())  # type: ignore[arg-type]

    def _instance(self, old: object, new: object) -> object:
        self._settled[id(old)] = old
        for name in _attribute_names(old) | _attribute_names(new):
            value = self.patched(own_attribute(old, name), own_attribute(new, name))
            self._log.set(old, name, value)
        return old

    def _definition(self, old: Any, new: Any) -> Any:
        is_same_name = (old.__module__, old.__qualname__) == (new.__module__, new.__qualname__)
        if not is_same_name or not self._is_games(old):
            return new
        return self._class(old, new) if isinstance(old, type) else self._function(old, new)

    def _function(self, old: FunctionType, new: FunctionType) -> FunctionType:
        # A function's closure cannot be replaced. The one that `super()` needs stays right.
        free = old.__code__.co_freevars
        is_plain = free == new.__code__.co_freevars and free in ((), ("__class__",))
        if not is_plain or old.__globals__ is not new.__globals__:
            return new
        for name in _PARTS_OF_A_FUNCTION:
            self._log.set(old, name, getattr(new, name))
        return old

    def _class(self, old: type, new: type) -> type:
        if _layout(old) != _layout(new):
            self.replaced_classes.append(old)
            return new
        # The new methods move to the old class, and so their `super()` must mean that class.
        for cell in _cells_of_methods(new):
            if cell.cell_contents is new:
                cell.cell_contents = old
        for name in dict.fromkeys([*vars(new), *vars(old)]):
            was = own_attribute(old, name)
            if name in _KEPT_IN_A_CLASS or isinstance(was, MemberDescriptorType):
                continue
            if isinstance(old, EnumType) and (name in old.__members__ or _is_enum_internal(name)):
                continue
            self._log.set(old, name, self.patched(was, own_attribute(new, name)))
        return old


def _attribute_names(value: object) -> set[str]:
    members = (each for kind in type(value).__mro__ for each in vars(kind).items())
    slots = {name for name, member in members if isinstance(member, MemberDescriptorType)}
    return slots | set(getattr(value, "__dict__", ()))


def _is_enum_internal(name: str) -> bool:
    return name == "__new__" or (name[0] == name[-1] == "_" and not name.startswith("__"))


def _layout(kind: type) -> object:
    """What cannot be changed in a class that has instances."""
    members = getattr(kind, "__members__", {})
    values = [(name, repr(member.value)) for name, member in members.items()]
    return kind.__bases__, vars(kind).get("__slots__"), vars(kind).get("_fields"), values


def _cells_of_methods(kind: type) -> Iterator[CellType]:
    """The filled closure cells of its methods, including those behind decorators."""
    members = list(vars(kind).values())
    for member in members:
        if callable(member) or hasattr(member, "__get__"):
            wrapped = [name for name in _WRAPPED_FUNCTIONS if hasattr(member, name)]
            members += [getattr(member, name) for name in wrapped]
        for cell in getattr(member, "__closure__", None) or ():
            if cell != CellType():
                yield cell
