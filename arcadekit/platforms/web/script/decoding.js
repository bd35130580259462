// Turns sound files into samples.
import { Downloader } from "./download.js";

/** Safari before 18.4 cannot read Ogg Vorbis. Only such a browser fetches a decoder for it. */
export class SoundDecoder {
  #library;
  /** @type {Promise<Worker> | undefined} */
  #worker;

  /** @param {Download} library The Vorbis decoder's script. */
  constructor(library) {
    this.#library = library;
  }

  /**
   * @param {BaseAudioContext} context
   * @param {ArrayBuffer} file
   * @returns {Promise<AudioBuffer>}
   */
  async decode(context, file) {
    try {
      // The browser empties the buffer that it is given, even if it then fails.
      return await context.decodeAudioData(file.slice(0));
    } catch {
      return this.#decodeVorbis(file);
    }
  }

  /** @param {ArrayBuffer} file */
  async #decodeVorbis(file) {
    this.#worker ??= this.#startWorker();
    const worker = await this.#worker;
    const { port1: answers, port2: answerTo } = new MessageChannel();
    worker.postMessage(file, [answerTo]);
    /** @type {{channelData: Float32Array<ArrayBuffer>[], sampleRate: number} | null} */
    const sound = await new Promise((resolve) => {
      answers.onmessage = ({ data }) => resolve(data);
    });
    if (!sound) throw new Error("The file is not Ogg Vorbis.");
    const { channelData, sampleRate } = sound;
    const numberOfChannels = channelData.length;
    const buffer = new AudioBuffer({ length: channelData[0].length, numberOfChannels, sampleRate });
    for (const [channel, samples] of channelData.entries()) buffer.copyToChannel(samples, channel);
    return buffer;
  }

  async #startWorker() {
    const script = await Downloader.getPatiently(this.#library);
    const worker = new Worker(new URL("vorbis-worker.js", import.meta.url));
    worker.postMessage(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    return worker;
  }
}
