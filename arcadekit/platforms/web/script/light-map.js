// The small picture that lights are drawn on, as in platforms/desktop/light_map.py.
import { link, texture } from "./gl.js";

/** The same as LIGHT_MAP_SIDE in render/drawing.py. */
export const LIGHT_MAP_SIDE = 192;
const UNIT = 3;
const VERTEX = `
uniform vec4 place;
out vec2 uv;
void main() {
  uv = vec2(gl_VertexID >> 1, gl_VertexID & 1);
  gl_Position = vec4((place.xy + uv * place.zw) * 2.0 - 1.0, 0.0, 1.0);
}`;
const FRAGMENT = `
uniform sampler2D light;
in vec2 uv;
out vec4 color;
void main() {
  color = texture(light, uv);
}`;

export class LightMap {
  #gl;
  #program;
  #place;
  #target;

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
    this.#program = link(gl, VERTEX, FRAGMENT);
    this.#place = gl.getUniformLocation(this.#program, "place");
    gl.useProgram(this.#program);
    gl.uniform1i(gl.getUniformLocation(this.#program, "light"), UNIT);
    const size = { width: LIGHT_MAP_SIDE, height: LIGHT_MAP_SIDE };
    const picture = texture(gl, { unit: UNIT, format: gl.RGBA8, ...size, smooth: true });
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    this.#target = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#target);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, picture, 0);
  }

  /**
   * Fill it with the ambient light, and catch what is drawn from now on.
   * @param {number} red
   * @param {number} green
   * @param {number} blue
   */
  begin(red, green, blue) {
    const gl = this.#gl;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#target);
    gl.viewport(0, 0, LIGHT_MAP_SIDE, LIGHT_MAP_SIDE);
    gl.disable(gl.SCISSOR_TEST);
    gl.clearColor(red / 255, green / 255, blue / 255, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
  }

  /**
   * Go back to drawing on `surface`, and multiply a part of it by the light map.
   * @param {WebGLFramebuffer | null} surface
   * @param {number[]} place Left, bottom, width and height, as shares of the surface.
   */
  multiply(surface, place) {
    const gl = this.#gl;
    gl.bindFramebuffer(gl.FRAMEBUFFER, surface);
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.enable(gl.SCISSOR_TEST);
    gl.useProgram(this.#program);
    gl.uniform4fv(this.#place, place);
    gl.blendFuncSeparate(gl.DST_COLOR, gl.ZERO, gl.ZERO, gl.ONE);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  }
}
