// What Python calls. host.py declares the same methods.
import { Back } from "./back.js";
import { isByTouch } from "./dom.js";
import { fetchLanguage } from "./languages.js";
import { announce, offerEvidence, stop, stopFor } from "./overlays.js";
import { Fullscreen } from "./screen.js";
import { Sockets } from "./web-socket.js";

/**
 * @param {object} parts
 * @param {import("./stage.js").Stage} parts.stage
 * @param {Map<string, ImageBitmap>} parts.images
 * @param {import("./sound.js").Sound} parts.sound
 * @param {import("./storage.js").Storage} parts.storage
 * @param {import("./exchange.js").Exchange} parts.exchange
 * @param {Page} parts.page
 * @param {Plan} parts.plan
 * @param {() => void} parts.drawn
 */
export function makeHost({ stage, images, sound, storage, exchange, page, plan, drawn }) {
  const back = new Back(page.back);
  const fullscreen = new Fullscreen(page.left_fullscreen);
  const sockets = new Sockets(page);
  return {
    by_touch: isByTouch(),
    can_share_links: exchange.canShareLinks,
    address: exchange.canShareLinks ? exchange.address : "",
    languages: navigator.languages.join(","),
    can_go_fullscreen: Boolean(document.fullscreenEnabled),
    /** @type {(slot: number, w: number, h: number, pixels: PyBytes, white: boolean) => void} */
    add_bitmap(slot, width, height, pixels, white) {
      const sheet = { width, height, data: pixels.toJs() };
      stage.atlas.set(slot, { sheet, box: [0, 0, width, height], white, clear: -1 });
    },
    /** @type {(slot: number, path: string, white: boolean, clear: number, ...box: number[]) => void} */
    add_cutout(slot, path, white, clear, ...box) {
      const sheet = /** @type {ImageBitmap} */ (images.get(path));
      stage.atlas.set(slot, { sheet, box, white, clear });
    },
    drop_slot: stage.atlas.drop.bind(stage.atlas),
    /** @type {(packed: PyBytes, crt: boolean) => void} */
    draw(packed, crt) {
      stage.draw(packed.toJs(), crt);
      drawn();
    },
    /** @type {(path: string, volume: number, pitch: number) => void} */
    play: (path, volume, pitch) => void sound.play(path, volume, pitch),
    /** @param {string} pieces */
    music: (pieces) => sound.keepMusic(JSON.parse(pieces)),
    /** @param {string} voices */
    voices: (voices) => sound.keepVoices(JSON.parse(voices)),
    preload: sound.preload.bind(sound),
    /** @type {(records: {toJs(): Stored[]}) => void} */
    write: (records) => storage.write(records.toJs()),
    /** @type {(read: number, prefix: string) => void} */
    read: (read, prefix) => void storage.read(prefix).then((found) => page.answer(read, found)),
    fullscreen: fullscreen.set.bind(fullscreen),
    can_go_back: back.set.bind(back),
    /** @type {(mostBytes: number) => void} */
    accept_links_and_files: (mostBytes) => queueMicrotask(() => exchange.listen(mostBytes)),
    share_link: exchange.shareLink.bind(exchange),
    /** @type {(name: string, bytes: PyBytes) => void} */
    save_file: (name, bytes) => exchange.saveFile(name, bytes.toJs()),
    show_in_address: exchange.showInAddress.bind(exchange),
    update: exchange.update.bind(exchange),
    open_socket: sockets.open.bind(sockets),
    /** @type {(number: number, bytes: PyBytes) => void} */
    send_to_socket: (number, bytes) => sockets.send(number, bytes.toJs()),
    close_socket: sockets.close.bind(sockets),
    pick_file: exchange.pickFile.bind(exchange),
    /** @type {(language: string) => void} */
    fetch_language: (language) => void fetchLanguage(page, language, plan.languages[language]),
    use_language: useLanguage,
    announce,
    stop,
    /** @type {(name: string, replay: PyBytes) => void} */
    offer_evidence: (name, replay) => offerEvidence(name, replay.toJs()),
  };
}

/**
 * A stand-in for Python's Page, and a function that hands it the real one. Calls that are made
 * before then wait, and are passed on in order.
 * @returns {[Page, (real: Page) => void]}
 */
export function pageStandIn() {
  /** @type {Record<string | symbol, (...args: unknown[]) => void>} */
  const methods = {};
  /** @type {(() => void)[]} */
  const early = [];
  /** @type {Page | undefined} */
  let python;
  /** @type {(name: string | symbol, ...args: unknown[]) => void} */
  const call = (name, ...args) => {
    if (!python) {
      early.push(() => call(name, ...args));
      return;
    }
    // Looking a method up in Python makes a proxy, so it is done once.
    methods[name] ??= Reflect.get(python, name);
    try {
      methods[name](...args);
    } catch (error) {
      // Python itself has failed, as when it runs out of memory.
      stopFor(error);
    }
  };
  const page = new Proxy(/** @type {Page} */ ({}), { get: (_, name) => call.bind(null, name) });
  const arrive = (/** @type {Page} */ real) => {
    python = real;
    for (const waiting of early) waiting();
  };
  return [page, arrive];
}
