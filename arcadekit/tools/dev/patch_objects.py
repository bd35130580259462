"""Brings a changed file to the objects that a run has already made.

Lambdas and inner functions get their new code. A line such as `self.speed = 1.9` is applied to each
object that still has the old value. Whatever else cannot change is listed for the maker.
"""

import ast
from collections import defaultdict
from collections.abc import Hashable, Iterator
from copy import deepcopy
from types import CodeType, FunctionType, GeneratorType
from typing import Any, NamedTuple

from arcadekit.tools.dev.program import CodeFile
from arcadekit.tools.dev.undo_log import MISSING, UndoLog, own_attribute

_INITIALISERS = ("__init__", "__post_init__", "setup", "init_player")


def patch_functions(
    objects: list[Any], old: CodeFile, new: CodeFile, log: UndoLog
) -> Iterator[str]:
    """Give the functions among `objects` their new code. Yields what could not be changed."""
    successors = _successors(old.code, new.code)
    new_bodies = set(map(_body, _codes_in(new.code)))
    for each in objects:
        if isinstance(each, FunctionType) and each.__code__.co_filename == old.path:
            code = each.__code__
            successor = successors.get(id(code))
            if successor and successor.co_freevars == code.co_freevars:
                log.set(each, "__code__", successor)
            elif _body(code) not in new_bodies:
                maker = code.co_qualname.partition(".<locals>")[0]
                yield f"A function that {maker}() made earlier keeps its old lines"
        elif isinstance(each, GeneratorType) and each.gi_frame:
            code = each.gi_code
            if code.co_filename == old.path and _body(code) not in new_bodies:
                yield f"{code.co_name}() is running, and keeps its old lines until it ends"


def patch_attributes(
    objects: list[Any], module: str, old: CodeFile, new: CodeFile, log: UndoLog
) -> Iterator[str]:
    """Apply each changed `self.name = literal`. Yields what could not be changed."""
    before, after = _initialisers(old), _initialisers(new)
    for kind, method in before | after:
        was = before.get((kind, method), _Initialiser({}, []))
        now = after.get((kind, method), _Initialiser({}, []))
        holders = [each for each in objects if _is_a(each, module, kind)] if was != now else []
        too_late = f"{kind}.{method}() has already run"
        if holders and (was.other_lines != now.other_lines or was.values.keys() - now.values):
            yield too_late
        for name, value in now.values.items():
            old_value = was.values.get(name, MISSING)
            for holder in holders if value != old_value else ():
                held = own_attribute(holder, name)
                if type(held) is type(old_value) and held == old_value:
                    log.set(holder, name, deepcopy(value))
                elif old_value is MISSING:
                    yield too_late
                else:
                    yield f"{kind}.{name} has changed in play, and stays as it is"


def _successors(old: CodeType, new: CodeType) -> dict[int, CodeType]:
    """The new code of each of a module's functions, by the identity of its old code."""
    olds, news = _codes_by_name(old), _codes_by_name(new)
    successors = {}
    for name, codes in olds.items():
        # All the lambdas of a function have one name. First match those that have not changed.
        unmatched, changed = news[name], []
        for code in codes:
            bodies = list(map(_body, unmatched))
            if _body(code) in bodies:
                successors[id(code)] = unmatched.pop(bodies.index(_body(code)))
            else:
                changed.append(code)
        if len(changed) == len(unmatched):
            successors.update(zip(map(id, changed), unmatched, strict=True))
    return successors


def _codes_by_name(module: CodeType) -> dict[str, list[CodeType]]:
    named = defaultdict(list)
    for code in _codes_in(module):
        named[code.co_qualname].append(code)
    return named


def _codes_in(code: CodeType) -> Iterator[CodeType]:
    """The code of all its functions, lambdas and classes, in the order of the text."""
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _codes_in(constant)


def _body(code: CodeType) -> Hashable:
    """What a function does, wherever in the file it stands."""
    constants = tuple(_body(c) if isinstance(c, CodeType) else repr(c) for c in code.co_consts)
    return code.co_code, code.co_names, code.co_varnames, code.co_freevars, constants


class _Initialiser(NamedTuple):
    """The text of a method such as `__init__`, in two parts."""

    values: dict[str, Any]
    """The attributes that it sets to a literal."""
    other_lines: list[str]


def _initialisers(file: CodeFile) -> dict[tuple[str, str], _Initialiser]:
    """By the names of their class and method."""
    return {
        (kind.name, method.name): _read_initialiser(method)
        for kind in file.tree.body
        if isinstance(kind, ast.ClassDef)
        for method in kind.body
        if isinstance(method, ast.FunctionDef) and method.name in _INITIALISERS
    }


def _read_initialiser(method: ast.FunctionDef) -> _Initialiser:
    found = _Initialiser({}, [])
    for statement in method.body:
        pairs = _assignments(statement)
        for target, value in pairs:
            literal = _literal(value)
            match target:
                case ast.Attribute(ast.Name("self"), name) if literal is not MISSING:
                    found.values[name] = literal
                case _:
                    found.other_lines.append(f"{_text(target)} = {_text(value)}")
        match statement:
            case ast.Pass() | ast.FunctionDef() | ast.Expr(ast.Constant()):
                pass
            case _ if not pairs:
                found.other_lines.append(_text(statement))
    return found


def _assignments(statement: ast.stmt) -> list[tuple[ast.expr, ast.expr]]:
    """Each target with its value. `a, b = 1, 2` has two."""
    match statement:
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if len(targets) == len(values):
            return list(zip(targets, values, strict=True))
        case ast.Assign(targets, value):
            return [(target, value) for target in targets]
        case ast.AnnAssign(target, _, ast.expr() as value):
            return [(target, value)]
    return []


def _literal(node: ast.expr) -> Any:
    try:
        return ast.literal_eval(node)
    except (ValueError, TypeError):
        return MISSING


def _text(node: ast.AST) -> str:
    """Its text without its lambdas, which `patch_functions` changes in place."""
    text = ast.unparse(node)
    for part in ast.walk(node):
        if isinstance(part, ast.Lambda):
            text = text.replace(ast.unparse(part), "lambda")
    return text


def _is_a(value: object, module: str, name: str) -> bool:
    return any((kind.__module__, kind.__name__) == (module, name) for kind in type(value).__mro__)
