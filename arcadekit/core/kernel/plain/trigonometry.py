"""Sine, cosine and arctangent from + - * / and sqrt alone, so that every platform agrees."""

from math import pi, sqrt


def sine(radians: float) -> float:
    return _sine(radians, 0)


def cosine(radians: float) -> float:
    return _sine(radians, 1)


def _sine(radians: float, quarter_turns: int) -> float:
    nearest = round(radians / (pi / 2))
    x = radians - nearest * (pi / 2)
    quadrant = (nearest + quarter_turns) % 4
    square, series = x * x, 1.0
    for n in range(16 if quadrant % 2 else 17, 1, -2):
        series = 1.0 - series * square / (n * (n - 1))
    value = series if quadrant % 2 else x * series
    return -value if quadrant > 1 else value


def direction(y: float, x: float) -> float:
    if abs(y) > abs(x):
        return (pi / 2 if y > 0 else -pi / 2) - _arctangent(x / y)
    if x == 0:
        return 0.0
    return _arctangent(y / x) + (0.0 if x > 0 else pi if y >= 0 else -pi)


def _arctangent(slope: float) -> float:
    # Halving the angle twice makes the series converge in ten terms.
    for _ in range(2):
        slope /= 1.0 + sqrt(1.0 + slope * slope)
    square, series = slope * slope, 0.0
    for odd in range(19, 0, -2):
        series = 1.0 / odd - square * series
    return 4.0 * slope * series
