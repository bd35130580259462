"""Compiles a game's file so that its numbers can be changed while it runs.

Each number in the text becomes a look-up in a table. So a script that is already running reads
the new value. And each is an object of its own, so a copy of it can be told from an equal number.
"""

import ast
import marshal
from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from types import CodeType
from typing import Any, NamedTuple

TABLE = "__numbers__"
_NOT_RUN = ("annotation", "returns", "pattern")
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_slots: dict[Hashable, int] = {}
"""A number keeps its slot from save to save, while the rest of its statement reads the same."""


class Literal(NamedTuple):
    value: int | float
    line: int
    scope: str
    """The function or class that it is in, such as "Enemy.__init__"."""


@dataclass(frozen=True, eq=False)
class Compiled:
    file: str
    text: str
    tree: ast.Module
    code: CodeType
    literals: dict[int, Literal]


@lru_cache(maxsize=512)
def compiled(file: str, text: str) -> Compiled:
    tree = ast.parse(text, file)
    statements = list(_statements(tree, ""))
    shapes = [(scope, shape) for scope, shape, _ in statements]
    totals, seen, literals = Counter(shapes), Counter[Hashable](), {}
    for shape, (scope, _, found) in zip(shapes, statements, strict=True):
        seen[shape] += 1
        for index, (slot, value) in enumerate(found):
            key = (file, shape, seen[shape], totals[shape], index)
            slot.value = number = _slots.setdefault(key, len(_slots))
            literals[number] = Literal(value, slot.lineno, scope)
    return Compiled(file, text, tree, compile(tree, file, "exec", dont_inherit=True), literals)


def own(number: int | float) -> Any:
    """An equal number that is a new object. Python 3.14 has no way to make one of a small int."""
    if type(number) is float or not -(2**15) < number < 2**15:
        return marshal.loads(marshal.dumps(number))
    # The form that marshal uses for long ints, which it does not look up among the small ones.
    size = (number > 0) - (number < 0)
    digits = abs(int(number)).to_bytes(2, "little") * abs(size)
    return marshal.loads(b"l" + size.to_bytes(4, "little", signed=True) + digits)


def is_shared(number: int | float) -> bool:
    """Whether it is one of the small ints that all of Python uses."""
    return type(number) is int and -6 < number < 257 and number is int(str(number))


def codes_in(code: CodeType) -> Iterator[CodeType]:
    """Those of all its functions, lambdas and classes, in the order of the text."""
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from codes_in(constant)


def body_of(code: CodeType) -> Hashable:
    """What a function does, apart from its numbers and where in the file it stands."""
    constants = tuple(body_of(c) if isinstance(c, CodeType) else repr(c) for c in code.co_consts)
    return code.co_code, code.co_names, code.co_varnames, code.co_freevars, constants


_Found = list[tuple[ast.Constant, int | float]]


def _statements(node: ast.AST, scope: str) -> Iterator[tuple[str, str, _Found]]:
    """Rewrites each statement and lambda, and gives its scope, its shape and its empty slots."""
    if isinstance(node, (*_FUNCTIONS, ast.ClassDef)):
        scope = f"{scope}.{node.name}".lstrip(".")
    elif isinstance(node, ast.Lambda):
        scope += ".<lambda>"
    found: _Found = []
    inner: list[ast.AST] = []
    shape = _rewrite(node, found, inner)
    if found:
        yield scope, shape, found
    for statement in inner:
        yield from _statements(statement, scope)


def _rewrite(node: ast.AST, found: _Found, inner: list[ast.AST]) -> str:
    shape = [type(node).__name__]

    def visit(part: Any) -> Any:
        if isinstance(part, ast.stmt | ast.Lambda):
            inner.append(part)
        elif (value := _number(part)) is not None:
            shape.append("#")
            found.append((slot := ast.Constant(0), value))
            table = ast.Name(TABLE, ast.Load())
            look_up = ast.Subscript(table, slot, ast.Load())
            for each in (slot, table, look_up):
                ast.copy_location(each, part)
            return look_up
        else:
            shape.append(_rewrite(part, found, inner) if isinstance(part, ast.AST) else repr(part))
        return part

    for name, part in ast.iter_fields(node):
        if name not in _NOT_RUN:
            setattr(node, name, list(map(visit, part)) if isinstance(part, list) else visit(part))
    return f"({' '.join(shape)})"


def _number(node: object) -> int | float | None:
    match node:
        case ast.Constant(value=int(value) | float(value)) if not isinstance(value, bool):
            return value
        case ast.UnaryOp(ast.USub(), ast.Constant() as operand):
            return None if (size := _number(operand)) is None else -size
    return None
