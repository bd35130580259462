// Sounds that loop: a piece of music, and a voice that bends and pans.

/** A change takes effect over about this long, because a sudden one would click. */
const GLIDE_SECONDS = 0.012;
/** By then a loop that was turned down can no longer be heard. */
const FADED_SECONDS = 8 * GLIDE_SECONDS;

export class Loop {
  #source;
  #gain;
  /** @type {StereoPannerNode | undefined} */
  #panner;
  #from;
  #startedAt;

  /**
   * It starts in silence.
   * @param {AudioContext} context
   * @param {AudioBuffer} buffer
   * @param {number} seconds The length of the file that it was made from.
   * @param {number} from Where to start, in seconds.
   * @param {{pitch: number, pan: number}} [voice] A voice is mixed down to one channel.
   */
  constructor(context, buffer, seconds, from, voice) {
    // The file ends in a little silence, which would be a gap each time the loop repeats.
    const loopEnd = Math.min(seconds, buffer.duration);
    const playbackRate = voice?.pitch ?? 1;
    this.#source = new AudioBufferSourceNode(context, {
      buffer,
      loop: true,
      loopEnd,
      playbackRate,
    });
    this.#gain = new GainNode(context, { gain: 0 });
    /** @type {AudioNode} */
    let last = this.#source.connect(this.#gain);
    if (voice) {
      this.#panner = new StereoPannerNode(context, { pan: voice.pan, channelCount: 1 });
      last = last.connect(this.#panner);
    }
    last.connect(context.destination);
    this.#from = from % loopEnd;
    this.#startedAt = context.currentTime;
    this.#source.start(0, this.#from);
  }

  /** How many seconds into the file it is, if its pitch was never changed. */
  get place() {
    return this.#from + this.#source.context.currentTime - this.#startedAt;
  }

  /**
   * @param {number} volume
   * @param {number} [pitch]
   * @param {number} [pan]
   */
  set(volume, pitch = 1, pan = 0) {
    // A panner shares the sound between two speakers, where other sounds get all of each.
    this.#glide(this.#gain.gain, this.#panner ? volume * Math.SQRT2 : volume);
    if (!this.#panner) return;
    this.#glide(this.#source.playbackRate, pitch);
    this.#glide(this.#panner.pan, pan);
  }

  stop() {
    this.#glide(this.#gain.gain, 0);
    this.#source.stop(this.#source.context.currentTime + FADED_SECONDS);
  }

  /**
   * @param {AudioParam} setting
   * @param {number} value
   */
  #glide(setting, value) {
    // While the context is suspended its clock stands still, and changes would pile up.
    const now = this.#source.context.currentTime;
    setting.cancelScheduledValues(now).setTargetAtTime(value, now, GLIDE_SECONDS);
  }
}
