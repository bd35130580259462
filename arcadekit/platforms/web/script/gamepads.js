// A browser has no events for a gamepad's buttons, so each frame looks for what has changed.
import { Hat } from "./hats.js";

/** pyglet's names, in the order of the standard mapping. */
const BUTTONS = [
  ..."a b x y leftshoulder rightshoulder lefttrigger righttrigger back start".split(" "),
  ..."leftstick rightstick dpup dpdown dpleft dpright guide".split(" "),
];
const TRIGGER_PRESSES = 0.5;

export class Gamepads {
  #page;
  #pressed;
  /** @type {Map<number, {buttons: boolean[], axes: number[], hat: Hat}>} */
  #known = new Map();

  /**
   * @param {Page} page
   * @param {() => void} pressed
   */
  constructor(page, pressed) {
    this.#page = page;
    this.#pressed = pressed;
  }

  poll() {
    const present = connected();
    for (const index of this.#known.keys()) {
      if (present.some((pad) => pad.index === index)) continue;
      this.#known.delete(index);
      this.#page.plug(index, false, "");
    }
    for (const pad of present) this.#compare(pad);
  }

  /** @param {Gamepad} pad */
  #compare({ id, index, mapping, buttons, axes }) {
    let was = this.#known.get(index);
    if (!was) {
      was = { buttons: BUTTONS.map(() => false), axes: [0, 0, 0, 0], hat: new Hat() };
      this.#known.set(index, was);
      this.#page.plug(index, true, id);
    }
    const isStandard = mapping === "standard";
    const [hatX, hatY] = isStandard ? [0, 0] : was.hat.read(axes);
    /** @type {Record<string, boolean>} */
    const hat = { dpup: hatY < 0, dpdown: hatY > 0, dpleft: hatX < 0, dpright: hatX > 0 };
    for (const [i, name] of BUTTONS.entries()) {
      const { pressed = false, value = 0 } = buttons[i] ?? {};
      const down = name.endsWith("trigger") ? value > TRIGGER_PRESSES : pressed || !!hat[name];
      if (down === was.buttons[i]) continue;
      was.buttons[i] = down;
      if (down) this.#pressed();
      this.#page.button(index, name, down);
    }
    // In an unknown layout the third axis is often a trigger, which would aim left for ever.
    for (const i of isStandard ? [0, 2] : [0]) {
      const [x, y] = [axes[i] ?? 0, axes[i + 1] ?? 0];
      if (x === was.axes[i] && y === was.axes[i + 1]) continue;
      was.axes.splice(i, 2, x, y);
      this.#page.lean(index, i === 2, x, -y);
    }
  }
}

function connected() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A browser may deny gamepads to an iframe, or to a page on plain HTTP.
    return [];
  }
}
