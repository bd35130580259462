// Links and files, going out and coming in.

import { isByTouch, isInAnotherSitesFrame, saveFile, withGesture } from "./dom.js";
import { showLink } from "./overlays.js";

export class Exchange {
  #page;
  #address;
  #updates;
  #picker = Object.assign(document.createElement("input"), { type: "file" });
  #mostBytes = 0;

  /**
   * @param {Page} page
   * @param {string | null} address The page's public address, if the build was given one.
   * @param {import("./offline.js").Updates} updates
   */
  constructor(page, address, updates) {
    this.#page = page;
    this.#address = address;
    this.#updates = updates;
  }

  /** A host may redirect a link to its frame's own address, and lose the run. itch.io does. */
  get canShareLinks() {
    return Boolean(this.#address) || !isInAnotherSitesFrame();
  }

  get address() {
    return this.#address ?? location.href.split("#")[0];
  }

  /**
   * A reload then opens this link again. An empty one takes it out of the address.
   * @param {string} fragment
   */
  showInAddress(fragment) {
    const page = location.href.split("#")[0];
    history.replaceState(history.state, "", fragment ? `${page}#${fragment}` : page);
  }

  /** @param {string} fragment */
  update(fragment) {
    this.#updates.reloadForRoom(fragment);
  }

  /**
   * Give Python the link that opened the page, and from now on any other link or file.
   * @param {number} mostBytes No more of a file is read.
   */
  listen(mostBytes) {
    this.#mostBytes = mostBytes;
    this.#picker.onchange = () => {
      this.#open(this.#picker.files?.[0]);
      this.#picker.value = "";
    };
    window.addEventListener("dragover", (event) => event.preventDefault());
    window.addEventListener("drop", (event) => {
      event.preventDefault();
      this.#open(event.dataTransfer?.files[0]);
    });
    window.addEventListener("hashchange", ({ newURL }) => this.#takeLink(newURL));
    this.#takeLink(location.href);
  }

  /**
   * @param {string} fragment
   * @param {string} text
   */
  shareLink(fragment, text) {
    const url = `${this.address}#${fragment}`;
    withGesture(async () => {
      if (await share({ text, url })) return;
      try {
        await navigator.clipboard.writeText(url);
        this.#page.tell("Link copied");
      } catch {
        showLink(url);
      }
    });
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  saveFile(name, bytes) {
    withGesture(async () => {
      if (await share({ files: [new File([bytes], name)] })) return;
      saveFile(name, bytes);
      this.#page.tell("Saved in your downloads as {name}", name);
    });
  }

  pickFile() {
    withGesture(() => this.#picker.click());
  }

  /** @param {string} url */
  async #takeLink(url) {
    const fragment = new URL(url).hash.slice(1);
    if (!fragment) return;
    // Left in the address, the link would open again at every reload.
    this.showInAddress("");
    if (!(await this.#updates.reloadIfOutdated(fragment))) this.#page.open_link(fragment);
  }

  /** @param {File | undefined} file */
  #open(file) {
    const reading = file?.slice(0, this.#mostBytes).arrayBuffer();
    reading?.then(
      (bytes) => this.#page.open_file(file?.name ?? "", new Uint8Array(bytes)),
      () => this.#page.tell("{name} cannot be read.", file?.name),
    );
  }
}

/**
 * Offer it on a phone's share sheet. False if there is none, or it will not take this.
 * @param {ShareData} data
 */
async function share(data) {
  if (!isByTouch() || !navigator.canShare?.(data)) return false;
  return navigator.share(data).then(
    () => true,
    (error) => error.name === "AbortError",
  );
}
