// Finds the D-pad of a gamepad whose layout the browser does not know. It comes as a "hat" among
// the axes, in one of two ways.

/** On Windows and macOS it is the tenth axis: eight steps clockwise from up (-1), or above 1. */
const DIAL_AXIS = 9;
const DIAL_STEPS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];

export class Hat {
  /** Triggers rest at -1, so nothing is taken for a hat until it has been seen at a hat's rest. */
  #hasRested = false;
  /** Whether the last two axes have had a value that only a stick or a trigger can have. */
  #isAnalogue = false;

  /**
   * The D-pad's x and y, each -1, 0 or 1. As on a stick, up is -1.
   * @param {readonly number[]} axes
   */
  read(axes) {
    return axes.length > DIAL_AXIS ? this.#readDial(axes[DIAL_AXIS]) : this.#readPair(axes);
  }

  /** @param {number} value */
  #readDial(value) {
    this.#hasRested ||= value > 1.1;
    return (this.#hasRested && DIAL_STEPS[Math.round((value + 1) * 3.5)]) || [0, 0];
  }

  /**
   * On Linux and Android it is the last two axes.
   * @param {readonly number[]} axes
   */
  #readPair(axes) {
    const pair = axes.slice(2).slice(-2);
    this.#hasRested ||= pair.length === 2 && pair.every((value) => value === 0);
    this.#isAnalogue ||= !pair.every(Number.isInteger);
    return this.#hasRested && !this.#isAnalogue ? pair : [0, 0];
  }
}
