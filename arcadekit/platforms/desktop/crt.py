"""The CRT filter. It does not bend the picture, so a click hits what is drawn under it."""

import arcade
from arcade.gl import Framebuffer, geometry

from arcadekit.platforms.desktop.stage import Stage
from arcadekit.render.drawing import Drawing

_VERTEX = """#version 330
in vec2 in_vert;
in vec2 in_uv;
out vec2 uv;
void main() { gl_Position = vec4(in_vert, 0.0, 1.0); uv = in_uv; }
"""
_FRAGMENT = """#version 330
uniform sampler2D picture;
uniform float line;
in vec2 uv;
out vec4 color;
void main() {
    vec2 step = vec2(0.5 * line / float(textureSize(picture, 0).x), 0.0);
    vec3 glow = texture(picture, uv - step).rgb + texture(picture, uv + step).rgb;
    vec3 light = texture(picture, uv).rgb * 0.9 + glow * 0.14;
    float scanline = mod(gl_FragCoord.y, line) < 0.5 * line ? 0.68 : 1.0;
    vec2 out_from_middle = uv - 0.5;
    color = vec4(light * scanline * (1.0 - 0.7 * dot(out_from_middle, out_from_middle)), 1.0);
}
"""


class Crt:
    def __init__(self, ctx: arcade.ArcadeContext) -> None:
        self._ctx = ctx
        self._program = ctx.program(vertex_shader=_VERTEX, fragment_shader=_FRAGMENT)
        self._quad = geometry.quad_2d_fs()
        self._buffer: Framebuffer | None = None

    def draw(self, stage: Stage, drawing: Drawing) -> None:
        ctx, pixels = self._ctx, drawing.size
        if self._buffer is None or self._buffer.size != pixels:
            self._buffer = ctx.framebuffer(color_attachments=[ctx.texture(pixels)])
        stage.draw(drawing, self._buffer)
        ctx.screen.viewport, ctx.screen.scissor = (0, 0, *drawing.size), None
        self._buffer.color_attachments[0].use(0)
        self._program["line"] = max(2, pixels[1] // 300)
        self._quad.render(self._program)
