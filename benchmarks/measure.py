"""Timing and reporting."""

import gc
from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import median
from time import thread_time

ROUNDS = 11


def seconds_each(work: Callable[[], object], times: int) -> float:
    """CPU time, which other programs disturb less than they do the wall clock."""
    started = thread_time()
    for _ in range(times):
        work()
    return (thread_time() - started) / times


def race(
    works: Mapping[str, Callable[[], object]],
    times: int,
    check: Callable[[], object] = lambda: None,
) -> dict[str, float]:
    """Seconds for each call: the median of rounds in which the contenders take turns."""
    rounds: dict[str, list[float]] = {name: [] for name in works}
    for _ in range(ROUNDS):
        for name, work in works.items():
            # Or a collection in this turn would go through all the other contenders' objects.
            gc.freeze()
            # Untimed, to refill the caches that the last contender emptied.
            work()
            rounds[name].append(seconds_each(work, times))
        check()
    gc.unfreeze()
    return {name: median(seconds) for name, seconds in rounds.items()}


def percentile(values: Iterable[float], share: float) -> float:
    ordered = sorted(values)
    return ordered[min(int(len(ordered) * share), len(ordered) - 1)]


def ms(seconds: float) -> str:
    if seconds < 0.0001:
        return f"{seconds * 1e6:.3g} µs"
    return f"{seconds * 1000:.3g} ms" if seconds < 0.999 else f"{seconds:.2f} s"


def at_least(value: float, target: float) -> str:
    shown = f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
    return f"{shown}x (target {target:,g}{'' if value >= target else ', MISSED'})"


def under(seconds: float, target: float) -> str:
    return f"{ms(seconds)} (target {ms(target)}{'' if seconds < target else ', MISSED'})"


def table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print Markdown, each row as soon as it is measured."""
    print(f"| {' | '.join(heads)} |\n{'|---' * len(heads)}|")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
    print()
