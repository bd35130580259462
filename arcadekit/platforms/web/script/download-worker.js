// Fetches the file that a message names. It posts the size of each piece as that arrives, and then
// either the file's bytes or the text of an error.
//
// Packs are compressed with xz, since plain servers do not compress, and gzip is a third larger.
importScripts("xz.js");

const STALLED_MS = 30_000;
/** @type {new (packed: ReadableStream) => ReadableStream} */
const Unpacking = Reflect.get(self, "xz-decompress").XzReadableStream;

self.onmessage = async (/** @type {MessageEvent<Download & {home: string}>} */ { data: file }) => {
  try {
    const bytes = await obtain(file);
    self.postMessage(bytes, { transfer: [bytes] });
  } catch (error) {
    self.postMessage(`${file.url}\n${error instanceof Error ? error.message : error}`);
  }
};

/** @param {Download & {home: string}} file */
async function obtain({ url, size, integrity, home }) {
  // The file goes into the service worker's cache, to be fetched only once. Plain HTTP has none.
  const cache = await self.caches?.open(`arcadekit ${home}`).catch(() => undefined);
  const kept = await cache?.match(url);
  const patience = new AbortController();
  const giveUp = () => patience.abort(new Error("The server stopped answering."));
  let timer = setTimeout(giveUp, STALLED_MS);
  const response = kept ?? (await fetch(url, { signal: patience.signal, cache: "no-cache" }));
  if (!response.ok || !response.body) throw new Error(`The server answered ${response.status}.`);

  /** @type {Uint8Array<ArrayBuffer>[]} */
  const pieces = [];
  const body = response.body.pipeThrough(
    new TransformStream({
      transform(piece, onward) {
        clearTimeout(timer);
        timer = setTimeout(giveUp, STALLED_MS);
        pieces.push(piece);
        self.postMessage(piece.length);
        onward.enqueue(piece);
      },
      flush() {
        if (new Blob(pieces).size !== size) throw new Error("It did not arrive whole.");
      },
    }),
  );
  const bytes = await readAll(url.endsWith(".pack") ? new Unpacking(body) : body);
  clearTimeout(timer);
  if (cache && !kept) {
    const whole = await new Blob(pieces).arrayBuffer();
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", whole));
    if (`sha256-${btoa(String.fromCharCode(...hash))}` !== integrity) {
      throw new Error("It arrived damaged.");
    }
    // If the cache is full, the game still plays online.
    await cache.put(url, new Response(whole)).catch(() => {});
  }
  return bytes;
}

/**
 * A Response would do this too, but hides the cause of a failure.
 * @param {ReadableStream<Uint8Array>} stream
 */
async function readAll(stream) {
  const reader = stream.getReader();
  const pieces = [];
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    pieces.push(next.value);
  }
  const bytes = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    bytes.set(piece, at);
    at += piece.length;
  }
  return bytes.buffer;
}
