"""Follows values that were worked out unportably at import, to see whether rules use them."""

import ast
import sys
from collections.abc import Iterable, Iterator, Mapping
from types import CodeType, FrameType, ModuleType
from typing import Any, NamedTuple

from arcadekit.tools.check.desk import Desk

_DEEPEST = 6


class Use(NamedTuple):
    what: str
    place: str
    advice: str


class Imported:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._lines: dict[str, dict[int, Use]] = {}
        """For each file, the lines that were running when such arithmetic was done."""
        self._values: dict[int, tuple[object, str, Use]] = {}
        self._seen: set[CodeType] = set()

    def note(self, use: Use) -> None:
        for frame in self._desk.frames():
            self._lines.setdefault(frame.f_code.co_filename, {}).setdefault(frame.f_lineno, use)
            if frame.f_code.co_name == "<module>":
                break

    def follow(self, module: ModuleType, file: str, tree: ast.Module) -> None:
        """Call it as each of the game's modules has run."""
        if self._lines:
            self._follow(tree.body, vars(module), vars(module), self._lines.get(file, {}))

    def watch(self, modes: Mapping[str, Any]) -> None:
        """Call it once the game has loaded. Tracing is slow, and most games need none."""
        self._report([modes])
        if self._values:
            sys.settrace(self._called)

    def _follow(
        self,
        body: list[ast.stmt],
        names: Mapping[str, Any],
        module: Mapping[str, Any],
        lines: Mapping[int, Use],
    ) -> None:
        for statement in body:
            if isinstance(statement, ast.ClassDef):
                if isinstance(kind := names.get(statement.name), type):
                    self._follow(statement.body, vars(kind), module, lines)
            elif not isinstance(statement, ast.FunctionDef):
                span = range(statement.lineno, (statement.end_lineno or 0) + 1)
                read = self._meant(list(_names_in(statement)), {**module, **names})
                uses = [lines[line] for line in span if line in lines]
                uses += [self._values[id(each)][2] for each in read if id(each) in self._values]
                for name in _changed_by(statement) if uses else ():
                    # What was rounded to whole numbers is all but sure to be the same everywhere.
                    if _holds_floats(value := names.get(name), _DEEPEST):
                        self._values.setdefault(id(value), (value, name, uses[0]))

    def _called(self, frame: FrameType, *_: object) -> None:
        code = frame.f_code
        if self._desk.in_rules and code not in self._seen:
            self._seen.add(code)
            if self._desk.is_games(code.co_filename):
                kinds = [type(each) for each in frame.f_locals.values()]
                self._report(self._meant(code.co_names, frame.f_globals, kinds))

    def _meant(
        self, names: Iterable[str], module: Mapping[str, Any], kinds: Iterable[type] = ()
    ) -> list[object]:
        """What these names stand for in a module, and in the modules and classes among them."""
        found = [module[name] for name in names if name in module]
        homes = [each for each in (*found, *kinds) if isinstance(each, ModuleType | type)]
        spaces = [vars(each) for home in homes for each in getattr(home, "__mro__", [home])]
        return found + [space[name] for space in spaces for name in names if name in space]

    def _report(self, values: list[object]) -> None:
        for value in values:
            if id(value) in self._values:
                _, name, use = self._values[id(value)]
                what = f"the rules use {name}, which comes from {use.what}"
                self._desk.report("Not portable", what, use.place, use.advice)


def _names_in(statement: ast.stmt) -> Iterator[str]:
    for node in ast.walk(statement):
        if isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Load):
            yield node.id if isinstance(node, ast.Name) else node.attr


def _changed_by(statement: ast.stmt) -> Iterator[str]:
    """The names that it sets or fills."""
    nodes = list(ast.walk(statement))
    passing = [
        part
        for node in nodes
        if isinstance(node, ast.comprehension | ast.For)
        for part in ast.walk(node.target)
    ]
    for node in nodes:
        match node:
            case ast.Name(name, ast.Store()) if node not in passing:
                yield name
            case ast.Subscript(ast.Name(name), _, ast.Store()):
                yield name
            case ast.Attribute(ast.Name(name), "append" | "extend" | "insert" | "update" | "add"):
                yield name


def _holds_floats(value: object, depth: int) -> bool:
    if isinstance(value, float):
        return True
    if not depth or isinstance(value, type | ModuleType):
        return False
    parts: Iterable[object]
    if isinstance(value, Mapping):
        parts = value.values()
    elif isinstance(value, list | tuple | set | frozenset):
        parts = value
    else:
        slots = [getattr(value, name, None) for name in getattr(value, "__slots__", ())]
        parts = [*getattr(value, "__dict__", {}).values(), *slots]
    return any(_holds_floats(part, depth - 1) for part in parts)
