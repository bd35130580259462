// Sounds, voices and music through Web Audio, with the desktop's limits.

import { SoundDecoder } from "./decoding.js";
import { GESTURES } from "./dom.js";
import { Downloader, RETRY_MS } from "./download.js";
import { Loop } from "./loops.js";
import { hasStopped } from "./overlays.js";

const SOUNDS = 16;
const COPIES_OF_A_SOUND = 3;
/** How long after its moment a sound that was not yet decoded may still start. */
const LATE_MS = 200;
/** A running context whose clock has stood still for this long is taken to be dead. */
const STUCK_MS = 250;

/**
 * A loop that should be playing.
 * @typedef {{key: string, path: string, volume: number, voice?: {pitch: number, pan: number}}} Wish
 */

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
  #sounds = new Set();
  /** @type {Map<string, AudioBuffer>} Those that have finished decoding. */
  #buffers = new Map();
  /** @type {Wish[]} */
  #music = [];
  /** @type {Wish[]} */
  #voices = [];
  /** @type {Map<string, Loop>} The wishes that are playing, by their keys. */
  #loops = new Map();
  /** The music that played last, and how many seconds of it. */
  #bookmark = { path: "", place: 0 };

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
      this.#matchLoops();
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
    this.#notePlace();
    for (const loop of this.#loops.values()) loop.stop();
    this.#loops.clear();
    this.#sounds.clear();
    this.#context?.close().catch(() => {});
    this.#context = undefined;
  }

  /** Fetch every sound, starting with those that the game has already asked for. */
  async download() {
    const missing = new Set(Object.keys(this.#files));
    let downloader = new Downloader();
    while (missing.size) {
      const music = this.#music.map((piece) => piece.path);
      const [path] = [...music, ...this.#wanted, ...missing].filter((p) => missing.has(p));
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
    decoding.then((buffer) => {
      if (buffer) this.#buffers.set(path, buffer);
      this.#matchLoops();
    });
  }

  /**
   * Past the limit, a new sound is dropped.
   * @param {string} path
   * @param {number} volume
   * @param {number} pitch
   */
  async play(path, volume, pitch) {
    const asked = performance.now();
    this.preload(path);
    const buffer = await this.#decoded.get(path);
    const same = [...this.#sounds].filter((sound) => sound.path === path).length;
    const context = this.#context;
    if (!context || !buffer || performance.now() - asked > LATE_MS) return;
    if (this.#sounds.size >= SOUNDS || same >= COPIES_OF_A_SOUND) return;
    const source = new AudioBufferSourceNode(context, { buffer });
    const gain = new GainNode(context, { gain: Math.min(volume, 1) });
    source.connect(gain).connect(context.destination);
    const sound = { path };
    this.#sounds.add(sound);
    source.onended = () => this.#sounds.delete(sound);
    source.playbackRate.value = Math.max(pitch, 0.1);
    source.start(0, 0, this.#files[path].seconds);
  }

  /**
   * Keep these pieces playing. With none, the last one pauses, and goes on if it returns.
   * @param {[path: string, volume: number][]} pieces
   */
  keepMusic(pieces) {
    this.#notePlace();
    const others = pieces.filter(([path]) => path !== this.#bookmark.path);
    if (others.length) this.#bookmark = { path: "", place: 0 };
    this.#music = pieces.map(([path, volume]) => ({ key: path, path, volume }));
    this.#matchLoops();
  }

  /**
   * Keep these voices playing, and stop any other.
   * @param {[path: string, number: number, volume: number, pitch: number, pan: number][]} voices
   */
  keepVoices(voices) {
    this.#voices = voices.map(([path, number, volume, pitch, pan]) => ({
      key: `${number} ${path}`,
      path,
      volume,
      voice: { pitch, pan },
    }));
    this.#matchLoops();
  }

  silence() {
    this.#context?.suspend();
  }

  /** Remember how far the music has got, so that it can go on from there. */
  #notePlace() {
    const path = this.#music.at(-1)?.path ?? "";
    const loop = this.#loops.get(path);
    if (loop) this.#bookmark = { path, place: loop.place };
  }

  /** Start, change and stop loops, until those that play are those that are wanted. */
  #matchLoops() {
    const wanted = [...this.#music, ...this.#voices];
    for (const [key, loop] of this.#loops) {
      if (wanted.some((each) => each.key === key)) continue;
      loop.stop();
      this.#loops.delete(key);
    }
    for (const { key, path, volume, voice } of wanted) {
      this.preload(path);
      const buffer = this.#buffers.get(path);
      if (!this.#loops.has(key) && this.#context && buffer) {
        const from = key === this.#bookmark.path ? this.#bookmark.place : 0;
        const { seconds } = this.#files[path];
        this.#loops.set(key, new Loop(this.#context, buffer, seconds, from, voice));
      }
      this.#loops.get(key)?.set(volume, voice?.pitch, voice?.pan);
    }
  }
}
