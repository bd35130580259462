"""The four showcase games stay short, with their views and bots."""

import ast
import re
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"
LIMITS = {"blocks": 140, "maze": 140, "horde": 130, "tanks": 110}


def lines_of_code(source):
    """All but blank lines, comments and docstrings."""
    docstrings = {
        number
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        for number in range(node.lineno, node.end_lineno + 1)
    }
    lines = enumerate(map(str.strip, source.splitlines()), 1)
    return sum(bool(line) and line[0] != "#" and n not in docstrings for n, line in lines)


def test_only_code_is_counted():
    assert lines_of_code('"""One\ntwo."""\n\n# Why.\nx = (\n    "text"  # Why.\n)\n') == 3


@pytest.mark.parametrize(("name", "limit"), LIMITS.items())
def test_the_example_is_under_its_limit_as_the_formatter_lays_it_out(name, limit):
    source = (EXAMPLES / f"{name}.py").read_text(encoding="utf-8")
    assert not re.search(r"#\s*(fmt|noqa|ruff|type):", source)
    assert lines_of_code(source) < limit
