"""The arithmetic that gives other bits on another computer or Python, and what to write instead.

`check` watches for these calls, and `build --web` names them when a page plays differently.
"""

_BY_STEPS = "Multiply step by step, as `speed *= 1.1` does, or write the numbers out in a table."
_LENGTH = "Write math.sqrt(dx * dx + dy * dy), or ak.distance(a, b)."
_BELL = "For a bell curve, add up a few calls of self.random.uniform."
_FROM_UNIFORM = "Work it out from self.random.random() with + - * / and math.sqrt."

FLOAT_SUM = "Write math.fsum(...)."
POWERS = "Write x * x for a square and math.sqrt(x) for a root. Otherwise, multiply in a loop."
STATISTICS = "Work it out with math.fsum(values) / len(values), and math.sqrt."

# By the function's name in `math`. Some exist only in newer Pythons.
MATH = {
    **{name: f"Write ak.{name}." for name in ("sin", "cos", "atan2")},
    "tan": "Write ak.sin(x) / ak.cos(x).",
    "atan": "Write ak.atan2(x, 1).",
    "asin": "Write ak.atan2(x, math.sqrt(1 - x * x)).",
    "acos": "Write ak.atan2(math.sqrt(1 - x * x), x).",
    "hypot": _LENGTH,
    "dist": _LENGTH,
    "pow": POWERS,
    "sumprod": "Write math.fsum(a * b for a, b in zip(p, q)).",
    **dict.fromkeys(("exp", "exp2", "expm1", "log", "log2", "log10", "log1p", "cbrt"), _BY_STEPS),
    **dict.fromkeys(("sinh", "cosh", "tanh", "asinh", "acosh", "atanh"), _BY_STEPS),
    **dict.fromkeys(("erf", "erfc", "gamma", "lgamma"), _BY_STEPS),
}

# By the method's name in `random.Random`.
RANDOM = {
    **dict.fromkeys(("gauss", "normalvariate", "triangular", "binomialvariate"), _BELL),
    **dict.fromkeys(("getrandbits", "randbytes"), "Write self.random.randrange(n)."),
    **{
        f"{name}variate": _FROM_UNIFORM
        for name in ("beta", "expo", "gamma", "lognorm", "pareto", "vonmises", "weibull")
    },
    # self.random overrides these, so only a Random that the game made itself reaches them.
    **{
        name: f"Write self.random.{name}."
        for name in ("randrange", "randint", "choice", "choices", "shuffle", "sample")
    },
}
