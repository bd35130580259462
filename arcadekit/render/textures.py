"""Turns an actor's look into what the GPU needs: a place in the atlas, a size and a tint."""

from collections.abc import Hashable
from struct import Struct
from typing import Any, TypeAlias

import arcade
from PIL import Image

from arcadekit.core.actors import Color, Cutout
from arcadekit.render.assets import Assets
from arcadekit.render.colors import FLASH, rgba
from arcadekit.render.font import Glyph, glyph_image
from arcadekit.render.shapes import BLOCK, SHAPES, shape_image, shape_size

Look: TypeAlias = tuple[Any, ...]
"""An actor's image, color, alpha, scale, w and h."""
STYLE = Struct("2f4Bf")
"""Width and height, tint, and place in the atlas."""
MAX_LOOKS = 4096


class Looks(dict[Look, bytes]):
    """The packed STYLE of each look."""

    def __init__(
        self,
        atlas: arcade.DefaultTextureAtlas,
        assets: Assets,
        pixel: int,
        plain_color: Color | None,
    ) -> None:
        super().__init__()
        self.token = object()
        """Stands for these looks on an actor, which must stay free to be copied or pickled."""
        self._atlas, self._assets, self._pixel = atlas, assets, pixel
        self._plain_color = plain_color
        # The atlas keeps an image only as long as its Texture lives.
        self._textures: dict[Hashable, tuple[arcade.Texture, int]] = {}
        self._shapes = [shape for shape in SHAPES if not assets.has_image(shape)]

    def __missing__(self, look: Look) -> bytes:
        if len(self) > MAX_LOOKS:
            self.clear()
        picture, color, alpha, scale, w, h = look
        is_shape = picture is None or picture in self._shapes
        if is_shape:
            color = color or self._plain_color
            picture = (picture or BLOCK, *shape_size(picture or BLOCK, w, h))
        key = (picture, color == FLASH)
        if key not in self._textures:
            self._textures[key] = self._load(picture, is_shape, color == FLASH)
        texture, slot = self._textures[key]
        if not is_shape and not isinstance(picture, Glyph):
            pixel = 1 if isinstance(picture, Cutout) else self._pixel
            w, h = texture.width * pixel, texture.height * pixel
        scale_x, scale_y = scale if isinstance(scale, tuple) else (scale, scale)
        red, green, blue, opacity = rgba(color)
        opacity = round(opacity * max(0, min(1, alpha)))
        # What cannot be seen gets no size, so that it costs no pixels.
        size = (w * scale_x, h * scale_y) if opacity else (0, 0)
        self[look] = style = STYLE.pack(*size, red, green, blue, opacity, slot)
        return style

    def _load(self, picture: Any, is_shape: bool, white: bool) -> tuple[arcade.Texture, int]:
        if is_shape:
            image = shape_image(*picture)
        elif isinstance(picture, Glyph):
            image = glyph_image(picture)
        else:
            image = self._assets.image(picture)
        if white:
            silhouette = Image.new("RGBA", image.size, "white")
            silhouette.putalpha(image.getchannel("A"))
            image = silhouette
        # Arcade's own hash covers the pixels alone, and would confuse a 2x8 image with an 8x2.
        name = f"{image.size}{hash(image.tobytes())}"
        texture = arcade.Texture(
            image, hash=name, hit_box_algorithm=arcade.hitbox.algo_bounding_box
        )
        return texture, self._atlas.add(texture)[0]
