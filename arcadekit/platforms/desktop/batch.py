"""Quads as an Arcade SpriteList."""

from array import array

import arcade

from arcadekit.render.drawing import STYLE, Quads


class SpriteBatch:
    """Writes quads straight into a SpriteList's buffers, and only the buffers that changed.

    With no Sprite for each actor there is nothing to keep in step, and a kill costs nothing.
    """

    def __init__(self, atlas: arcade.DefaultTextureAtlas) -> None:
        self._atlas = atlas
        self._capacity = self._count = 0
        self._quads = Quads(b"", b"")

    def upload(self, quads: Quads) -> None:
        self._count = len(quads.styles) // STYLE.size
        regrown = self._count > self._capacity
        if regrown:
            self._capacity = max(256, 1 << self._count.bit_length())
            self._list: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(
                atlas=self._atlas, capacity=self._capacity
            )
            # The culling shader drops a mirrored sprite while part of it is still in sight.
            self._list.data.program = self._atlas.ctx.sprite_list_program_no_cull  # type: ignore[attr-defined]

        moved, restyled = quads.places != self._quads.places, quads.styles != self._quads.styles
        self._quads = quads
        sizes = colors = slots = None
        if restyled:
            words = array("I", quads.styles)
            sizes, colors, slots = array("Q", quads.styles)[0::2], words[2::4], words[3::4]
        order = array("i", range(self._capacity)) if regrown else None
        self._list.data.write_sprite_buffers_to_gpu(
            quads.places, sizes, colors, slots, order, moved, restyled, restyled, restyled, regrown
        )

    def draw(self) -> None:
        self._list.data.render(
            atlas=self._atlas,
            count=self._count,
            color=(1, 1, 1, 1),
            default_texture_filter=self._list.DEFAULT_TEXTURE_FILTER,
            pixelated=True,
        )
