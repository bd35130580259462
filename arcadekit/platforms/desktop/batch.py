"""Quads on the GPU, drawn by Arcade's sprite program."""

from functools import cached_property

import arcade
from arcade.gl import BufferDescription, Program

from arcadekit.render.drawing import STYLE, Mixing, Quads

_SHADERS = ":system:shaders/sprites/"
# Multiply and screen need colours that are already scaled by their alpha, which Arcade's are not.
_PREMULTIPLIED = """#version 330
uniform sampler2D sprite_texture;
in vec2 gs_uv;
in vec4 gs_color;
out vec4 result;
void main() {
    vec4 color = texture(sprite_texture, gs_uv) * gs_color;
    result = vec4(color.rgb * color.a, color.a);
}
"""


class Blender:
    """Sets the GPU up for each way of mixing quads with what is below them."""

    def __init__(self, ctx: arcade.ArcadeContext) -> None:
        self._ctx = ctx

    def use(self, blend: Mixing) -> Program:
        """Returns the program to draw with."""
        ctx = self._ctx
        if blend == "multiply":
            ctx.blend_func = (ctx.DST_COLOR, ctx.ONE_MINUS_SRC_ALPHA)
            return self._premultiplying
        if blend == "screen":
            ctx.blend_func = (ctx.ONE, ctx.ONE_MINUS_SRC_COLOR)
            return self._premultiplying
        ctx.blend_func = (ctx.SRC_ALPHA, ctx.ONE) if blend == "add" else ctx.BLEND_DEFAULT
        # The culling program drops a mirrored sprite while part of it is still in sight.
        program = ctx.sprite_list_program_no_cull
        program["spritelist_color"] = (1, 1, 1, 1)
        program["uv_offset_bias"] = 0.0
        return program

    @cached_property
    def _premultiplying(self) -> Program:
        vertex, geometry = (
            self._ctx.shader_inc(arcade.resources.resolve(_SHADERS + name).read_text("utf-8"))
            for name in ("sprite_list_geometry_vs.glsl", "sprite_list_geometry_no_cull_geo.glsl")
        )
        program = self._ctx.program(
            vertex_shader=vertex, geometry_shader=geometry, fragment_shader=_PREMULTIPLIED
        )
        program["uv_texture"] = 1
        program["uv_offset_bias"] = 0.0
        return program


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

    def draw(self, program: Program) -> None:
        if not self._quads.styles:
            return
        ctx, texture = self._ctx, self._atlas.texture
        texture.filter = (ctx.NEAREST, ctx.NEAREST)
        texture.use(0)
        self._atlas.use_uv_texture(1)
        ctx.enable(ctx.BLEND)
        self._geometry.render(program, vertices=len(self._quads.styles) // STYLE.size)
        ctx.disable(ctx.BLEND)  # type: ignore[no-untyped-call]
        ctx.blend_func = ctx.BLEND_DEFAULT
