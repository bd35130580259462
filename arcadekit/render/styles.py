"""Turns an actor's look into what the GPU needs: a place in the atlas, a size and a tint."""

from collections.abc import Hashable
from typing import Any

from arcadekit.core.actor_drawing import Look
from arcadekit.core.actors import Color
from arcadekit.core.pictures import Cutout, Hoop
from arcadekit.render.assets import Assets
from arcadekit.render.colors import FLASH, rgba
from arcadekit.render.custom_fonts import FaceGlyph, face_bitmap
from arcadekit.render.drawing import STYLE
from arcadekit.render.font import Glyph, glyph_bitmap
from arcadekit.render.images import read_images
from arcadekit.render.media import Atlas, Bitmap, Media
from arcadekit.render.shapes import BLOCK, SHAPES, ring_bitmap, ring_size, shape_bitmap, shape_size

MAX_LOOKS = 4096
_LEAST_LOAD = 2048
"""An atlas also runs out of slots, so the smallest texture counts as this many pixels."""


def is_from_file(picture: object) -> bool:
    return not (
        picture is None or picture in SHAPES or isinstance(picture, Glyph | FaceGlyph | Hoop)
    )


class Styles(dict[Look, bytes]):
    """A cache of the packed STYLE for each look. A missing one is made, with its texture."""

    def __init__(
        self, atlas: Atlas, media: Media, assets: Assets, pixel: int, plain_color: Color | None
    ) -> None:
        super().__init__()
        self.token = object()
        self.load = 0
        """How many pixels of the atlas it holds."""
        self._atlas, self._media, self._pixel = atlas, media, pixel
        self._images = read_images(assets, media)
        self._plain_color = plain_color
        self._slots: dict[Hashable, int] = {}
        self._shapes = [shape for shape in SHAPES if not assets.has_image(shape)]

    def __missing__(self, look: Look) -> bytes:
        if len(self) > MAX_LOOKS:
            self.clear()
        picture, color, alpha, scale, w, h = look
        texture: Any
        if picture is None or picture in self._shapes:
            color = color or self._plain_color
            texture = shape_bitmap(picture or BLOCK, *shape_size(picture or BLOCK, w, h))
        elif isinstance(picture, Glyph):
            texture = glyph_bitmap(picture, self._media)
        elif isinstance(picture, FaceGlyph):
            texture = face_bitmap(picture, self._media)
        elif isinstance(picture, Hoop):
            color = color or self._plain_color
            texture = ring_bitmap(*ring_size(min(w, h), picture.thickness))
        else:
            texture = self._images.cutout(picture)
            pixel = 1 if isinstance(picture, Cutout) else self._pixel
            w, h = (side * pixel for side in self._images.size(texture))
        key = (texture, color == FLASH)
        if key not in self._slots:
            self._slots[key] = self._atlas.add(*key)
            width, height = (
                texture[:2] if isinstance(texture, Bitmap) else self._images.size(texture)
            )
            self.load += max(width * height, _LEAST_LOAD)
        scale_x, scale_y = scale if isinstance(scale, tuple) else (scale, scale)
        red, green, blue, opacity = rgba(color)
        opacity = round(opacity * max(0, min(1, alpha)))
        # What cannot be seen gets no size, so that it costs no pixels.
        size = (w * scale_x, h * scale_y) if opacity else (0, 0)
        self[look] = style = STYLE.pack(*size, red, green, blue, opacity, self._slots[key])
        return style
