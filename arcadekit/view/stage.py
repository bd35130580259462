"""Draws shots with Arcade."""

from collections.abc import Sequence

import arcade
from arcade.gl import Framebuffer
from PIL import Image
from pyglet.math import Mat4

from arcadekit.core.actors import Color
from arcadekit.view.assets import Assets
from arcadekit.view.batch import Batch
from arcadekit.view.colors import rgba
from arcadekit.view.shots import Rect, Shot
from arcadekit.view.textures import Looks

_LooksKey = tuple[Assets, int, Color | None]
_MOST_LOOKS_KEPT = 48
# A sprite's edge exactly on a pixel's centre would round either way from frame to frame.
_NUDGE = 0.02


class Stage:
    def __init__(self, ctx: arcade.ArcadeContext) -> None:
        self._ctx = ctx
        self._atlas = arcade.DefaultTextureAtlas((2048, 2048), ctx=ctx, capacity=4)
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
            surface.viewport = (0, 0, *(target.size if target else size))
            surface.scissor = None
            surface.clear(color=(0, 0, 0, 255))
            ctx.view_matrix = Mat4()
            for shot in shots:
                left, bottom, width, height = (round(n * zoom) for n in shot.clip or shot.place)
                if width < 1 or height < 1:
                    continue
                if shot.background:
                    surface.clear(
                        color=rgba(shot.background), viewport=(left, bottom, width, height)
                    )
                surface.scissor = (left, bottom, width, height)
                origin = None
                for each in shot.passes:
                    if each.origin != origin:
                        origin = each.origin
                        ctx.projection_matrix = _projection(shot, origin, size)
                    if callable(each.content):
                        with shot.guard():
                            each.content()
                        surface.scissor, origin = (left, bottom, width, height), None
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


def _projection(shot: Shot, origin: tuple[float, float], size: tuple[int, int]) -> Mat4:
    """Maps the shot's game pixels to its place in the whole target."""
    place: Rect = shot.place
    per_x, per_y = shot.size[0] / place.width, shot.size[1] / place.height
    left = origin[0] - (place.left + _NUDGE) * per_x
    bottom = origin[1] - (place.bottom + _NUDGE) * per_y
    return Mat4.orthogonal_projection(
        left, left + size[0] * per_x, bottom, bottom + size[1] * per_y, -100, 100
    )
