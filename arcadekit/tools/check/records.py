"""Finds a record in a game's progress that is not declared as one, and so would be added up."""

import ast
from collections.abc import Iterator
from typing import Any, get_args

from arcadekit.core.progress import Progress
from arcadekit.replay.progress import field_types
from arcadekit.tools.check.desk import Desk

_MARKS = {"max": (max, "Highest"), "min": (min, "Lowest")}


def check_records(progress: Progress, trees: dict[str, ast.Module], desk: Desk) -> None:
    kinds, owner = field_types(progress), type(progress).__name__
    for file, tree in trees.items():
        for line, field, function in _records(tree, owner):
            keeper, mark = _MARKS[function]
            parts = list(_parts(kinds.get(field)))
            if keeper not in parts and (int in parts or float in parts):
                number = "float" if float in parts else "int"
                desk.report(
                    "Mistake",
                    f"{owner}.{field} is set with {function}() and is not declared as a record",
                    f"{file}, line {line}",
                    "What two runs that overlap do to it would be added up.",
                    f"In its type, write ak.{mark}[{number}] for {number}.",
                )


def _parts(kind: Any) -> Iterator[Any]:
    yield kind
    for part in get_args(kind):
        yield from _parts(part)


def _records(tree: ast.Module, owner: str) -> Iterator[tuple[int, str, str]]:
    """The line, field and function of each `progress.best = max(progress.best, score)`."""
    assignments = [node for node in ast.walk(tree) if isinstance(node, ast.Assign)]
    names = {"progress"} | {
        _last_name(each.targets[0]) for each in assignments if _last_name(each.value) == "progress"
    }
    classes = [node for node in tree.body if isinstance(node, ast.ClassDef) and node.name == owner]
    inside = {node for kind in classes for node in ast.walk(kind)}
    for assignment in assignments:
        holders = names | {"self"} if assignment in inside else names
        if field := _field(assignment.targets[0], holders):
            for call in ast.walk(assignment.value):
                if isinstance(call, ast.Call) and _last_name(call.func) in _MARKS:
                    others = [each for each in call.args if _field(each, holders) != field]
                    if len(others) < len(call.args) and not _is_limit(call, others):
                        yield assignment.lineno, field, _last_name(call.func)


def _is_limit(call: ast.Call, others: list[ast.expr]) -> bool:
    """`max(gold, 0)` and `min(gold, 999)` only keep a sum in range."""
    match _last_name(call.func), others:
        case ("max", [ast.Constant(0)]) | ("min", [ast.Constant()]):
            return True
        case "min", [ast.Name(name)]:
            return name.isupper()
    return False


def _field(node: ast.expr, holders: set[str]) -> str:
    """The field that this reads or sets, whole or by a key."""
    match node:
        case ast.Subscript(inner) | ast.BoolOp(_, [inner, *_]):
            return _field(inner, holders)
        case ast.Call(ast.Attribute(inner, "get")):
            return _field(inner, holders)
        case ast.Attribute(holder, name) if _last_name(holder) in holders:
            return name
    return ""


def _last_name(node: ast.expr) -> str:
    return str(getattr(node, "attr", None) or getattr(node, "id", ""))
