import { hasStopped } from "./overlays.js";

/**
 * Run the game at the display's rate, and pause it whenever the player looks away.
 * @param {Page} page
 * @param {{poll(): void}} gamepads
 * @param {import("./sound.js").Sound} sound
 */
export function runLoop(page, gamepads, sound) {
  /** @type {number | undefined} */
  let last;
  const beat = (/** @type {number} */ now) => {
    if (hasStopped()) return sound.silence();
    requestAnimationFrame(beat);
    gamepads.poll();
    sound.watchClock();
    page.frame((now - (last ?? now)) / 1000);
    last = now;
  };
  requestAnimationFrame(beat);

  addEventListener("blur", () => page.interrupt());
  addEventListener("pagehide", () => page.interrupt());
  document.addEventListener("visibilitychange", () => {
    last = undefined;
    if (document.hidden) page.interrupt();
  });
}
