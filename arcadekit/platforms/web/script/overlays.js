// What the page says outside the canvas: progress, trouble, and the line for screen readers.
import { element, saveFile } from "./dom.js";

/** An error whose message is meant for the player. */
export class Trouble extends Error {}

const trouble = element("#trouble", HTMLElement);
const link = element("#link", HTMLElement);

/** @param {number} share */
export function showProgress(share) {
  element("progress", HTMLProgressElement).value = share;
}

export function endProgress() {
  element("#loading", HTMLElement).hidden = true;
}

/** @param {string} text What a screen reader is to say. */
export function announce(text) {
  element("#status", HTMLElement).textContent = text;
}

export function hasStopped() {
  return !trouble.hidden;
}

/** Whether something lies over the game, and so should get the keys. */
export function isCovered() {
  return hasStopped() || !link.hidden;
}

/**
 * Show a link to be copied by hand, where the page may not use the clipboard.
 * @param {string} url
 */
export function showLink(url) {
  const text = element("#link textarea", HTMLTextAreaElement);
  link.hidden = false;
  text.value = url;
  text.focus();
  text.select();
  element("#link button", HTMLElement).onclick = () => {
    link.hidden = true;
  };
}

/**
 * End the game with a message. Only the first counts, since the rest follow from it.
 * @param {string} message
 */
export function stop(message, details = "") {
  if (hasStopped()) return;
  const small = element("#trouble pre", HTMLElement);
  element("#trouble p", HTMLElement).textContent = message;
  small.textContent = details;
  small.hidden = !details;
  trouble.hidden = false;
  endProgress();
  announce(translate("Stopped"));
}

/**
 * Offer the replay that leads to a game's error.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} replay
 */
export function offerEvidence(name, replay) {
  const button = element("#evidence", HTMLElement);
  button.hidden = false;
  button.onclick = () => saveFile(name, replay);
}

/** @param {unknown} error */
export function stopFor(error) {
  console.error(error);
  if (error instanceof Trouble) stop(error.message, String(error.cause ?? ""));
  else stop(translate("The game has stopped because of an error."), String(error));
}
