"""Draws the part of a map that is in sight, with its animations and parallax."""

from collections.abc import Iterator, Sequence
from math import ceil, floor

from arcadekit.core.actors import Actor, Composite, Sight
from arcadekit.maps.layers import (
    AnimationFrame,
    Box,
    Sprite,
    frame_at,
    grown,
)
from arcadekit.maps.tiles import Tiles


class Scenery(Composite):
    _snapshot_skips = ("_layers_by_pane",)

    def __init__(self, tiles: Tiles, layers: Sequence[int]) -> None:
        width, height = tiles.contents.size
        super().__init__(width / 2, height / 2, width, height)
        self._tiles, self._indices = tiles, layers
        # Each pane of a split screen sees another part of the map, so it keeps its own actors.
        self._layers_by_pane: dict[int, list[_ShownLayer]] = {}

    def parts(self, sight: Sight) -> Sequence[Actor]:
        parts: list[Actor] = []
        if sight.pane not in self._layers_by_pane:
            self._layers_by_pane[sight.pane] = [_ShownLayer(self._tiles, i) for i in self._indices]
        if self.alpha > 0:
            for layer in self._layers_by_pane[sight.pane]:
                parts += layer.actors(sight)
        return parts


class _ShownLayer:
    """Has actors for the tiles in sight. It remakes them when the sight or a tile changes."""

    def __init__(self, tiles: Tiles, index: int) -> None:
        self._tiles, self._index = tiles, index
        self._contents, self._layer = tiles.contents, tiles.contents.layers[index]
        self._reach = self._layer.reach(self._contents.tile_size)
        self._version = tiles.version
        self._area: Box | None = None
        self._shift = (0, 0)
        self._actors: list[Actor] = []
        self._places: list[tuple[float, float]] = []
        self._animated: dict[tuple[AnimationFrame, ...], list[Actor]] = {}

    def actors(self, sight: Sight) -> list[Actor]:
        (across, upright), (x, y) = self._layer.parallax, self._contents.parallax_origin
        dx = round(((sight.left + sight.right) / 2 - x) * (1 - across))
        dy = round(((sight.bottom + sight.top) / 2 - y) * (1 - upright))
        w, h = (2 * side for side in self._contents.tile_size)
        area = (
            (sight.left - dx) // w * w,
            (sight.bottom - dy) // h * h,
            ((sight.right - dx) // w + 1) * w,
            ((sight.top - dy) // h + 1) * h,
        )
        if area != self._area or self._version is not self._tiles.version:
            self._fill(area)
        if (dx, dy) != self._shift:
            self._shift = (dx, dy)
            for actor, (x, y) in zip(self._actors, self._places, strict=True):
                actor.place(x + dx, y + dy)
        for animation, actors in self._animated.items():
            _, image, scale = frame_at(animation, sight.tick)
            for actor in actors:
                actor.image, actor.scale = image, scale
        return self._actors

    def _fill(self, area: Box) -> None:
        layer = self._layer
        self._area, self._shift, self._version = area, (0, 0), self._tiles.version
        self._actors, self._places, self._animated = [], [], {}
        for x, y, sprite in self._sprites(area):
            actor = Actor(
                x, y, sprite.w, sprite.h, image=sprite.image, scale=sprite.scale,
                angle=sprite.angle, color=sprite.color or layer.tint, alpha=layer.alpha,
            )  # fmt: skip
            self._actors.append(actor)
            self._places.append((x, y))
            if sprite.animation:
                self._animated.setdefault(sprite.animation, []).append(actor)

    def _sprites(self, area: Box) -> Iterator[tuple[float, float, Sprite]]:
        layer, order = self._layer, self._contents.render_order
        for _, x, y, tile in self._tiles.in_box(self._index, grown(area, self._reach), order):
            for sprite in tile.sprites:
                yield x + sprite.x, y + sprite.y, sprite
        left, bottom, right, top = area
        for sprite in self._tiles.object_sprites(self._index):
            for x in _copies(sprite.x, sprite.w, left, right, layer.repeats[0]):
                for y in _copies(sprite.y, sprite.h, bottom, top, layer.repeats[1]):
                    yield x, y, sprite


def _copies(centre: float, size: float, low: float, high: float, repeats: bool) -> list[float]:
    """The centres of those copies of a sprite that lie between low and high."""
    if not repeats:
        return [centre] if low - size < centre < high + size else []
    first, last = floor((low - centre) / size + 0.5), ceil((high - centre) / size - 0.5)
    return [centre + index * size for index in range(first, last + 1)]
