// Sounds and music through Web Audio, with the desktop's limits on voices.
import { hasStopped } from "./overlays.js";
import { GESTURES } from "./dom.js";
import { Downloader } from "./download.js";

const VOICES = 16;
const VOICES_PER_SOUND = 3;
/** How long after its moment a sound that was not yet decoded may still start. */
const LATE_MS = 200;
const RETRY_MS = 10_000;

/** @typedef {{source: AudioBufferSourceNode, gain: GainNode}} Voice */

export class Sound {
  #files;
  #tell;
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {Map<string, ArrayBuffer>} */
  #downloaded = new Map();
  /** @type {Map<string, Promise<AudioBuffer | undefined>>} */
  #decoded = new Map();
  /** @type {Set<string>} */
  #wanted = new Set();
  /** @type {Set<{path: string}>} */
  #voices = new Set();
  /** `from` is the place in the loop, in seconds, at the context's time `since`. */
  #music = { path: "", volume: 0, from: 0, since: 0 };
  /** @type {Voice | undefined} */
  #looping;

  /**
   * @param {Plan["sounds"]} files
   * @param {(notice: string) => void} tell
   */
  constructor(files, tell) {
    this.#files = files;
    this.#tell = tell;
    for (const name of GESTURES) addEventListener(name, () => this.wake(), { capture: true });
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#context?.suspend();
      else if (!hasStopped()) this.#context?.resume();
    });
  }

  /** A browser is silent until this is called in answer to a key or a touch. */
  wake() {
    if (hasStopped()) return;
    if (!this.#context) {
      this.#context = new AudioContext();
      for (const path of this.#wanted) this.preload(path);
    }
    if (this.#context.state !== "running") this.#context.resume().catch(() => {});
  }

  /** Fetch every sound, those first that have been asked for. */
  async download() {
    const missing = new Set(Object.keys(this.#files));
    let downloader = new Downloader();
    while (missing.size) {
      const [path] = [this.#music.path, ...this.#wanted, ...missing].filter((p) => missing.has(p));
      missing.delete(path);
      try {
        this.#downloaded.set(path, await downloader.get(this.#files[path]));
        if (this.#wanted.has(path)) this.preload(path);
      } catch (error) {
        console.warn(error);
        this.#wanted.delete(path);
        missing.add(path);
        downloader.close();
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        downloader = new Downloader();
      }
    }
    downloader.close();
  }

  /** @param {string} path */
  preload(path) {
    this.#wanted.add(path);
    const file = this.#downloaded.get(path);
    if (!this.#context || !file) return;
    this.#downloaded.delete(path);
    const decoding = this.#context.decodeAudioData(file).catch(() => {
      this.#tell("This browser cannot play the game's sounds.");
      return undefined;
    });
    this.#decoded.set(path, decoding);
    if (path === this.#music.path) this.#startMusic();
  }

  /**
   * Past the limit on voices, a new sound is dropped.
   * @param {string} path
   * @param {number} volume
   * @param {number} pitch
   */
  async play(path, volume, pitch) {
    const asked = performance.now();
    this.preload(path);
    const buffer = await this.#decoded.get(path);
    const same = [...this.#voices].filter((voice) => voice.path === path).length;
    if (!buffer || performance.now() - asked > LATE_MS) return;
    if (this.#voices.size >= VOICES || same >= VOICES_PER_SOUND) return;
    const { source } = this.#voice(buffer, volume);
    const voice = { path };
    this.#voices.add(voice);
    source.onended = () => this.#voices.delete(voice);
    source.playbackRate.value = Math.max(pitch, 0.1);
    source.start();
  }

  /**
   * Keep this loop playing. A volume of 0 pauses it, and it goes on from there if it returns.
   * @param {string} path
   * @param {number} volume
   */
  loop(path, volume) {
    const music = this.#music;
    const changes = volume > 0 && path !== music.path;
    if (this.#context && this.#looping && (changes || !volume)) {
      this.#looping.source.stop();
      this.#looping = undefined;
      music.from += this.#context.currentTime - music.since;
    }
    music.volume = volume;
    if (changes) {
      music.path = path;
      music.from = 0;
      this.preload(path);
    }
    if (this.#looping) this.#looping.gain.gain.value = volume;
    else this.#startMusic();
  }

  silence() {
    this.#context?.suspend();
  }

  async #startMusic() {
    const music = this.#music;
    const { path } = music;
    const buffer = await this.#decoded.get(path);
    if (!buffer || this.#looping || !music.volume || path !== music.path) return;
    this.#looping = this.#voice(buffer, music.volume);
    const { source } = this.#looping;
    // Some decoders pad the end, which would be a gap in each round.
    source.loopEnd = Math.min(this.#files[path].seconds, buffer.duration);
    source.loop = true;
    source.start(0, music.from % source.loopEnd);
    music.since = source.context.currentTime;
  }

  /**
   * @param {AudioBuffer} buffer
   * @param {number} volume
   * @returns {Voice}
   */
  #voice(buffer, volume) {
    const context = /** @type {AudioContext} */ (this.#context);
    const source = new AudioBufferSourceNode(context, { buffer });
    const gain = new GainNode(context, { gain: Math.min(volume, 1) });
    source.connect(gain).connect(context.destination);
    return { source, gain };
  }
}
