"""Swipes, and places in a game's pixels. The mouse and fingers share both."""

from math import floor, hypot

from arcadekit.render.drawing import Rect


class Stroke:
    """One drag of the mouse or a finger. If it turns a corner, it makes a second swipe."""

    def __init__(self, x: float, y: float, reach: float) -> None:
        self._x, self._y, self._reach = x, y, reach
        self.is_tap = True

    def swipe(self, x: float, y: float) -> str | None:
        """The name of a direction, each time that the drag has gone another `reach`."""
        dx, dy = x - self._x, y - self._y
        if hypot(dx, dy) < self._reach:
            return None
        self._x, self._y, self.is_tap = x, y, False
        return way_of(dx, dy)


def way_of(dx: float, dy: float) -> str:
    lengths = {"RIGHT": dx, "LEFT": -dx, "UP": dy, "DOWN": -dy}
    return max(lengths, key=lengths.__getitem__)


def game_pixel(
    place: Rect, size: tuple[int, int], x: float, y: float, may_leave: bool = False
) -> tuple[int, int]:
    """The game's pixel under a window's pixel. It is kept on the screen, unless it `may_leave`."""
    column = floor((x - place.left) * size[0] / place.width)
    row = floor((y - place.bottom) * size[1] / place.height)
    if may_leave:
        return column, row
    return max(0, min(size[0] - 1, column)), max(0, min(size[1] - 1, row))
