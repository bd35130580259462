// The page's side of service-worker.js.

/** Plain HTTP and some iframes have no service workers, and the game then plays online only. */
function workers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/**
 * If this page came from the cache, look for a newer one. It is shown once all of it is here:
 * straight away if the player has not begun, or else at the next visit.
 * @param {() => boolean} hasBegun
 * @param {(notice: string) => void} tell
 */
export function takeUpdates(hasBegun, tell) {
  // A challenge is taken out of the address as it opens.
  const opened = location.href;
  const own = new URL("service-worker.js", location.href).href;
  if (workers()?.controller?.scriptURL !== own) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (hasBegun()) return tell("A new version is ready for your next visit.");
    history.replaceState(history.state, "", opened);
    location.reload();
  });
  navigator.serviceWorker.ready.then((registration) => registration.update()).catch(() => {});
}

export function keepForOffline() {
  workers()?.register("service-worker.js").catch(console.warn);
}
