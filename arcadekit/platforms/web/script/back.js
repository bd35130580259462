// Makes the browser's Back leave one screen of the game, and the page from the first screen.
//
// A page cannot catch Back. It can only add entries to the history, and notice when one is left.
import { GESTURES, isInFrame } from "./dom.js";

/**
 * Browsers skip an entry that was added with no key or tap before it. So several are added at
 * each key or tap, for someone who then presses Back several times in a row.
 */
const ENTRIES_AT_A_GESTURE = 5;

export class Back {
  #hasScreenToLeave = false;
  /** How many entries this page has added to the history, up to and including the present one. */
  #depth = depthOf(history.state);
  /** Whether the page itself is going back, to leave the entries that it added. */
  #isRewinding = false;

  /** @param {() => void} pressed */
  constructor(pressed) {
    // A frame shares its history with the page around it, and that page's Back is not ours.
    if (isInFrame()) return;
    window.addEventListener("popstate", ({ state }) => {
      // Opening a link to this very page adds an entry too, which has no state yet.
      if (!state && location.hash) history.replaceState({ depth: this.#depth + 1 }, "");
      const before = this.#depth;
      this.#depth = depthOf(history.state);
      if (this.#depth < before && !this.#isRewinding) pressed();
      this.#isRewinding = false;
      // By the next frame, the game has said whether it still has a screen to leave.
      if (this.#depth <= before) requestAnimationFrame(() => this.#adjustHistory(1));
    });
    for (const name of GESTURES) {
      addEventListener(name, () => this.#adjustHistory(ENTRIES_AT_A_GESTURE));
    }
  }

  /** @param {boolean} hasScreenToLeave */
  set(hasScreenToLeave) {
    this.#hasScreenToLeave = hasScreenToLeave;
    if (isInFrame()) return;
    this.#adjustHistory(navigator.userActivation?.isActive ? ENTRIES_AT_A_GESTURE : 1);
  }

  /** @param {number} entries How many to have, if there is a screen to leave. */
  #adjustHistory(entries) {
    if (this.#isRewinding) return;
    if (this.#hasScreenToLeave) {
      while (this.#depth < entries) history.pushState({ depth: ++this.#depth }, "");
    } else if (this.#depth) {
      this.#isRewinding = true;
      history.go(-this.#depth);
    }
  }
}

/** @param {{depth?: number} | null} state */
function depthOf(state) {
  return state?.depth ?? 0;
}
