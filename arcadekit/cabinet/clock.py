"""Turns the time between frames into ticks."""

from arcadekit.core.pad import TICKS_PER_SECOND

STALL_SECONDS = 0.2
# A frame this much of a tick early still gets its tick, so 60 Hz does not stutter 0, 2, 0, 2.
_EARLY = 0.1


class Clock:
    """The game runs up to a tick ahead of the time, and is drawn where it was at that time."""

    def __init__(self) -> None:
        self._behind = 0.0

    def ticks(self, seconds: float, speed: float = 1) -> int:
        """How many ticks to play for a frame that took this long. A stall counts as one."""
        elapsed = seconds * TICKS_PER_SECOND if seconds < STALL_SECONDS else 1
        self._behind += elapsed * speed
        due = 0
        while self._behind > _EARLY:
            self._behind -= 1
            due += 1
        return due

    @property
    def between(self) -> float:
        """Where to draw, from the last tick but one (0) to the last (1)."""
        return min(1.0, 1 + self._behind)
