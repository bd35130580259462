// Plays offline. A version takes over only when every one of its files is in the cache.
// The build adds a first line, which sets RELEASE.

/** @type {{version: string, files: {url: string, integrity?: string, isOptional?: boolean}[]}} */
const release = Reflect.get(self, "RELEASE");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
const CACHE = `arcadekit ${home}`;
const PAGE = `${home}?version=${release.version}`;
const files = new Map(release.files.map((file) => [home + file.url, file]));

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const [url] = event.request.url.split(/[?#]/);
  const isPage = url === home || url === `${home}index.html`;
  // Anything else may belong to another game, in a folder below this one.
  if (isPage || files.has(url)) event.respondWith(answer(isPage ? PAGE : url, event.request));
});

async function install() {
  const cache = await caches.open(CACHE);
  // Hosts add their own scripts to index.html, so it is checked by its version and not by a hash.
  const page = await (await fetch(`${home}index.html`, { cache: "no-cache" })).text();
  if (!page.includes(release.version)) throw new Error("The page is of another version.");
  const namesInUse = (await cache.keys()).map(({ url }) => nameWithoutHash(url));
  for (const [url, { integrity, isOptional }] of files) {
    // download-worker.js stores an optional file, such as a language, when it is first needed.
    // From then on, each new version of that file is fetched with the others.
    const isWanted = !isOptional || namesInUse.includes(nameWithoutHash(url));
    if (!isWanted || (await cache.match(url))) continue;
    await cache.add(new Request(url, { integrity, cache: "no-cache" }));
  }
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  await cache.put(PAGE, new Response(page, { headers }));
  await worker.skipWaiting();
}

/** @param {string} url */
function nameWithoutHash(url) {
  return url.replace(/.*\/\w+-/, "");
}

async function activate() {
  const cache = await caches.open(CACHE);
  for (const { url } of await cache.keys()) {
    if (url !== PAGE && !files.has(url)) await cache.delete(url);
  }
  await worker.clients.claim();
}

/**
 * @param {string} url
 * @param {Request} request
 */
async function answer(url, request) {
  return (await caches.match(url, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}
