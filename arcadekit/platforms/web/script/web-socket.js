// The page's WebSockets, each known to Python by a number. See web_socket.py.

export class Sockets {
  #page;
  /** @type {Map<number, {socket: WebSocket, waiting: Uint8Array<ArrayBuffer>[]}>} */
  #open = new Map();

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
  }

  /**
   * @param {number} number
   * @param {string} address With `serve`, {host} stands for the host that the page came from.
   */
  open(number, address) {
    const closed = () => {
      this.#open.delete(number);
      this.#page.socket_closed(number);
    };
    try {
      const socket = new WebSocket(address.replace("{host}", location.hostname));
      /** @type {Uint8Array<ArrayBuffer>[]} */
      const waiting = [];
      socket.binaryType = "arraybuffer";
      socket.onopen = () => {
        for (const bytes of waiting.splice(0)) socket.send(bytes);
      };
      socket.onmessage = ({ data }) => {
        if (data instanceof ArrayBuffer) this.#page.socket_message(number, new Uint8Array(data));
      };
      socket.onclose = closed;
      this.#open.set(number, { socket, waiting });
    } catch (error) {
      // A page that came over HTTPS may not open a ws:// address.
      console.warn(error);
      queueMicrotask(closed);
    }
  }

  /**
   * @param {number} number
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  send(number, bytes) {
    const each = this.#open.get(number);
    if (each?.socket.readyState === WebSocket.CONNECTING) each.waiting.push(bytes);
    if (each?.socket.readyState === WebSocket.OPEN) each.socket.send(bytes);
  }

  /** @param {number} number */
  close(number) {
    this.#open.get(number)?.socket.close();
  }
}
