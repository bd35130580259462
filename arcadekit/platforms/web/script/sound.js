// Sounds and music through Web Audio, with the desktop's limits on voices.

import { SoundDecoder } from "./decoding.js";
import { GESTURES } from "./dom.js";
import { Downloader, RETRY_MS } from "./download.js";
import { hasStopped } from "./overlays.js";

const VOICES = 16;
const VOICES_PER_SOUND = 3;
/** How long after its moment a sound that was not yet decoded may still start. */
const LATE_MS = 200;
/** A running context whose clock has stood still for this long is taken to be dead. */
const STUCK_MS = 250;

/** @typedef {{source: AudioBufferSourceNode, gain: GainNode}} Voice */

export class Sound {
  #files;
  #tell;
  #decoder;
  /** @type {AudioContext | undefined} */
  #context;
  /** The context's time when it was last seen to change, and the page's time at that moment. */
  #clock = { time: 0, movedAt: 0 };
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
   * @param {Download} vorbisDecoder
   * @param {(notice: string) => void} tell
   */
  constructor(files, vorbisDecoder, tell) {
    this.#decoder = new SoundDecoder(vorbisDecoder);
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
    if (this.#isStuck()) this.#dropContext();
    if (!this.#context) {
      // Without this, an iPhone's silent switch mutes the game (WebKit bug 237322).
      if (navigator.audioSession) navigator.audioSession.type = "playback";
      this.#context = new AudioContext();
      this.#clock = { time: this.#context.currentTime, movedAt: performance.now() };
      for (const path of this.#wanted) this.preload(path);
      this.#startMusic();
    }
    if (this.#context.state !== "running") this.#context.resume().catch(() => {});
  }

  /** Call this every frame, so that `wake` can tell when the clock has stopped. */
  watchClock() {
    const time = this.#context?.currentTime ?? 0;
    if (time !== this.#clock.time) this.#clock = { time, movedAt: performance.now() };
  }

  /**
   * After another app has been in front, iOS can leave a context that says it is running but
   * plays nothing (WebKit bug 263627). Only a new context mends that.
   */
  #isStuck() {
    if (!this.#context || this.#context.state === "suspended") return false;
    this.watchClock();
    return performance.now() - this.#clock.movedAt > STUCK_MS;
  }

  #dropContext() {
    this.#pauseMusic();
    this.#voices.clear();
    this.#context?.close().catch(() => {});
    this.#context = undefined;
  }

  /** Fetch every sound, starting with those that the game has already asked for. */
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
    const decoding = this.#decoder.decode(this.#context, file).catch(() => {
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
    if (changes || !volume) this.#pauseMusic();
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

  #pauseMusic() {
    if (!this.#looping) return;
    const { source } = this.#looping;
    source.stop();
    this.#looping = undefined;
    this.#music.from += source.context.currentTime - this.#music.since;
  }

  async #startMusic() {
    const music = this.#music;
    const { path } = music;
    const buffer = await this.#decoded.get(path);
    if (!buffer || this.#looping || !music.volume || path !== music.path) return;
    this.#looping = this.#voice(buffer, music.volume);
    const { source } = this.#looping;
    // Some decoders pad the end, which would be a gap each time the loop repeats.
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
