// Small things that several scripts ask of the browser.

/**
 * One of the elements of index.html.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 */
export function element(selector, kind) {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`The page has no ${selector}.`);
  return found;
}

export function isByTouch() {
  return matchMedia("(pointer: coarse)").matches;
}

export function isInFrame() {
  return top !== self;
}

export function isInAnotherSitesFrame() {
  try {
    return top?.location.origin !== location.origin;
  } catch {
    // A browser refuses to show another site's address.
    return true;
  }
}

/** Safari, or any browser on an iPhone or iPad, since those are all built on Safari's engine. */
export function isSafari() {
  return /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);
}

/** The events in which every browser lets a page make a sound or fill the screen. */
export const GESTURES = ["keydown", "pointerup", "touchend"];

/**
 * Do what a browser allows only just after a key or a tap: now if allowed, or else at the next one.
 * @param {() => unknown} action
 */
export function withGesture(action) {
  if (navigator.userActivation?.isActive) {
    action();
    return;
  }
  const waiting = new AbortController();
  const act = () => {
    if (navigator.userActivation?.isActive === false) return;
    waiting.abort();
    action();
  };
  for (const name of GESTURES) addEventListener(name, act, { signal: waiting.signal });
}

/**
 * Hand the player a file.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function saveFile(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
