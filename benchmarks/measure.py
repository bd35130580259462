"""Timing and reporting."""

import gc
from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import median
from time import thread_time

ROUNDS = 7


def seconds_each(work: Callable[[], object], calls: int) -> float:
    """CPU time, which other programs disturb less than they do the wall clock."""
    started = thread_time()
    for _ in range(calls):
        work()
    return (thread_time() - started) / calls


def race(
    works: Mapping[str, Callable[[], object]],
    calls: int,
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
            rounds[name].append(seconds_each(work, calls))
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


def megabytes(size: int) -> str:
    return f"{size / 1e6:.2f} MB"


def times(ratio: float) -> str:
    return f"{ratio:,.0f}x" if ratio >= 10 else f"{ratio:.2g}x" if ratio < 1 else f"{ratio:.1f}x"


def table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print Markdown, each row as soon as it is measured."""
    print(f"| {' | '.join(heads)} |\n{'|---' * len(heads)}|")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
    print()
