// Draws what packing.py packs, with the same pixels as the desktop's stage.
import { Atlas, PIXELS_UNIT, SLOTS_PER_ROW, SLOTS_UNIT } from "./atlas.js";
import { Crt } from "./crt.js";
import { link } from "./gl.js";
import { LIGHT_MAP_SIDE, LightMap } from "./light-map.js";
import { Trouble } from "./overlays.js";

const VERTEX = `
layout(location = 0) in vec4 place;
layout(location = 1) in vec2 size;
layout(location = 2) in vec4 tint;
layout(location = 3) in float slot;
uniform vec4 projection;
uniform vec2 screen;
uniform highp isampler2D slots;
out vec2 texel;
flat out vec4 color;
flat out ivec4 box;
flat out ivec2 look;
void main() {
  ivec2 at = ivec2(int(slot) % ${SLOTS_PER_ROW} * 2, int(slot) / ${SLOTS_PER_ROW});
  box = texelFetch(slots, at, 0);
  look = texelFetch(slots, at + ivec2(1, 0), 0).xy;
  color = tint;
  vec2 corner = vec2(gl_VertexID >> 1, gl_VertexID & 1);
  vec2 span = vec2(size.x, -size.y);
  float angle = radians(mod(place.w, 360.0));
  vec2 arm = mat2(cos(angle), -sin(angle), sin(angle), cos(angle)) * ((corner - 0.5) * span);
  vec2 pixel = (place.xy + arm) * projection.xy + projection.zw;
  // Graphics chips round a corner to as little as a sixteenth of a pixel, each in its own way.
  // Corners on whole pixels make a sprite cover the same pixels on every chip.
  if (angle == 0.0 && size.x * size.y != 0.0) {
    pixel = (place.xy + (corner - 0.5) * span) * projection.xy + projection.zw;
    corner += (round(pixel) - pixel) / (span * projection.xy);
    pixel = round(pixel);
  }
  texel = corner * vec2(box.zw);
  gl_Position = vec4(pixel / screen * 2.0 - 1.0, 0.0, 1.0);
}`;
const FRAGMENT = `
uniform sampler2D pixels;
uniform bool premultiplies;
in vec2 texel;
flat in vec4 color;
flat in ivec4 box;
flat in ivec2 look;
out vec4 result;
void main() {
  vec4 found = texelFetch(pixels, box.xy + clamp(ivec2(texel), ivec2(0), box.zw - 1), 0);
  ivec3 bytes = ivec3(found.rgb * 255.0 + 0.5);
  if ((bytes.r << 16 | bytes.g << 8 | bytes.b) == look.y) found.a = 0.0;
  result = vec4(look.x == 1 ? vec3(1.0) : found.rgb, found.a) * color;
  if (premultiplies) result.rgb *= result.a;
}`;
/** A sprite's edge exactly on a pixel's centre would round either way from frame to frame. */
const NUDGE = 0.02;
const QUAD_BYTES = 16;
const NO_WEBGL = translate(
  "This game needs WebGL2, which this browser lacks or has turned off. Turn on its hardware acceleration, or try another browser.",
);

/** @typedef {WebGLUniformLocation | null} Uniform */
/**
 * @typedef {object} Sprites
 * @property {WebGLProgram} program
 * @property {Uniform} projection
 * @property {Uniform} screen
 * @property {Uniform} premultiplies
 */

export class Stage {
  atlas = new Atlas();
  #gl;
  /** @type {Sprites | undefined} */
  #sprites;
  /** @type {Crt | undefined} */
  #crt;
  /** @type {LightMap | undefined} */
  #lightMap;
  /** @type {{packed: Uint8Array, crt: boolean} | undefined} */
  #last;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} lost
   */
  constructor(canvas, lost) {
    const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
    if (!gl) throw new Trouble(NO_WEBGL);
    this.#gl = gl;
    canvas.addEventListener("webglcontextlost", (event) => {
      // Preventing the default is how a page asks the browser for a new context.
      event.preventDefault();
      lost();
    });
    canvas.addEventListener("webglcontextrestored", () => {
      this.#sprites = this.#crt = this.#lightMap = undefined;
      this.atlas.forget();
      this.redraw();
    });
    // Compiling the shaders now costs nothing, as the download is still under way.
    this.#sprites = this.#prepare();
  }

  /**
   * @param {Uint8Array} packed
   * @param {boolean} crt
   */
  draw(packed, crt) {
    this.#last = { packed, crt };
    this.redraw();
  }

  redraw() {
    const gl = this.#gl;
    if (!this.#last || gl.isContextLost()) return;
    this.#sprites ??= this.#prepare();
    this.atlas.upload(gl);
    if (this.#last.crt) {
      this.#crt ??= new Crt(gl);
      this.#crt.begin();
    }
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    this.#drawClips(this.#last.packed, this.#sprites);
    if (this.#last.crt) this.#crt?.end();
  }

  #prepare() {
    const gl = this.#gl;
    // A `flat` value is the same at every corner of a sprite, so it can come from any. Apple's GPUs
    // take the first, and to take WebGL's usual last they rewrite the vertices on every draw.
    const provoking = gl.getExtension("WEBGL_provoking_vertex");
    provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
    const program = link(gl, VERTEX, FRAGMENT);
    gl.useProgram(program);
    gl.uniform1i(gl.getUniformLocation(program, "pixels"), PIXELS_UNIT);
    gl.uniform1i(gl.getUniformLocation(program, "slots"), SLOTS_UNIT);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    for (const attribute of [0, 1, 2, 3]) {
      gl.enableVertexAttribArray(attribute);
      gl.vertexAttribDivisor(attribute, 1);
    }
    gl.enable(gl.BLEND);
    const uniform = (/** @type {string} */ name) => gl.getUniformLocation(program, name);
    return {
      program,
      projection: uniform("projection"),
      screen: uniform("screen"),
      premultiplies: uniform("premultiplies"),
    };
  }

  /**
   * @param {Uint8Array} packed
   * @param {Sprites} sprites
   */
  #drawClips(packed, sprites) {
    const gl = this.#gl;
    const numbers = new Float64Array(packed.buffer, packed.byteOffset, packed.length >> 3);
    let at = 0;
    const take = (/** @type {number} */ count) => {
      at += count;
      return numbers.subarray(at - count, at);
    };
    const [length, width, height, clips] = take(4);
    const [zoomX, zoomY] = [gl.drawingBufferWidth / width, gl.drawingBufferHeight / height];
    let offset = length * 8;
    const surface = gl.getParameter(gl.FRAMEBUFFER_BINDING);
    gl.bufferData(gl.ARRAY_BUFFER, packed, gl.STREAM_DRAW);
    gl.clearColor(0, 0, 0, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.enable(gl.SCISSOR_TEST);
    for (let clip = 0; clip < clips; clip++) {
      const [left, bottom, across, up] = take(4);
      const [x, y, w, h] = take(4).map((side, i) => Math.round(side * (i % 2 ? zoomY : zoomX)));
      const [red, green, blue, filled, batches] = take(5);
      gl.scissor(x, y, Math.max(w, 0), Math.max(h, 0));
      if (filled) {
        gl.clearColor(red / 255, green / 255, blue / 255, 1);
        gl.clear(gl.COLOR_BUFFER_BIT);
      }
      for (let batch = 0; batch < batches; batch++) {
        const sight = take(4);
        const [ambientRed, ambientGreen, ambientBlue, isLight, blend, quads] = take(6);
        if (isLight) {
          this.#lightMap ??= new LightMap(gl);
          this.#lightMap.begin(ambientRed, ambientGreen, ambientBlue);
          const size = [LIGHT_MAP_SIDE, LIGHT_MAP_SIDE];
          this.#project(sprites, sight, [0, 0, ...size], size, size);
        } else {
          const pixels = [gl.drawingBufferWidth, gl.drawingBufferHeight];
          this.#project(sprites, sight, [left, bottom, across, up], [width, height], pixels);
        }
        this.#blend(sprites, blend);
        this.#drawQuads(offset, quads);
        offset += 2 * quads * QUAD_BYTES;
        if (isLight) {
          const place = [left / width, bottom / height, across / width, up / height];
          this.#lightMap?.multiply(surface, place);
        }
      }
    }
    gl.disable(gl.SCISSOR_TEST);
  }

  /**
   * Have what is in `sight` fill `place`, on a surface of this `size` that has so many `pixels`.
   * @param {Sprites} sprites
   * @param {Float64Array} sight
   * @param {number[]} place
   * @param {number[]} size
   * @param {number[]} pixels
   */
  #project(sprites, sight, place, size, pixels) {
    const gl = this.#gl;
    const [sightLeft, sightBottom, sightWidth, sightHeight] = sight;
    const [left, bottom, across, up] = place;
    const [scaleX, scaleY] = [across / sightWidth, up / sightHeight];
    const [zoomX, zoomY] = [pixels[0] / size[0], pixels[1] / size[1]];
    gl.useProgram(sprites.program);
    gl.uniform2fv(sprites.screen, pixels);
    gl.uniform4f(
      sprites.projection,
      scaleX * zoomX,
      scaleY * zoomY,
      (left + NUDGE - sightLeft * scaleX) * zoomX,
      (bottom + NUDGE - sightBottom * scaleY) * zoomY,
    );
  }

  /**
   * @param {Sprites} sprites
   * @param {number} blend An index into Mixing in render/drawing.py.
   */
  #blend(sprites, blend) {
    const gl = this.#gl;
    const normal = [gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA];
    const add = [gl.SRC_ALPHA, gl.ONE];
    const multiply = [gl.DST_COLOR, gl.ONE_MINUS_SRC_ALPHA];
    const screen = [gl.ONE, gl.ONE_MINUS_SRC_COLOR];
    const [source, below] = [normal, add, multiply, screen][blend];
    gl.blendFuncSeparate(source, below, gl.ZERO, gl.ONE);
    gl.uniform1i(sprites.premultiplies, Number(source !== gl.SRC_ALPHA));
  }

  /**
   * @param {number} offset Where in the buffer the quads' places start. Their styles follow.
   * @param {number} quads
   */
  #drawQuads(offset, quads) {
    const gl = this.#gl;
    // With no quads the offset may lie past the buffer's end, which would fail the next draw too.
    const places = quads ? offset : 0;
    const styles = places + quads * QUAD_BYTES;
    gl.vertexAttribPointer(0, 4, gl.FLOAT, false, QUAD_BYTES, places);
    gl.vertexAttribPointer(1, 2, gl.FLOAT, false, QUAD_BYTES, styles);
    gl.vertexAttribPointer(2, 4, gl.UNSIGNED_BYTE, true, QUAD_BYTES, styles + 8);
    gl.vertexAttribPointer(3, 1, gl.FLOAT, false, QUAD_BYTES, styles + 12);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, quads);
  }
}
