// The page's side of service-worker.js: playing offline, and moving to a newer version.

const WORKER = "service-worker.js";
/** How long a link waits to hear whether there is a newer version, and then for that to arrive. */
const ASKING_MS = 5_000;
const UPDATING_MS = 60_000;

export class Updates {
  #version;
  #page;
  /** What followed the # of the latest link. Opening a link takes it out of the address. */
  #fragment = location.hash.slice(1);
  #isReloading = false;

  /**
   * If this page came from the cache, look for a newer one. It is shown once all of it is here:
   * straight away if the player has not begun, or else at the next visit.
   * @param {string} version
   * @param {Page} page
   * @param {() => boolean} hasBegun
   */
  constructor(version, page, hasBegun) {
    this.#version = version;
    this.#page = page;
    if (!isFromCache()) return;
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      if (!hasBegun()) return this.#reload();
      // The link may be from that version, so it is left in the address for the next visit.
      this.#putLinkBack();
      page.tell("A new version is ready for your next visit.");
    });
    this.#install();
  }

  /**
   * A link may come from a newer version, whose runs this one cannot play. If the server has a
   * newer version, load that with the link in its address, and return true.
   * @param {string} fragment
   */
  async reloadIfOutdated(fragment) {
    // A server that is half updated must not keep the page reloading for ever.
    const hasTried = fragment === this.#fragment && wasReloaded();
    this.#fragment = fragment;
    return !hasTried && this.#update();
  }

  /**
   * Somebody in this room has another version. If the server has a newer one, load that and come
   * back to the room.
   * @param {string} fragment
   */
  reloadForRoom(fragment) {
    // The cache takes only a whole version, so a page that is kept there cannot reload for ever.
    if (!isFromCache()) return this.reloadIfOutdated(fragment);
    this.#fragment = fragment;
    return this.#update();
  }

  async #update() {
    if (!(await this.#isOutdated())) return false;
    this.#page.interrupt();
    this.#page.tell("Getting the new version of the game...");
    const tooLong = new Promise((resolve) => setTimeout(resolve, UPDATING_MS, false));
    if (isFromCache() && !(await Promise.race([this.#install(), tooLong]))) return false;
    this.#reload();
    return true;
  }

  /** The service worker's file names its version, and is never answered from the cache. */
  async #isOutdated() {
    try {
      const signal = AbortSignal.timeout(ASKING_MS);
      const script = await (await fetch(WORKER, { cache: "no-cache", signal })).text();
      return script.startsWith("self.RELEASE") && !script.includes(this.#version);
    } catch {
      return false;
    }
  }

  /** Have the service worker store the server's version. False if that fails. */
  async #install() {
    try {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting;
      while (worker && !["activated", "redundant"].includes(worker.state)) {
        await new Promise((resolve) => worker.addEventListener("statechange", resolve));
      }
      return worker?.state !== "redundant";
    } catch {
      return false;
    }
  }

  #putLinkBack() {
    if (this.#fragment) history.replaceState(history.state, "", `#${this.#fragment}`);
  }

  #reload() {
    if (this.#isReloading) return;
    this.#isReloading = true;
    this.#putLinkBack();
    location.reload();
  }
}

export function keepForOffline() {
  workers()?.register(WORKER).catch(console.warn);
}

/** Plain HTTP and some iframes have no service workers, and the game then plays online only. */
function workers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

function isFromCache() {
  return workers()?.controller?.scriptURL === new URL(WORKER, location.href).href;
}

function wasReloaded() {
  const [load] = performance.getEntriesByType("navigation");
  return load instanceof PerformanceNavigationTiming && load.type === "reload";
}
