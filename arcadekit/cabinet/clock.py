"""Turns the time between frames into ticks."""

from arcadekit.core.pad import TICKS_PER_SECOND

STALL_SECONDS = 0.2
# A frame that comes early by this share of a tick still gets its tick. Otherwise jitter on a 60 Hz
# display would give one frame no tick and the next frame two.
_EARLY = 0.1


class Clock:
    """The game runs up to one tick ahead of real time, and is drawn between its last two ticks."""

    def __init__(self) -> None:
        self._behind = 0.0

    def ticks(self, seconds: float, speed: float = 1) -> int:
        """How many ticks to play for a frame that took this long. A stall gives only one."""
        elapsed = seconds * TICKS_PER_SECOND if seconds < STALL_SECONDS else 1
        self._behind += elapsed * speed
        due = 0
        while self._behind > _EARLY:
            self._behind -= 1
            due += 1
        return due

    @property
    def between(self) -> float:
        """The moment to draw: 0 is the tick before the latest, and 1 is the latest."""
        return min(1.0, 1 + self._behind)
