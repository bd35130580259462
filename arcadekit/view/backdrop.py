"""An image repeated across the screen."""

from collections.abc import Sequence
from math import ceil, floor

from arcadekit.core.actors import Actor, Composite, Picture, Sight
from arcadekit.core.showing import last_step, trail


class Backdrop(Composite):
    """Repeats its w by h tile sideways from x, and upward too if it `fills` the screen."""

    def __init__(self, image: Picture, y: float, w: float, h: float, fills: bool) -> None:
        super().__init__(w / 2, y, w, h, image=image)
        self.fills = fills
        self.parallax = 1.0

    def parts(self, sight: Sight) -> Sequence[Actor]:
        left, bottom, right, top, _ = sight
        if self.alpha <= 0:
            return ()
        dx, dy = last_step(self)
        x = self.x + left * (1 - self.parallax)
        y = self.y + bottom * (1 - self.parallax)
        rows = _cover(y, self.h, bottom + min(dy, 0), top + max(dy, 0)) if self.fills else [y]
        tiles = [
            Actor(column, row, image=self.image, color=self.color, alpha=self.alpha)
            for row in rows
            for column in _cover(x, self.w, left + min(dx, 0), right + max(dx, 0))
        ]
        for tile in tiles:
            tile.scale = self.scale
        trail(tiles, dx, dy)
        return tiles


def _cover(centre: float, size: float, low: float, high: float) -> list[float]:
    """The centres of the tiles, in step with one at `centre`, that cover low to high."""
    first, last = floor((low - centre) / size + 0.5), ceil((high - centre) / size - 0.5)
    return [centre + index * size for index in range(first, last + 1)]
