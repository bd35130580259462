"""Draws a drawing with Arcade."""

from functools import cached_property, lru_cache

from arcade.gl import Framebuffer
from PIL import Image
from pyglet.math import Mat4

from arcadekit.platforms.desktop.atlas import ArcadeAtlas
from arcadekit.platforms.desktop.batch import Blender, SpriteBatch
from arcadekit.platforms.desktop.light_map import LightMap
from arcadekit.render.drawing import LIGHT_MAP_SIDE, Batch, Drawing, Quads, Rect, Rgba

_Area = tuple[int, int, int, int]
_BLACK = (0, 0, 0, 255)
_IDENTITY = Mat4()
# A sprite's edge exactly on a pixel's centre would round either way from frame to frame.
_NUDGE = 0.02


class Stage:
    def __init__(self, atlas: ArcadeAtlas) -> None:
        self._textures = atlas.textures
        self.ctx = atlas.textures.ctx
        self._batches: list[SpriteBatch] = []
        self._blender = Blender(self.ctx)

    def draw(self, drawing: Drawing, target: Framebuffer | None = None) -> None:
        """Draw into `target`, or the window."""
        ctx, (size, clips) = self.ctx, drawing
        uploaded = iter(self.upload(drawing))
        zoom = target.width / size[0] if target else 1
        surface = target or ctx.screen
        with surface.activate():
            surface.viewport = whole = (0, 0, *(target.size if target else size))
            surface.scissor = None
            if ctx.view_matrix != _IDENTITY:
                ctx.view_matrix = _IDENTITY
            areas = [_pixels(clip.area, zoom) for clip in clips]
            _clear(surface, whole, *((clips[0].background, areas[0]) if clips else (None, whole)))
            for clip, area in zip(clips, areas, strict=True):
                if clip.background and clip is not clips[0]:
                    surface.clear(color=clip.background, viewport=area)
                surface.scissor = area
                for batch in clip.batches:
                    if batch.ambient:
                        self._shine(batch, batch.ambient, next(uploaded))
                        surface.scissor = area
                        self._light_map.multiply(clip.place, size)
                        continue
                    self._project(_projection(batch.sight, clip.place, size))
                    if isinstance(batch.content, Quads):
                        next(uploaded).draw(self._blender.use(batch.blend))
                    else:
                        batch.content()
                        surface.scissor = area
            surface.scissor = None

    def picture(self, drawing: Drawing, zoom: float = 1) -> Image.Image:
        """The drawing as an image of its size times `zoom`."""
        width, height = (max(1, round(side * zoom)) for side in drawing.size)
        target = self.ctx.framebuffer(color_attachments=[self.ctx.texture((width, height))])
        self.draw(drawing, target)
        image = Image.frombytes("RGBA", (width, height), target.read(components=4))
        del target
        self.ctx.gc()
        return image.convert("RGB").transpose(Image.Transpose.FLIP_TOP_BOTTOM)

    def upload(self, drawing: Drawing) -> list[SpriteBatch]:
        contents = [batch.content for clip in drawing.clips for batch in clip.batches]
        all_quads = [content for content in contents if isinstance(content, Quads)]
        while len(self._batches) < len(all_quads):
            self._batches.append(SpriteBatch(self._textures))
        for batch, quads in zip(self._batches, all_quads, strict=False):
            batch.upload(quads)
        return self._batches

    @cached_property
    def _light_map(self) -> LightMap:
        return LightMap(self.ctx)

    def _shine(self, batch: Batch, ambient: Rgba, lights: SpriteBatch) -> None:
        size = (LIGHT_MAP_SIDE, LIGHT_MAP_SIDE)
        with self._light_map.surface.activate() as surface:
            surface.clear(color=ambient)
            self._project(_projection(batch.sight, Rect(0, 0, *size), size))
            lights.draw(self._blender.use(batch.blend))

    def _project(self, projection: Mat4) -> None:
        if self.ctx.projection_matrix is not projection:
            self.ctx.projection_matrix = projection


def _pixels(place: Rect, zoom: float) -> _Area:
    left, bottom, width, height = (round(side * zoom) for side in place)
    return left, bottom, max(width, 0), max(height, 0)


def _clear(surface: Framebuffer, whole: _Area, background: Rgba | None, area: _Area) -> None:
    """Make `area` the colour of the background, and the rest black.

    A software renderer clears everything at once almost for free, but a part as slowly as it
    draws a sprite. So the colour that covers more goes first, over everything.
    """
    (_, _, right, top), (left, bottom, width, height) = whole, area
    if background and 2 * width * height > right * top:
        surface.clear(color=background)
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
            surface.clear(color=background, viewport=area)


@lru_cache(maxsize=64)
def _projection(sight: Rect, place: Rect, size: tuple[int, int]) -> Mat4:
    """Maps what is in sight to its place in a target of this size."""
    per_x, per_y = sight.width / (place.width or 1), sight.height / (place.height or 1)
    left = sight.left - (place.left + _NUDGE) * per_x
    bottom = sight.bottom - (place.bottom + _NUDGE) * per_y
    return Mat4.orthogonal_projection(
        left, left + size[0] * per_x, bottom, bottom + size[1] * per_y, -100, 100
    )
