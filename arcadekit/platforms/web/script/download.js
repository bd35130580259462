// Fetches the files of a release, through download-worker.js.
import { Trouble } from "./overlays.js";

const FAILED = translate("The game could not be downloaded. Check your connection, and try again.");
export const RETRY_MS = 10_000;

/** A worker that fetches, checks, keeps and unpacks files, one at a time. */
export class Downloader {
  #worker = new Worker(new URL("download-worker.js", import.meta.url));

  /**
   * @param {Download} file
   * @param {(bytes: number) => void} progress
   * @returns {Promise<ArrayBuffer>}
   */
  get(file, progress = () => {}) {
    return new Promise((resolve, reject) => {
      this.#worker.onerror = () => reject(new Trouble(FAILED));
      this.#worker.onmessage = ({ data }) => {
        if (typeof data === "number") progress(data);
        else if (typeof data === "string") reject(new Trouble(FAILED, { cause: data }));
        else resolve(data);
      };
      const home = new URL(".", location.href).href;
      this.#worker.postMessage({ ...file, url: new URL(file.url, home).href, home });
    });
  }

  /**
   * Keep trying until the file has arrived.
   * @param {Download} file
   */
  static async getPatiently(file) {
    for (;;) {
      const downloader = new Downloader();
      try {
        return await downloader.get(file);
      } catch (error) {
        console.warn(error);
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      } finally {
        downloader.close();
      }
    }
  }

  close() {
    this.#worker.terminate();
  }
}

/**
 * Every file in these packs. tools/web/packs.py gives their format.
 * @param {Download[]} packs
 * @param {(share: number) => void} progress
 */
export async function fetchPacks(packs, progress) {
  const total = packs.reduce((sum, pack) => sum + pack.size, 0);
  let done = 0;
  /** @type {Files} */
  const files = new Map();
  const unpack = async (/** @type {Download} */ pack) => {
    const downloader = new Downloader();
    const data = await downloader.get(pack, (bytes) => {
      done += bytes;
      progress(done / total);
    });
    downloader.close();
    let at = 4 + new DataView(data).getUint32(0, true);
    for (const [path, size] of JSON.parse(new TextDecoder().decode(data.slice(4, at)))) {
      files.set(path, new Uint8Array(data, at, size));
      at += size;
    }
  };
  await Promise.all(packs.map(unpack));
  return files;
}
