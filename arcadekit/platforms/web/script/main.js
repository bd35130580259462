// Downloads the game, starts Python, and joins the two to the browser.
import { decodeImages } from "./atlas.js";
import { databaseName, folderDatabases } from "./database-names.js";
import { element, GESTURES, isInAnotherSitesFrame, isInFrame, isSafari } from "./dom.js";
import { fetchPacks } from "./download.js";
import { Exchange } from "./exchange.js";
import { Gamepads } from "./gamepads.js";
import { makeHost, pageStandIn } from "./host.js";
import { listenToKeys } from "./keys.js";
import { runLoop } from "./loop.js";
import { keepForOffline, Updates } from "./offline.js";
import { endProgress, hasStopped, showProgress, stopFor } from "./overlays.js";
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
  const [page, arrive] = pageStandIn();
  let begun = false;
  const begin = () => {
    begun = true;
  };
  const updates = new Updates(release.version, page, () => begun);
  const exchange = new Exchange(page, release.address, updates);

  const stage = new Stage(canvas, page.interrupt);
  const storage = new Storage(databaseName(release), page.tell, () => folderDatabases(release));
  if (isSafari() && isInAnotherSitesFrame()) {
    page.tell(
      "On this site, your browser forgets scores when it closes. To keep them, choose Export saves in Settings.",
    );
  }
  const files = await fetchPacks(release.packs, (share) =>
    showProgress(0.03 + share * DOWNLOAD_SHARE),
  );
  /** @type {Plan} */
  const plan = JSON.parse(new TextDecoder().decode(files.get("/page/page.json")));
  const sound = new Sound(plan.sounds, release.vorbisDecoder, page.tell);
  const [images, python] = await Promise.all([
    decodeImages(Object.keys(plan.images), files),
    startPython(files),
  ]);

  let drawn = () => {};
  const firstFrame = new Promise((resolve) => {
    drawn = () => resolve(undefined);
  });
  const host = makeHost({ stage, images, sound, storage, exchange, page, plan, drawn });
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
  runLoop(page, gamepads, sound);

  await firstFrame;
  endProgress();
  performance.mark("first frame");
  // In an iframe, focusing would take the keys, and the scrolling, from the page around it.
  if (!isInFrame()) canvas.focus();
  await sound.download();
  keepForOffline();
}

// Scripts that a host or an extension adds have errors too, which must not end the game.
addEventListener("error", ({ error, filename }) => {
  if (error && filename.startsWith(new URL(".", import.meta.url).href)) stopFor(error);
});
// index.html has already stopped the page if the browser is too old.
if (!hasStopped()) main().catch(stopFor);
