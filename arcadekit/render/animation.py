"""Pictures in a row, each with its time."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.core.pictures import Picture

# Time is counted in parts that make both a tick and a millisecond whole, so nothing drifts.
TICK, MILLISECOND = 1000, TICKS_PER_SECOND


class Animation(NamedTuple):
    pictures: Sequence[Picture]
    ends: Sequence[float]
    size: tuple[int, int] = (0, 0)
    """Of a frame before it was trimmed, if it comes from a file."""
    loops: bool = True

    @classmethod
    def timed(
        cls,
        pictures: Sequence[Picture],
        times: Iterable[float],
        size: tuple[int, int] = (0, 0),
        loops: bool = True,
    ) -> "Animation":
        return cls(pictures, list(accumulate(times)), size, loops)

    def index_at(self, age: float) -> int:
        """One that does not loop stays on its last picture."""
        if age >= self.ends[-1] and not self.loops:
            return len(self.ends) - 1
        return bisect_right(self.ends, age % self.ends[-1])
