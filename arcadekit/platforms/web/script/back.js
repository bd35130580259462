// The browser's Back leaves a menu, and leaves the page only from its first screen.
import { GESTURES } from "./dom.js";

/**
 * Browsers skip entries that were added with no key or tap, as after a Back. So several are laid
 * in ahead, for someone who presses it again and again.
 */
const RESERVE = 5;

export class Back {
  #wanted = false;
  /** How many of the history's entries, up to the present one, this page has added. */
  #depth = depthOf(history.state);
  #isDropping = false;

  /** @param {() => void} pressed */
  constructor(pressed) {
    window.addEventListener("popstate", ({ state }) => {
      // A link to this very page makes an entry too.
      if (!state && location.hash) history.replaceState({ depth: this.#depth + 1 }, "");
      const before = this.#depth;
      this.#depth = depthOf(history.state);
      if (this.#depth < before && !this.#isDropping) pressed();
      this.#isDropping = false;
      // By then the game has said whether there is further to go back.
      requestAnimationFrame(() => this.#settle(1));
    });
    for (const name of GESTURES) addEventListener(name, () => this.#settle(RESERVE));
  }

  /** @param {boolean} wanted Whether the game has anywhere to go back to. */
  set(wanted) {
    this.#wanted = wanted;
    this.#settle(navigator.userActivation?.isActive ? RESERVE : 1);
  }

  /** @param {number} entries */
  #settle(entries) {
    if (this.#isDropping) return;
    if (this.#wanted) {
      while (this.#depth < entries) history.pushState({ depth: ++this.#depth }, "");
    } else if (this.#depth) {
      this.#isDropping = true;
      history.go(-this.#depth);
    }
  }
}

/** @param {{depth?: number} | null} state */
function depthOf(state) {
  return state?.depth ?? 0;
}
