// One texture holds every image ("sheet") in use, and a slot is a box on one of them. A sheet goes
// into the texture whole, unless it is very large. Then only the boxes in use go in.

import { texture } from "./gl.js";
import { Trouble } from "./overlays.js";

export const PIXELS_UNIT = 0;
export const SLOTS_UNIT = 1;
export const SLOTS_PER_ROW = 256;
/** A slot's left, top, width and height; whether it is white; its clear colour; and two spare. */
const SLOT_WORDS = 8;
const LARGEST_WHOLE_SHEET = 2048;

/** @typedef {{width: number, height: number, of: ImageBitmap, left: number, top: number}} Part */
/** @typedef {ImageBitmap | Part | {width: number, height: number, data: Uint8Array}} Sheet */
/** @typedef {{sheet: Sheet, box: number[], white: boolean, clear: number}} Slot */

export class Atlas {
  /** @type {Map<number, Slot>} */
  #slots = new Map();
  /** @type {Set<number>} */
  #fresh = new Set();
  /** @type {WeakMap<Sheet, number[]>} */
  #corners = new WeakMap();
  /** @type {{top: number, height: number, used: number}[]} */
  #shelves = [];
  /** @type {WebGLTexture[]} */
  #textures = [];
  #outdated = true;
  #side = 2048;
  #table = new Int32Array(8 * SLOTS_PER_ROW * SLOT_WORDS);

  /**
   * @param {number} index
   * @param {Slot} slot
   */
  set(index, slot) {
    const { sheet, box } = slot;
    if (sheet instanceof ImageBitmap && Math.max(sheet.width, sheet.height) > LARGEST_WHOLE_SHEET) {
      const [left, top, right, bottom] = box;
      const [width, height] = [right - left, bottom - top];
      slot.sheet = { width, height, of: sheet, left, top };
      slot.box = [0, 0, width, height];
    }
    this.#slots.set(index, slot);
    this.#fresh.add(index);
    while (index * SLOT_WORDS >= this.#table.length) {
      this.#table = new Int32Array(2 * this.#table.length);
      this.#outdated = true;
    }
  }

  /** @param {number} index */
  drop(index) {
    this.#slots.delete(index);
    this.#fresh.delete(index);
  }

  /** Call this when the WebGL context is new, so that everything is uploaded again. */
  forget() {
    this.#textures = [];
    this.#outdated = true;
  }

  /** @param {WebGL2RenderingContext} gl */
  upload(gl) {
    if (!this.#outdated && this.#add(gl, [...this.#fresh])) return;
    // Starting again makes room, by leaving out the sheets that are no longer in use.
    const height = (/** @type {number} */ index) => this.#slots.get(index)?.sheet.height ?? 0;
    const all = [...this.#slots.keys()].sort((a, b) => height(b) - height(a));
    const most = gl.getParameter(gl.MAX_TEXTURE_SIZE);
    for (; this.#side <= most; this.#side *= 2) {
      this.#clear(gl);
      if (this.#add(gl, all)) return;
    }
    if (!gl.isContextLost()) {
      throw new Trouble(`The game's images do not fit in this device's ${most}x${most} pixels.`);
    }
  }

  /** @param {WebGL2RenderingContext} gl */
  #clear(gl) {
    for (const old of this.#textures) gl.deleteTexture(old);
    const rows = this.#table.length / SLOT_WORDS / SLOTS_PER_ROW;
    this.#textures = [
      texture(gl, { unit: PIXELS_UNIT, format: gl.RGBA8, width: this.#side, height: this.#side }),
      texture(gl, { unit: SLOTS_UNIT, format: gl.RGBA32I, width: 2 * SLOTS_PER_ROW, height: rows }),
    ];
    this.#corners = new WeakMap();
    this.#shelves = [];
    this.#outdated = false;
  }

  /**
   * False if they do not all fit.
   * @param {WebGL2RenderingContext} gl
   * @param {number[]} indexes
   */
  #add(gl, indexes) {
    const rows = new Set();
    for (const index of indexes) {
      const { sheet, box, white, clear } = /** @type {Slot} */ (this.#slots.get(index));
      const corner = this.#corners.get(sheet) ?? this.#place(gl, sheet);
      if (!corner) return false;
      const [left, top, right, bottom] = box;
      this.#table.set(
        [corner[0] + left, corner[1] + top, right - left, bottom - top, Number(white), clear],
        index * SLOT_WORDS,
      );
      rows.add(Math.floor(index / SLOTS_PER_ROW));
    }
    for (const row of rows) {
      const [width, start] = [2 * SLOTS_PER_ROW, row * SLOTS_PER_ROW * SLOT_WORDS];
      gl.activeTexture(gl.TEXTURE0 + SLOTS_UNIT);
      const words = this.#table.subarray(start);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, row, width, 1, gl.RGBA_INTEGER, gl.INT, words);
    }
    this.#fresh.clear();
    return true;
  }

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {Sheet} sheet
   */
  #place(gl, sheet) {
    const { width, height } = sheet;
    const tall = Math.ceil(height / 16) * 16;
    let shelf = this.#shelves.find(
      (s) => tall <= s.height && s.height <= 2 * tall && s.used + width <= this.#side,
    );
    if (!shelf) {
      const top = this.#shelves.reduce((sum, s) => sum + s.height, 0);
      if (top + tall > this.#side || width > this.#side) return undefined;
      shelf = { top, height: tall, used: 0 };
      this.#shelves.push(shelf);
    }
    const [x, y] = [shelf.used, shelf.top];
    shelf.used += width;
    gl.activeTexture(gl.TEXTURE0 + PIXELS_UNIT);
    if ("data" in sheet) {
      const { data } = sheet;
      gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data);
    } else if ("of" in sheet) {
      gl.pixelStorei(gl.UNPACK_SKIP_PIXELS, sheet.left);
      gl.pixelStorei(gl.UNPACK_SKIP_ROWS, sheet.top);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, sheet.of);
      gl.pixelStorei(gl.UNPACK_SKIP_PIXELS, 0);
      gl.pixelStorei(gl.UNPACK_SKIP_ROWS, 0);
    } else {
      gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, sheet);
    }
    this.#corners.set(sheet, [x, y]);
    return [x, y];
  }
}

/**
 * The game's images, decoded with their colours exactly as the files have them.
 * @param {string[]} paths
 * @param {Files} files
 */
export async function decodeImages(paths, files) {
  /** @type {Map<string, ImageBitmap>} */
  const images = new Map();
  const decode = async (/** @type {string} */ path) => {
    const file = new Blob([files.get(path) ?? ""]);
    images.set(
      path,
      await createImageBitmap(file, { premultiplyAlpha: "none", colorSpaceConversion: "none" }),
    );
  };
  await Promise.all(paths.map(decode));
  return images;
}
