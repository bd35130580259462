// The mouse and every finger, in the canvas's pixels with y up.

/**
 * @param {Page} page
 * @param {HTMLCanvasElement} canvas
 */
export function listenToPointers(page, canvas) {
  const point = (/** @type {string} */ action, /** @type {PointerEvent} */ event) => {
    const finger = event.pointerType !== "mouse";
    const ratio = canvas.width / canvas.clientWidth;
    const [x, y] = [event.clientX * ratio, canvas.height - event.clientY * ratio];
    page.point(action, x, y, event.pointerId, finger);
  };
  const press = (/** @type {PointerEvent} */ event, /** @type {boolean} */ down) =>
    point(`${event.button > 0 ? "other " : ""}${down ? "down" : "up"}`, event);

  canvas.addEventListener("pointerdown", (event) => {
    canvas.focus();
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    press(event, true);
  });
  canvas.addEventListener("pointermove", (event) => {
    // While one button of the mouse is held, another's press or release arrives as a move.
    const bit = [1, 4, 2][event.button];
    if (bit && event.pointerType === "mouse") press(event, (event.buttons & bit) > 0);
    else point("move", event);
  });
  canvas.addEventListener("pointerup", (event) => press(event, false));
  canvas.addEventListener("pointercancel", (event) => point("cancel", event));

  // Safari zooms, selects and shows its magnifier whatever the style sheet says.
  for (const name of ["touchstart", "touchmove", "gesturestart", "contextmenu", "wheel"]) {
    canvas.addEventListener(name, (event) => event.preventDefault(), { passive: false });
  }
}
