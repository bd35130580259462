"""Notices rules whose arithmetic gives other bits on another computer or Python."""

import ast
import builtins
import math
import random
import statistics
from collections.abc import Callable
from copy import copy
from fractions import Fraction
from functools import wraps
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

from arcadekit.catalog import Entry
from arcadekit.core.game import source_files
from arcadekit.tools import unportable
from arcadekit.tools.check.findings import Finding
from arcadekit.tools.check.probe_context import LOADING, ProbeContext, place_of
from arcadekit.tools.rewriting import importing
from arcadekit.tools.source import Source

POWER = "__power__"
# These only pick from their input.
_EXACT_STATISTICS = ("mode", "multimode", "median", "median_low", "median_high")
_AT_IMPORT = "A view may use the result. If the rules do, replays may fail on other computers."
_LARGEST_EXACT_POWER = 1100


class Arithmetic:
    """Replaces these functions for the whole process. Make it before loading the game."""

    def __init__(self, context: ProbeContext) -> None:
        self._context = context
        self._at_import: dict[str, tuple[Finding, set[str]]] = {}
        """For each line that ran at import, its hint and the files that were being imported."""
        power = self._spying(pow, "** with floats", unportable.POWERS, _is_inexact)
        setattr(builtins, POWER, power)
        self._spy(builtins, "sum", "sum() of floats", unportable.FLOAT_SUM, _is_float)
        self._spy(builtins, "pow", "pow() with floats", unportable.POWERS, _is_inexact)
        for name, advice in unportable.MATH.items():
            differs: Callable[..., bool] = _is_inexact if name == "pow" else _is_float
            self._spy(math, name, f"math.{name}", advice, differs)
        for name, advice in unportable.RANDOM.items():
            self._spy(random.Random, name, f"Random.{name}", advice, lambda *_: True)
        for name in statistics.__all__:
            if name.islower() and name not in _EXACT_STATISTICS:
                what = f"statistics.{name}"
                self._spy(statistics, name, what, unportable.STATISTICS, _is_not_whole)

    def load(self, source: Source) -> Entry:
        """Import the game, with its `**` operators watched too."""
        with importing(source, _run_with_powers_as_calls):
            entry = source.load()
        rules = source_files(entry.game)
        for hint, files in self._at_import.values():
            if any(Path(file).resolve() in rules for file in files):
                self._context.note(hint)
        return entry

    def _spy(self, home: Any, name: str, *about: Any) -> None:
        if hasattr(home, name):
            setattr(home, name, self._spying(getattr(home, name), *about))

    def _spying(
        self, function: Callable[..., Any], what: str, advice: str, differs: Callable[..., bool]
    ) -> Callable[..., Any]:
        context = self._context

        @wraps(function)
        def spy(*args: Any, **options: Any) -> Any:
            result = function(*args, **options)
            is_watched = context.in_rules or context.part == LOADING
            if is_watched and (frame := context.caller()) and differs(result, *args):
                self._note(frame, what, advice)
            return result

        return spy

    def _note(self, frame: FrameType, what: str, advice: str) -> None:
        place = place_of(frame)
        if self._context.in_rules:
            self._context.report("Not portable", f"the rules use {what}", place, advice)
        elif place not in self._at_import:
            hint = Finding("Hint", f"{what} is used at import ({place})", [_AT_IMPORT, advice])
            files = {each.f_code.co_filename for each in self._context.frames()}
            self._at_import[place] = hint, files


def _run_with_powers_as_calls(module: ModuleType, file: str, text: str) -> None:
    tree = _PowersAsCalls().visit(ast.parse(text, file))
    exec(compile(tree, file, "exec", dont_inherit=True), vars(module))


class _PowersAsCalls(ast.NodeTransformer):
    """Turns each `**` into a call that can be watched."""

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        return _call(node, node.left, node.right) if isinstance(node.op, ast.Pow) else node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.stmt:
        self.generic_visit(node)
        has_effects = any(isinstance(part, ast.Call) for part in ast.walk(node.target))
        if not isinstance(node.op, ast.Pow) or has_effects:
            return node
        base = copy(node.target)
        base.ctx = ast.Load()
        return ast.copy_location(ast.Assign([node.target], _call(node, base, node.value)), node)


def _call(at: ast.AST, base: ast.expr, exponent: ast.expr) -> ast.expr:
    name = ast.copy_location(ast.Name(POWER, ast.Load()), at)
    return ast.copy_location(ast.Call(name, [base, exponent], []), at)


def _is_float(result: object, *_: object) -> bool:
    return isinstance(result, float)


def _is_not_whole(result: object, *_: object) -> bool:
    return not isinstance(result, int | Fraction)


def _is_inexact(result: object, base: Any = None, exponent: Any = None, *_: object) -> bool:
    """Every library gets a power right if a float can hold it exactly, as with 2.0 ** 3."""
    if not isinstance(result, float) or not math.isfinite(result):
        return False
    try:
        up, down = exponent.as_integer_ratio()
        is_small = abs(up) <= _LARGEST_EXACT_POWER and down <= 4
        return base not in (0, 1) and not (
            is_small and Fraction(result) ** down == Fraction(base) ** up
        )
    except (AttributeError, TypeError, ValueError, OverflowError):
        return True
