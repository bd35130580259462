// A key is known by its place on the keyboard, and has pyglet's name for it in lower case.
import { isCovered } from "./overlays.js";

/** @type {Record<string, string>} */
const NAMES = {
  NumpadEnter: "enter",
  ShiftLeft: "lshift",
  ShiftRight: "rshift",
  ControlLeft: "lctrl",
  ControlRight: "rctrl",
  AltLeft: "lalt",
  AltRight: "ralt",
  Quote: "apostrophe",
  Backquote: "grave",
  ContextMenu: "menu",
};
const BROWSERS_OWN = /^(F5|F11|F12|Meta.*|Audio.*|Media.*|Browser.*|Unidentified|)$/;
const PRINTED =
  /^(Key|Digit)|^(Minus|Equal|Bracket|Semicolon|Quote|Back[qs][ul]|Comma|Period|Slash)/;

/** @param {string} code */
function nameOf(code) {
  const plain = code.replace(/^(Key|Digit|Arrow)/, "").replace(/^Numpad/, "num_");
  return NAMES[code] ?? plain.toLowerCase();
}

/** @param {Page} page */
export function listenToKeys(page) {
  /** @type {Set<string>} */
  const held = new Set();
  const label = (/** @type {string} */ printed, /** @type {string} */ code) => {
    // Only Latin labels are kept: a Greek or Russian keyboard has the Latin letters printed too.
    if (PRINTED.test(code) && /^[!-ÿ]$/.test(printed)) page.label(nameOf(code), printed);
  };
  // Only Chromium gives the whole layout, and not to an iframe. Elsewhere it is learnt key by key.
  navigator.keyboard?.getLayoutMap().then(
    (layout) => layout.forEach(label),
    () => {},
  );

  window.addEventListener("keydown", (event) => {
    const { code, key } = event;
    const typed = [...key].length === 1;
    const shortcut = event.metaKey || (event.ctrlKey && !event.altKey && typed && key !== " ");
    // Shift+Tab is the way out of an iframe for someone with no mouse.
    const leaves = code === "Tab" && event.shiftKey;
    if (isCovered() || shortcut || leaves || BROWSERS_OWN.test(code)) return;
    event.preventDefault();
    if (!event.repeat) {
      if (!event.shiftKey && !event.altKey) label(key, code);
      held.add(code);
      page.key(nameOf(code), true);
    }
    if (typed) page.typed(key);
  });
  window.addEventListener("keyup", (event) => {
    // A Mac sends no release for a key that goes up while Command is down.
    for (const code of event.key === "Meta" ? [...held] : [event.code]) {
      if (held.delete(code)) page.key(nameOf(code), false);
    }
  });
}
