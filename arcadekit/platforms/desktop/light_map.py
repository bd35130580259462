"""The small picture that lights are drawn on, and its stretching over the game."""

import arcade
from arcade.gl import geometry

from arcadekit.render.drawing import LIGHT_MAP_SIDE, Rect

_VERTEX = """#version 330
uniform vec4 place;
in vec2 in_uv;
out vec2 uv;
void main() {
    uv = in_uv;
    gl_Position = vec4((place.xy + in_uv * place.zw) * 2.0 - 1.0, 0.0, 1.0);
}
"""
_FRAGMENT = """#version 330
uniform sampler2D light;
in vec2 uv;
out vec4 color;
void main() { color = texture(light, uv); }
"""


class LightMap:
    def __init__(self, ctx: arcade.ArcadeContext) -> None:
        self._ctx = ctx
        self._texture = ctx.texture(
            (LIGHT_MAP_SIDE, LIGHT_MAP_SIDE), wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE
        )
        self.surface = ctx.framebuffer(color_attachments=[self._texture])
        self._program = ctx.program(vertex_shader=_VERTEX, fragment_shader=_FRAGMENT)
        self._quad = geometry.quad_2d_fs()

    def multiply(self, place: Rect, size: tuple[int, int]) -> None:
        """Multiply what is drawn at `place`, on a surface of this size, by the light map."""
        ctx, (width, height) = self._ctx, size
        left, bottom, across, up = place
        self._program["place"] = (left / width, bottom / height, across / width, up / height)
        self._texture.use(0)
        ctx.blend_func = (ctx.DST_COLOR, ctx.ZERO, ctx.ZERO, ctx.ONE)
        ctx.enable(ctx.BLEND)
        self._quad.render(self._program)
        ctx.disable(ctx.BLEND)  # type: ignore[no-untyped-call]
        ctx.blend_func = ctx.BLEND_DEFAULT
