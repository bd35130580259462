"""The imports of a Python file, found by reading it. Executables and pages both use this."""

import ast
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

_IMPORT_FUNCTIONS = ("import_module", "__import__")
_CATCHES_IMPORT_ERRORS = {"ImportError", "ModuleNotFoundError", "Exception", "BaseException"}


class Import(NamedTuple):
    name: str
    """A relative import keeps its leading dots."""
    file: Path
    line: int
    optional: bool
    """Whether the module can be imported without it: in `try`, or in the script's main block."""


def parse(file: Path) -> ast.Module:
    """A file with a syntax error counts as empty, since a working game cannot be importing it."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(file.read_bytes())
    except (SyntaxError, ValueError):
        return ast.Module([], [])


def imports_in(file: Path) -> Iterator[Import]:
    """Every import that can run, including `import_module("name")`.

    `from a import b` gives both `a` and `a.b`, because `b` may be a module.
    """
    # Most files import by statements alone, and passing over their expressions is much quicker.
    source = file.read_bytes()
    may_call_import = any(name.encode() in source for name in _IMPORT_FUNCTIONS)

    def visit(node: ast.AST, optional: bool) -> Iterator[Import]:
        for name, line in _imported_by(node):
            yield Import(name, file, line, optional)
        condition = ast.unparse(node.test) if isinstance(node, ast.If) else ""
        body = node.body if isinstance(node, ast.If | ast.Try) else []
        body_is_optional = condition == "__name__ == '__main__'" or _catches_import_errors(node)
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.expr) and not may_call_import:
                continue
            if child not in body:
                yield from visit(child, optional)
            elif not condition.endswith("TYPE_CHECKING"):
                yield from visit(child, optional or body_is_optional)

    return visit(parse(file), False)


def _imported_by(node: ast.AST) -> list[tuple[str, int]]:
    match node:
        case ast.Import(aliases):
            return [(alias.name, node.lineno) for alias in aliases]
        case ast.ImportFrom(module, aliases, level):
            base = "." * level + (module or "")
            prefix = f"{base}." if module else base
            members = [prefix + alias.name for alias in aliases if alias.name != "*"]
            return [(name, node.lineno) for name in (base, *members)]
        case ast.Call(
            ast.Name(function) | ast.Attribute(_, function), [ast.Constant(str(name)), *_]
        ):
            if function in _IMPORT_FUNCTIONS and name.replace(".", "").isidentifier():
                return [(name, node.lineno)]
    return []


def _catches_import_errors(node: ast.AST) -> bool:
    for handler in node.handlers if isinstance(node, ast.Try) else ():
        if handler.type is None:
            return True
        caught = {each.id for each in ast.walk(handler.type) if isinstance(each, ast.Name)}
        if caught & _CATCHES_IMPORT_ERRORS:
            return True
    return False
