"""Scrolls a list that does not fit, by dragging and flinging."""

from arcadekit.core.maths import clamp

KEPT_A_SECOND = 0.03
"""The share of a fling's speed that is left after a second."""
SLOWEST = 20
"""A fling stops below this many UI pixels a second."""


class Scroller:
    """`offset` is how far the list has been scrolled, in UI pixels."""

    def __init__(self) -> None:
        self.offset = self.speed = self._hidden = self._dragged = 0.0
        self._is_held = False

    def limit(self, hidden: float) -> None:
        """Call it when drawing, with the height of the part that does not fit."""
        self._hidden = max(0, hidden)
        self._move(0)

    def reveal(self, top: float, bottom: float, room: float) -> None:
        """Scroll just enough to show from `top` to `bottom`, in a pane `room` high."""
        self.speed = 0
        self._move(clamp(self.offset, bottom - room, max(top, bottom - room)) - self.offset)

    def hold(self) -> bool:
        """A finger has come down on the list. Returns True if that stopped a fling."""
        was_flung = abs(self.speed) > 4 * SLOWEST
        self.speed = 0
        self._is_held = True
        return was_flung

    def drag(self, distance: float) -> None:
        self._dragged += distance
        self._move(distance)

    def let_go(self) -> None:
        self._is_held, self._dragged = False, 0

    def pass_time(self, seconds: float) -> None:
        if self._is_held and seconds:
            # An average, so that one uneven frame does not set the speed of a fling.
            self.speed = (self.speed + self._dragged / seconds) / 2
            self._dragged = 0
        elif abs(self.speed) > SLOWEST and 0 < self.offset < self._hidden:
            self._move(self.speed * seconds)
            self.speed *= KEPT_A_SECOND**seconds
        elif not self._is_held:
            self.speed = 0

    def _move(self, distance: float) -> None:
        self.offset = clamp(self.offset + distance, 0, self._hidden)
