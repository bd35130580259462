// The canvas's size, and fullscreen.
import { element, withGesture } from "./dom.js";

/**
 * Keep each pixel of the canvas the size of one on the screen, and tell Python of every change.
 * @param {Page} page
 * @param {HTMLCanvasElement} canvas
 * @param {() => void} redraw
 */
export function followSize(page, canvas, redraw) {
  const probe = getComputedStyle(element("#insets", HTMLElement));
  const fit = (/** @type {ResizeObserverEntry[]} */ [entry]) => {
    const box = canvas.getBoundingClientRect();
    const exact = entry?.devicePixelContentBoxSize?.[0];
    // The exact size is used only if it is plausible. An emulated screen reports it in CSS pixels.
    const side = (/** @type {number} */ length, told = 0) => {
      const pixels = length * devicePixelRatio;
      return Math.max(1, Math.abs(told - pixels) < 2 ? told : Math.round(pixels));
    };
    const [width, height] = [
      side(box.width, exact?.inlineSize),
      side(box.height, exact?.blockSize),
    ];
    Object.assign(canvas, { width, height });
    const ratio = box.width ? width / box.width : 1;
    const insets = [probe.paddingLeft, probe.paddingBottom, probe.paddingRight, probe.paddingTop];
    page.resize(
      width,
      height,
      ratio,
      ...insets.map((css) => Math.ceil(Number.parseFloat(css) * ratio)),
    );
    redraw();
  };
  fit([]);
  // Safari cannot watch real pixels, but a change of ratio there also changes the size.
  const exact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
  const sizes = new ResizeObserver(fit);
  sizes.observe(canvas, { box: exact ? "device-pixel-content-box" : "content-box" });
  // Turning a phone by half a turn moves the notch, but does not change the size.
  screen.orientation?.addEventListener("change", () => setTimeout(() => fit([]), 100));
}

export class Fullscreen {
  #wanted = false;
  #left;

  /** @param {() => void} left Called when the browser ends or refuses it. */
  constructor(left) {
    this.#left = left;
    document.addEventListener("fullscreenchange", () => {
      if (this.#wanted && !document.fullscreenElement) left();
    });
  }

  /** @param {boolean} wanted */
  set(wanted) {
    this.#wanted = wanted;
    if (!wanted) {
      if (document.fullscreenElement) document.exitFullscreen();
    } else if (document.fullscreenEnabled) {
      withGesture(() => {
        if (this.#wanted) document.documentElement.requestFullscreen().catch(this.#left);
      });
    } else {
      queueMicrotask(this.#left);
    }
  }
}
