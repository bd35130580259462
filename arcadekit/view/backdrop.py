"""An image repeated across the screen."""

from collections.abc import Sequence
from math import ceil, floor

from arcadekit.core.actor_drawing import last_step, trail
from arcadekit.core.actors import Actor, Composite, Picture, Sight


class Backdrop(Composite):
    """Repeats its w by h tile sideways from x, and upward too if it `fills` the screen."""

    def __init__(self, image: Picture, y: float, w: float, h: float, fills: bool) -> None:
        super().__init__(w / 2, y, w, h, image=image)
        self.fills = fills
        self.parallax = 1.0

    def parts(self, sight: Sight) -> Sequence[Actor]:
        left, bottom, right, top = sight.left, sight.bottom, sight.right, sight.top
        if self.alpha <= 0:
            return ()
        width, height = (right - left) * sight.zoom, (top - bottom) * sight.zoom
        # A distant backdrop zooms less than the world, so in the world's units it shrinks.
        shrink = sight.zoom ** (self.parallax - 1)
        x = self._placed(self.x, (left + right) / 2, width, shrink)
        y = self._placed(self.y, (bottom + top) / 2, height, shrink)
        w, h, scale = self.w * shrink, self.h * shrink, self.scale
        scale = (
            (scale[0] * shrink, scale[1] * shrink) if isinstance(scale, tuple) else scale * shrink
        )
        dx, dy = (step * shrink for step in last_step(self))
        rows = _cover(y, h, bottom + min(dy, 0), top + max(dy, 0)) if self.fills else [y]
        tiles = [
            Actor(column, row, image=self.image, color=self.color, alpha=self.alpha, scale=scale)
            for row in rows
            for column in _cover(x, w, left + min(dx, 0), right + max(dx, 0))
        ]
        trail(tiles, dx, dy)
        return tiles

    def _placed(self, own: float, middle: float, screen: float, shrink: float) -> float:
        scrolled = (middle - screen / 2) * self.parallax
        return middle + (own - scrolled - screen / 2) * shrink


def _cover(centre: float, size: float, low: float, high: float) -> list[float]:
    """The centres of a row of tiles that covers `low` to `high` and has a tile at `centre`."""
    first, last = floor((low - centre) / size + 0.5), ceil((high - centre) / size - 0.5)
    return [centre + index * size for index in range(first, last + 1)]
