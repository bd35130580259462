"""How far a list that does not fit has been moved."""

from arcadekit.core.maths import clamp

KEPT_A_SECOND = 0.03
"""The share of a fling's speed that is left after a second."""
SLOWEST = 20


class Scroller:
    """In UI pixels. Whoever draws the list says how much of it is out of sight."""

    def __init__(self) -> None:
        self.offset = self.speed = self._hidden = self._dragged = 0.0
        self._is_held = False

    def limit(self, hidden: float) -> None:
        self._hidden = max(0, hidden)
        self._move(0)

    def reveal(self, top: float, bottom: float, room: float) -> None:
        self.speed = 0
        self._move(clamp(self.offset, bottom - room, max(top, bottom - room)) - self.offset)

    def hold(self) -> bool:
        """A finger has come down. True if that stops a fling."""
        was_flung, self.speed, self._is_held = abs(self.speed) > 4 * SLOWEST, 0, True
        return was_flung

    def drag(self, distance: float) -> None:
        self._dragged += distance
        self._move(distance)

    def let_go(self) -> None:
        self._is_held, self._dragged = False, 0

    def pass_time(self, seconds: float) -> None:
        if self._is_held and seconds:
            self.speed, self._dragged = (self.speed + self._dragged / seconds) / 2, 0
        elif abs(self.speed) > SLOWEST and 0 < self.offset < self._hidden:
            self._move(self.speed * seconds)
            self.speed *= KEPT_A_SECOND**seconds
        elif not self._is_held:
            self.speed = 0

    def _move(self, distance: float) -> None:
        self.offset = clamp(self.offset + distance, 0, self._hidden)
