"""A sequence of pictures, each with its duration."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.core.pictures import Picture

# Time is counted in 60,000ths of a second. A tick and a millisecond are then both whole numbers,
# so nothing drifts.
TICK, MILLISECOND = 1000, TICKS_PER_SECOND


class Animation(NamedTuple):
    pictures: Sequence[Picture]
    ends: Sequence[float]
    size: tuple[int, int] = (0, 0)
    """The size of a frame before it was trimmed, for an animation that comes from a file."""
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
        """Which picture shows at this age. An animation that does not loop stays on its last."""
        if age >= self.ends[-1] and not self.loops:
            return len(self.ends) - 1
        return bisect_right(self.ends, age % self.ends[-1])
