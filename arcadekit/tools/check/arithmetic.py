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
from types import FrameType
from typing import Any

from arcadekit.tools.check.desk import LOADING, Desk, place_of
from arcadekit.tools.check.imported import Imported, Use

POWER = "__power__"
_BY_STEPS = "Multiply step by step, as `speed *= 1.1` does, or write the numbers out in a table."
_POWERS = "Write x * x for a square and math.sqrt(x) for a root. Otherwise, multiply in a loop."
_LENGTH = "Write math.sqrt(dx * dx + dy * dy), or ak.distance(a, b)."
_MATH = {
    **{name: f"Write ak.{name}." for name in ("sin", "cos", "atan2")},
    "tan": "Write ak.sin(x) / ak.cos(x).",
    "atan": "Write ak.atan2(x, 1).",
    "asin": "Write ak.atan2(x, math.sqrt(1 - x * x)).",
    "acos": "Write ak.atan2(math.sqrt(1 - x * x), x).",
    "hypot": _LENGTH,
    "dist": _LENGTH,
    "sumprod": "Write math.fsum(a * b for a, b in zip(p, q)).",
    **dict.fromkeys(("exp", "exp2", "expm1", "log", "log2", "log10", "log1p", "cbrt"), _BY_STEPS),
    **dict.fromkeys(("sinh", "cosh", "tanh", "asinh", "acosh", "atanh"), _BY_STEPS),
    **dict.fromkeys(("erf", "erfc", "gamma", "lgamma"), _BY_STEPS),
}
_BELL = "For a bell curve, add up a few calls of self.random.uniform."
_UNIFORM = "Work it out from self.random.random() with + - * / and math.sqrt."
_RANDOM = {
    "choices": "Write self.random.choice(items), with an item listed more often for more weight.",
    **dict.fromkeys(("gauss", "normalvariate", "triangular", "binomialvariate"), _BELL),
    **dict.fromkeys(("getrandbits", "randbytes"), "Write self.random.randrange(n)."),
    **{
        f"{name}variate": _UNIFORM
        for name in ("beta", "expo", "gamma", "lognorm", "pareto", "vonmises", "weibull")
    },
    # Only a Random of the game's own gets as far as these. self.random has its own.
    **{
        name: f"Write self.random.{name}."
        for name in ("randrange", "randint", "choice", "shuffle", "sample")
    },
}
_PICKS = ("mode", "multimode", "median", "median_low", "median_high")
_LARGEST_EXACT_POWER = 1100


class Arithmetic:
    """Replaces these functions for the whole process. Make it before loading the game."""

    def __init__(self, desk: Desk, imported: Imported) -> None:
        self._desk, self._imported = desk, imported
        self._spy(builtins, "sum", "sum() of floats", "Write math.fsum(...).", _is_float)
        self._spy(builtins, "pow", "pow() with floats", _POWERS, _is_inexact)
        self._spy(math, "pow", "math.pow", _POWERS, _is_inexact)
        power = self._spying(pow.__wrapped__, "** with floats", _POWERS, _is_inexact)  # type: ignore[attr-defined]
        setattr(builtins, POWER, power)
        for name, advice in _MATH.items():
            self._spy(math, name, f"math.{name}", advice, _is_float)
        for name, advice in _RANDOM.items():
            self._spy(random.Random, name, f"Random.{name}", advice, lambda *_: True)
        advice = "Work it out with math.fsum(values) / len(values), and math.sqrt."
        for name in statistics.__all__:
            if name.islower() and name not in _PICKS:
                self._spy(statistics, name, f"statistics.{name}", advice, _is_not_whole)

    def _spy(self, home: Any, name: str, *about: Any) -> None:
        if hasattr(home, name):
            setattr(home, name, self._spying(getattr(home, name), *about))

    def _spying(
        self, function: Callable[..., Any], what: str, advice: str, differs: Callable[..., bool]
    ) -> Callable[..., Any]:
        desk = self._desk

        @wraps(function)
        def spy(*args: Any, **options: Any) -> Any:
            result = function(*args, **options)
            is_watched = desk.in_rules or desk.part == LOADING
            if is_watched and (frame := desk.caller()) and differs(result, *args):
                self._note(frame, what, advice)
            return result

        return spy

    def _note(self, frame: FrameType, what: str, advice: str) -> None:
        if self._desk.in_rules:
            self._desk.report("Not portable", f"the rules use {what}", place_of(frame), advice)
        else:
            self._imported.note(Use(what, place_of(frame), advice))


class Powers(ast.NodeTransformer):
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
