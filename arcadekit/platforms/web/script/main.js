// Downloads the game, starts Python, and joins the two to the browser.
import { decodeImages } from "./atlas.js";
import { endProgress, showProgress, stopFor } from "./overlays.js";
import { element, GESTURES } from "./dom.js";
import { fetchPacks } from "./download.js";
import { Gamepads } from "./gamepads.js";
import { makeHost, pageToCome } from "./host.js";
import { listenToKeys } from "./keys.js";
import { runLoop } from "./loop.js";
import { keepForOffline, takeUpdates } from "./offline.js";
import { listenToPointers } from "./pointers.js";
import { startPython } from "./python.js";
import { followSize } from "./screen.js";
import { Sound } from "./sound.js";
import { Stage } from "./stage.js";
import { Storage } from "./storage.js";

/** How much of the progress bar is the download's. Python's start is the rest. */
const DOWNLOAD_SHARE = 0.85;

async function main() {
  /** @type {Release} */
  const release = JSON.parse(element("#release", HTMLElement).textContent);
  const canvas = element("canvas", HTMLCanvasElement);
  const [page, arrive] = pageToCome();
  let begun = false;
  const begin = () => {
    begun = true;
  };
  takeUpdates(() => begun, page.tell);

  const stage = new Stage(canvas, page.interrupt);
  const folder = new URL(".", location.href).pathname;
  const storage = new Storage(`arcadekit ${folder} ${release.id}`, page.tell);
  const files = await fetchPacks(release.packs, (share) =>
    showProgress(0.03 + share * DOWNLOAD_SHARE),
  );
  /** @type {Plan} */
  const plan = JSON.parse(new TextDecoder().decode(files.get("/page/page.json")));
  const sound = new Sound(plan.sounds, page.tell);
  const [images, python] = await Promise.all([
    decodeImages(Object.keys(plan.images), files),
    startPython(files),
  ]);

  const { promise: firstFrame, resolve: drawn } = Promise.withResolvers();
  const host = makeHost({ stage, images, sound, storage, page, drawn: () => drawn(0) });
  const real = python.pyimport("arcadekit.platforms.web.page").Page(host);
  arrive(real);
  // For the browser's console: python.runPython("page.cabinet")
  python.globals.set("page", real);
  Object.assign(window, { python });

  followSize(page, canvas, () => stage.redraw());
  listenToKeys(page);
  listenToPointers(page, canvas);
  for (const name of GESTURES) addEventListener(name, begin);
  const gamepads = new Gamepads(page, () => {
    begin();
    sound.wake();
  });
  runLoop(page, gamepads, () => sound.silence());

  await firstFrame;
  endProgress();
  performance.mark("first frame");
  // In an iframe this would take the keys, and the scrolling, from the page around it.
  if (top === self) canvas.focus();
  await sound.download();
  keepForOffline();
}

// Scripts that a host or an extension adds have errors too, which must not end the game.
addEventListener("error", ({ error, filename }) => {
  if (error && filename.startsWith(new URL(".", import.meta.url).href)) stopFor(error);
});
main().catch(stopFor);
