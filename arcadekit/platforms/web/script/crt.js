// The CRT filter of platforms/desktop/crt.py.
import { link, texture } from "./gl.js";

const UNIT = 2;
const VERTEX = `
out vec2 uv;
void main() {
  uv = vec2(gl_VertexID >> 1, gl_VertexID & 1);
  gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}`;
const FRAGMENT = `
uniform sampler2D picture;
uniform float line;
in vec2 uv;
out vec4 color;
void main() {
  vec2 aside = vec2(0.5 * line / float(textureSize(picture, 0).x), 0.0);
  vec3 glow = texture(picture, uv - aside).rgb + texture(picture, uv + aside).rgb;
  vec3 light = texture(picture, uv).rgb * 0.9 + glow * 0.14;
  float scanline = mod(gl_FragCoord.y, line) < 0.5 * line ? 0.68 : 1.0;
  vec2 outward = uv - 0.5;
  color = vec4(light * scanline * (1.0 - 0.7 * dot(outward, outward)), 1.0);
}`;

export class Crt {
  #gl;
  #program;
  #line;
  #target;
  /** @type {WebGLTexture | null} */
  #picture = null;
  #size = [0, 0];

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
    this.#program = link(gl, VERTEX, FRAGMENT);
    this.#line = gl.getUniformLocation(this.#program, "line");
    this.#target = gl.createFramebuffer();
    gl.useProgram(this.#program);
    gl.uniform1i(gl.getUniformLocation(this.#program, "picture"), UNIT);
  }

  /** Catch what is drawn from now on. */
  begin() {
    const gl = this.#gl;
    const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#target);
    if (width === this.#size[0] && height === this.#size[1]) return;
    this.#size = [width, height];
    gl.deleteTexture(this.#picture);
    this.#picture = texture(gl, { unit: UNIT, format: gl.RGBA8, width, height, smooth: true });
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.#picture, 0);
  }

  /** Show it through the filter. */
  end() {
    const gl = this.#gl;
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.useProgram(this.#program);
    gl.uniform1f(this.#line, Math.max(2, Math.floor(this.#size[1] / 300)));
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  }
}
