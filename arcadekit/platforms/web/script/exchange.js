// Links and files, going out and coming in.
import { showLink } from "./overlays.js";
import { isByTouch, saveFile, withGesture } from "./dom.js";

export class Exchange {
  #page;
  #picker = Object.assign(document.createElement("input"), { type: "file" });
  #mostBytes = 0;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
  }

  /**
   * Hand in the link that the page was opened by, and from now on any other link or file.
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
    window.addEventListener("hashchange", () => this.#takeLink());
    this.#takeLink();
  }

  /**
   * @param {string} fragment
   * @param {string} text
   */
  shareLink(fragment, text) {
    const url = `${location.href.split("#")[0]}#${fragment}`;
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
      this.#page.tell(`Saved in your downloads as ${name}`);
    });
  }

  pickFile() {
    withGesture(() => this.#picker.click());
  }

  #takeLink() {
    const fragment = location.hash.slice(1);
    if (!fragment) return;
    // Or a reload would open it again.
    history.replaceState(history.state, "", location.href.split("#")[0]);
    this.#page.open_link(fragment);
  }

  /** @param {File | undefined} file */
  #open(file) {
    const reading = file?.slice(0, this.#mostBytes).arrayBuffer();
    reading?.then(
      (bytes) => this.#page.open_file(file?.name ?? "", new Uint8Array(bytes)),
      () => this.#page.tell(`${file?.name} cannot be read.`),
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
