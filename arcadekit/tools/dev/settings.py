"""Lines such as `self.speed = SPEED * 2`, which ran once, when an object was made."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from inspect import Parameter, signature
from types import CodeType
from typing import Any

from arcadekit.tools.dev.journal import MISSING, Journal
from arcadekit.tools.dev.literals import TABLE, Compiled
from arcadekit.tools.dev.program import Program

STARTERS = ("__init__", "__post_init__", "setup", "init_player")
_PLAIN = (int, float, str, bool, type(None))


@dataclass
class Setting:
    holder: Any
    name: str
    method: Any
    expression: ast.expr

    @property
    def label(self) -> str:
        return f"{type(self.holder).__name__}.{self.name}"

    def value(self) -> Any:
        """Worked out now. An argument is the attribute of its name, or else its default."""
        first, *others = _parameters(self.method, self.method.__code__)
        names = {first.name: self.holder}
        for each in others:
            given = getattr(self.holder, each.name, each.default)
            if given is not Parameter.empty:
                names[each.name] = given
        try:
            return eval(_code(self.expression), self.method.__globals__ | names)
        except Exception:
            return MISSING

    @property
    def is_formula(self) -> bool:
        """Whether working it out does nothing else, and does not depend on the state of play."""
        return _is_formula(self.expression, self.method.__code__)


class Settings:
    """Make it before an edit is applied, and call `renew` after."""

    def __init__(self, objects: list[Any], program: Program) -> None:
        self.changed: list[str] = []
        self.stuck: list[str] = []
        self._objects, self._program = objects, program
        self._before = {
            (id(each.holder), each.name): (
                each.value() if each.is_formula else MISSING,
                getattr(each.holder, each.name, MISSING),
            )
            for each in self._settings()
        }

    def renew(self, journal: Journal) -> None:
        """Add the attributes that are new, and change those that play has left as they were."""
        for each in self._settings():
            if (new := self._due(each)) is not MISSING:
                journal.set(each.holder, each.name, new)
                self.changed.append(each.label)

    def _due(self, setting: Setting) -> Any:
        held = getattr(setting.holder, setting.name, MISSING)
        if (before := self._before.get((id(setting.holder), setting.name))) is None:
            if held is not MISSING:
                return MISSING
            if (new := setting.value()) is MISSING:
                self.stuck.append(f"{setting.label} is new, and those already in play lack it")
            return new
        was, held_before = before
        new = setting.value() if _is_plain(was) and setting.is_formula else MISSING
        if not _is_plain(new) or new == was or (_is_plain(held) and new == held):
            return MISSING
        if not _is_plain(held_before) or held_before != was:
            self.stuck.append(f"{setting.label} has changed in play, and stays as it is")
            return MISSING
        return new

    def _settings(self) -> Iterator[Setting]:
        """For each attribute, the last line that sets it."""
        for holder in self._objects:
            found = {}
            for starter in STARTERS:
                for kind in type(holder).__mro__[::-1]:
                    file, method = self._program.files.get(kind.__module__), vars(kind).get(starter)
                    if file and hasattr(method, "__globals__"):
                        for name, expression in _lines(file).get((kind.__name__, starter), ()):
                            found[name] = Setting(holder, name, method, expression)
            yield from found.values()


def starter_lines(file: Compiled) -> dict[str, dict[str, str]]:
    """For each such method, its lines, each with the attribute that it sets by itself or ""."""
    found: dict[str, dict[str, str]] = {}
    for kind, method in _starters(file):
        lines = found.setdefault(f"{kind}.{method.name}", {})
        for line in method.body[bool(ast.get_docstring(method)) :]:
            if pairs := _assigned(line, method):
                lines |= {name + _shape(value): f"{kind}.{name}" for name, value in pairs}
            elif not isinstance(line, ast.Pass | ast.FunctionDef):
                lines[_shape(line)] = ""
    return found


def _shape(node: ast.AST) -> str:
    """Its text, less the numbers and lambdas, which can change in place."""
    text = ast.unparse(node)
    for part in ast.walk(node):
        if isinstance(part, ast.Lambda):
            text = text.replace(ast.unparse(part), "lambda")
    return re.sub(rf"{TABLE}\[\d+]", "#", text)


def _is_plain(value: object) -> bool:
    return type(value) in _PLAIN or (type(value) is tuple and all(map(_is_plain, value)))


@lru_cache(maxsize=1024)
def _is_formula(expression: ast.expr, method: CodeType) -> bool:
    parts = list(ast.walk(expression))
    modes = [
        each.value for each in parts if isinstance(each, ast.Attribute) and each.attr == "mode"
    ]
    own = {*method.co_varnames, *method.co_cellvars}
    return not any(
        isinstance(each, ast.Call)
        or (isinstance(each, ast.Name) and each.id in own and each not in modes)
        for each in parts
    )


@lru_cache(maxsize=1024)
def _code(expression: ast.expr) -> CodeType:
    return compile(ast.Expression(expression), "<setting>", "eval")


@lru_cache(maxsize=128)
def _parameters(method: Any, code: CodeType) -> list[Parameter]:
    """An edit gives a method other code, so that is part of the key."""
    return list(signature(method).parameters.values())


@lru_cache(maxsize=128)
def _lines(file: Compiled) -> dict[tuple[str, str], list[tuple[str, ast.expr]]]:
    return {
        (kind, method.name): [pair for line in method.body for pair in _assigned(line, method)]
        for kind, method in _starters(file)
    }


def _starters(file: Compiled) -> Iterator[tuple[str, ast.FunctionDef]]:
    for kind in file.tree.body:
        if isinstance(kind, ast.ClassDef):
            for method in kind.body:
                if isinstance(method, ast.FunctionDef) and method.name in STARTERS:
                    yield kind.name, method


def _assigned(line: ast.stmt, method: ast.FunctionDef) -> list[tuple[str, ast.expr]]:
    pairs: list[tuple[ast.expr, ast.expr]] = []
    if isinstance(line, ast.Assign):
        pairs = [(target, line.value) for target in line.targets]
    elif isinstance(line, ast.AnnAssign) and line.value:
        pairs = [(line.target, line.value)]
    for target, value in pairs:
        if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
            pairs += zip(target.elts, value.elts, strict=False)
    me = [argument.arg for argument in method.args.args[:1]]
    return [
        (target.attr, value)
        for target, value in pairs
        if isinstance(target, ast.Attribute) and getattr(target.value, "id", None) in me
    ]
