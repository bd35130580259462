"""Draws shots with Arcade."""

from collections.abc import Sequence
from functools import lru_cache

import arcade
from arcade.gl import Framebuffer
from PIL import Image
from pyglet.math import Mat4

from arcadekit.core.actors import Color
from arcadekit.platforms.desktop.batch import Batch
from arcadekit.render.assets import Assets
from arcadekit.render.colors import rgba
from arcadekit.render.shots import Rect, Shot
from arcadekit.render.textures import Looks

_LooksKey = tuple[Assets, int, Color | None]
_Area = tuple[int, int, int, int]
_MOST_LOOKS_KEPT = 48
_BLACK = (0, 0, 0, 255)
_IDENTITY = Mat4()
# A sprite's edge exactly on a pixel's centre would round either way from frame to frame.
_NUDGE = 0.02


class Stage:
    def __init__(self, ctx: arcade.ArcadeContext) -> None:
        self._ctx = ctx
        self._atlas = arcade.DefaultTextureAtlas((2048, 2048), border=1, ctx=ctx, capacity=4)
        self._batches: list[Batch] = []
        self._looks: dict[_LooksKey, Looks] = {}

    def draw(
        self, shots: Sequence[Shot], size: tuple[int, int], target: Framebuffer | None = None
    ) -> None:
        """Draw into `target`, or the window. `size` is the whole of it, in the shots' units."""
        ctx = self._ctx
        # Adding to the atlas switches framebuffers, so all uploading comes before any drawing.
        batches = iter(self._prepare(shots))
        # The window's framebuffer applies the pixel ratio by itself.
        zoom = target.width / size[0] if target else 1
        surface = target or ctx.screen
        with surface.activate():
            surface.viewport = whole = (0, 0, *(target.size if target else size))
            surface.scissor = None
            if ctx.view_matrix != _IDENTITY:
                ctx.view_matrix = _IDENTITY
            areas = [_pixels(shot.clip or shot.place, zoom) for shot in shots]
            first = (shots[0].background, areas[0]) if shots else (None, whole)
            _clear(surface, whole, *first)
            for shot, area in zip(shots, areas, strict=True):
                surface.scissor = area
                if shot.background and shot is not shots[0]:
                    surface.clear(color=rgba(shot.background), viewport=area)
                for each in shot.passes:
                    projection = _projection((*shot.size,), shot.place, each.origin, size)
                    if ctx.projection_matrix is not projection:
                        ctx.projection_matrix = projection
                    if callable(each.content):
                        with shot.guard():
                            each.content()
                        surface.scissor = area
                    elif each.content:
                        next(batches).draw()
            surface.scissor = None

    def picture(self, shots: Sequence[Shot], size: tuple[int, int], zoom: float = 1) -> Image.Image:
        """The shots as an image of `size` times `zoom` pixels."""
        pixels = (max(1, round(size[0] * zoom)), max(1, round(size[1] * zoom)))
        target = self._ctx.framebuffer(color_attachments=[self._ctx.texture(pixels)])
        self.draw(shots, size, target)
        image = Image.frombytes("RGBA", pixels, target.read(components=4))
        del target
        self._ctx.gc()
        return image.convert("RGB").transpose(Image.Transpose.FLIP_TOP_BOTTOM)

    def _prepare(self, shots: Sequence[Shot]) -> list[Batch]:
        used = 0
        for shot in shots:
            for each in shot.passes:
                if not callable(each.content) and each.content:
                    if used == len(self._batches):
                        self._batches.append(Batch(self._atlas))
                    looks = self._looks_for((shot.assets, shot.pixel, each.plain_color))
                    with shot.guard():
                        self._batches[used].prepare(each.content, shot.between, looks)
                    used += 1
        return self._batches[:used]

    def _looks_for(self, key: _LooksKey) -> Looks:
        # Last in the dict is most recently used, so live reloading drops old art in time.
        looks = self._looks.pop(key, None)
        self._looks[key] = Looks(self._atlas, *key) if looks is None else looks
        if len(self._looks) > _MOST_LOOKS_KEPT:
            del self._looks[next(iter(self._looks))]
        return self._looks[key]


def _pixels(place: Rect, zoom: float) -> _Area:
    left, bottom, width, height = (round(side * zoom) for side in place)
    return left, bottom, max(width, 0), max(height, 0)


def _clear(surface: Framebuffer, whole: _Area, background: Color | None, area: _Area) -> None:
    """Make `area` the colour of the background, and the rest black.

    A software renderer clears everything at once almost for free, but a part as slowly as it
    draws a sprite. So the colour that covers more goes first, over everything.
    """
    (_, _, right, top), (left, bottom, width, height) = whole, area
    if background and 2 * width * height > right * top:
        surface.clear(color=rgba(background))
        for bar in (
            (0, 0, left, top),
            (left + width, 0, right - left - width, top),
            (0, 0, right, bottom),
            (0, bottom + height, right, top - bottom - height),
        ):
            if bar[2] > 0 and bar[3] > 0:
                surface.clear(color=_BLACK, viewport=bar)
    else:
        surface.clear(color=_BLACK)
        if background:
            surface.clear(color=rgba(background), viewport=area)


@lru_cache(maxsize=64)
def _projection(
    shown: tuple[float, float], place: Rect, origin: tuple[float, float], size: tuple[int, int]
) -> Mat4:
    """Maps `shown` game pixels from `origin` to their place in a target of this size."""
    per_x, per_y = shown[0] / (place.width or 1), shown[1] / (place.height or 1)
    left = origin[0] - (place.left + _NUDGE) * per_x
    bottom = origin[1] - (place.bottom + _NUDGE) * per_y
    return Mat4.orthogonal_projection(
        left, left + size[0] * per_x, bottom, bottom + size[1] * per_y, -100, 100
    )
