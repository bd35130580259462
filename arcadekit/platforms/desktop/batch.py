"""Quads on the GPU, drawn by Arcade's sprite program."""

import arcade
from arcade.gl import BufferDescription

from arcadekit.render.drawing import STYLE, Quads


class SpriteBatch:
    """Uploads quads just as they were packed, and only the half that changed.

    With no Sprite for each actor there is nothing to keep in step, and a kill costs nothing.
    """

    def __init__(self, atlas: arcade.DefaultTextureAtlas) -> None:
        self._atlas, self._ctx = atlas, atlas.ctx
        self._quads = Quads(b"", b"")
        self.places, self.styles = (self._ctx.buffer(reserve=STYLE.size) for _ in Quads._fields)
        layout = [
            BufferDescription(self.places, "4f", ["in_pos"]),
            BufferDescription(self.styles, "2f 4f1 1f", ["in_size", "in_color", "in_texture"]),
        ]
        self._geometry = self._ctx.geometry(layout, mode=self._ctx.POINTS)

    def upload(self, quads: Quads) -> None:
        for buffer, new, old in zip((self.places, self.styles), quads, self._quads, strict=True):
            if new != old:
                if len(new) > buffer.size:
                    buffer.orphan(2 * len(new))
                buffer.write(new)
        self._quads = quads

    def draw(self) -> None:
        ctx, texture = self._ctx, self._atlas.texture
        # The culling program drops a mirrored sprite while part of it is still in sight.
        program = ctx.sprite_list_program_no_cull
        program["spritelist_color"] = (1, 1, 1, 1)
        program["uv_offset_bias"] = 0.0
        texture.filter = (ctx.NEAREST, ctx.NEAREST)
        texture.use(0)
        self._atlas.use_uv_texture(1)
        ctx.blend_func = ctx.BLEND_DEFAULT
        ctx.enable(ctx.BLEND)
        self._geometry.render(program, vertices=len(self._quads.styles) // STYLE.size)
        ctx.disable(ctx.BLEND)  # type: ignore[no-untyped-call]
