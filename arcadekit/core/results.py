"""Scores and times in the form that the score tables use."""

from arcadekit.core.pad import TICKS_PER_SECOND


def points(score: float) -> float:
    """An int if the score is whole. A fraction is kept to three places."""
    whole = int(score)
    return whole if whole == (rounded := round(score, 3)) else float(rounded)


def time_text(ticks: int) -> str:
    """As minutes, seconds and hundredths: "1:02.50"."""
    minutes, hundredths = divmod(round(ticks * 100 / TICKS_PER_SECOND), 6000)
    return f"{minutes}:{hundredths / 100:05.2f}"
