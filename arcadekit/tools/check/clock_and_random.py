"""Notes where a game uses the clock or the global `random`, and makes them differ between runs."""

import datetime
import random
import sys
import time
from collections.abc import Callable
from typing import Any

_CLOCKS = ("time", "monotonic", "perf_counter", "process_time")
_YEAR = 365 * 24 * 3600
_real_seconds = time.perf_counter


class ClockAndRandom:
    """Replaces `random` and the clocks for the whole process. Make it before loading the game."""

    def __init__(self) -> None:
        self.calls: dict[tuple[str, str], int] = {}
        """For "random" or "clock" and a file, the line that first used it."""
        self._chance = random.Random()
        self._junk: list[bytes] = []
        self.scramble()
        for name in random.__all__:
            if name.islower():
                setattr(random, name, self._noting("random", getattr(random, name)))
        for name in _CLOCKS:
            clock = self._skewed(getattr(time, name))
            setattr(time, name, self._noting("clock", clock))
            setattr(time, f"{name}_ns", self._noting("clock", lambda c=clock: int(c() * 1e9)))
        self._replace_datetime(self._skewed(lambda: float(_YEAR * 50)))

    def scramble(self) -> None:
        """Give the next run another time of day, pace of the clock and layout of memory."""
        self._offset = self._chance.uniform(0, _YEAR)
        self._pace = 10 ** self._chance.uniform(0, 3)
        self._scrambled_at = _real_seconds()
        # Holes in the heap move the next objects, and so reorder a set of them.
        blocks = [bytes(size) for size in range(8, 480, 16) for _ in range(60)]
        self._chance.shuffle(blocks)
        self._junk = blocks[::2]

    def _skewed(self, clock: Callable[[], float]) -> Callable[[], float]:
        return lambda: clock() + self._offset + (_real_seconds() - self._scrambled_at) * self._pace

    def _noting(self, kind: str, function: Callable[..., Any]) -> Callable[..., Any]:
        def spy(*args: Any, **options: Any) -> Any:
            caller = sys._getframe(1)
            self.calls.setdefault((kind, caller.f_code.co_filename), caller.f_lineno)
            return function(*args, **options)

        return spy

    def _replace_datetime(self, clock: Callable[[], float]) -> None:
        """`datetime.now` does not go through the time module."""
        real = datetime.datetime
        now = self._noting("clock", lambda tz=None: real.fromtimestamp(clock(), tz))
        members = {"now": staticmethod(now), "__slots__": ()}
        datetime.datetime = type("datetime", (real,), members)  # type: ignore[misc, assignment]
