"""The textures on the GPU. It can be made before there is a window, or an Arcade to import."""

from functools import cached_property
from typing import Any

from PIL import Image

from arcadekit.core.pictures import Cutout
from arcadekit.platforms.desktop.media import image_of
from arcadekit.render.media import Bitmap, NoRoom


class _Slot(int):
    texture: object
    """Arcade's atlas keeps an image only as long as its Texture lives."""


class ArcadeAtlas:
    @cached_property
    def textures(self) -> Any:
        """Arcade's atlas. It belongs to the window that is current when this is first read."""
        import arcade

        return arcade.DefaultTextureAtlas((2048, 2048), border=1, capacity=4)

    def add(self, texture: Bitmap | Cutout, white: bool) -> int:
        import arcade
        from pyglet.image.atlas import AllocatorException

        image = image_of(texture)
        if white:
            silhouette = Image.new("RGBA", image.size, "white")
            silhouette.putalpha(image.getchannel("A"))
            image = silhouette
        # Arcade's own hash covers the pixels alone, and would confuse a 2x8 image with an 8x2.
        name, box = f"{image.size}{hash(image.tobytes())}", arcade.hitbox.algo_bounding_box
        kept = arcade.Texture(image, hash=name, hit_box_algorithm=box)
        try:
            self._widen_for(image.size)
            slot = _Slot(self.textures.add(kept)[0])
        except AllocatorException:
            what = texture.sheet if isinstance(texture, Cutout) else "a letter or a shape"
            raise NoRoom(
                "There is no room for {} ({}x{}). The images on show must fit together in this "
                "computer's {}x{} pixels. Make them smaller.".format(
                    what, *image.size, *self.textures.max_size
                )
            ) from None
        slot.texture = kept
        return slot

    def _widen_for(self, size: tuple[int, int]) -> None:
        """Grow only the side that is too short. Arcade would double both, wasting memory."""
        atlas = self.textures
        needed = tuple(
            max(now, min(1 << (side + 1).bit_length(), most))
            for now, side, most in zip(atlas.size, size, atlas.max_size, strict=True)
        )
        if needed != tuple(atlas.size):
            atlas.resize(needed)
