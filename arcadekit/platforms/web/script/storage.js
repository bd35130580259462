// The Storage of cabinet/storage.py, in IndexedDB.
//
// A value is filed under [key, rank], and a read takes each key's highest rank. So a write needs
// no read first, and is whole even if the page is closed straight after it.

const STORE = "records";
const RETRY_MS = 5000;
const REFUSED = "This browser refuses to store anything, so scores last only for this visit.";
const FULL = "The browser's storage is full, so new scores last only for this visit.";

export class Storage {
  #name;
  #tell;
  /** @type {IDBDatabase | undefined} */
  #database;
  /** Settles when the last attempt to open the database has. */
  #opening;
  /** @type {Stored[]} */
  #unsaved = [];
  #failing = false;
  #retry = 0;

  /**
   * @param {string} name
   * @param {(notice: string) => void} tell
   */
  constructor(name, tell) {
    this.#name = name;
    this.#tell = tell;
    this.#opening = this.#open();
  }

  /** @param {Stored[]} records */
  write(records) {
    for (const record of records) {
      const [key, value, rank] = record;
      this.#unsaved = this.#unsaved.filter((old) =>
        value ? !(old[0] === key && old[1] && old[2] <= rank) : !old[0].startsWith(key),
      );
      this.#unsaved.push(record);
    }
    this.#save();
  }

  /**
   * @param {string} prefix
   * @returns {Promise<Stored[]>}
   */
  async read(prefix) {
    const unsaved = [...this.#unsaved];
    /** @type {Stored[]} */
    let stored = [];
    if (!this.#database) await this.#opening;
    try {
      const store = this.#database?.transaction(STORE).objectStore(STORE);
      if (store) stored = await settled(store.getAll(under(prefix)));
    } catch (error) {
      this.#fail(error);
    }
    /** @type {Map<string, Stored>} */
    const found = new Map();
    for (const record of [...stored, ...unsaved]) {
      const [key, value, rank] = record;
      if (!value) {
        for (const other of found.keys()) if (other.startsWith(key)) found.delete(other);
      } else if (key.startsWith(prefix) && rank >= (found.get(key)?.[2] ?? rank)) {
        found.set(key, record);
      }
    }
    return [...found.values()].sort((a, b) => (a[0] < b[0] ? -1 : 1));
  }

  async #open() {
    try {
      const request = indexedDB.open(this.#name, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE);
      const database = await settled(request);
      database.onclose = database.onversionchange = () => {
        database.close();
        this.#database = undefined;
      };
      this.#database = database;
      this.#save();
    } catch (error) {
      this.#fail(error);
    }
  }

  /** Each attempt holds all that is not known to be stored, so a failure cannot upset the order. */
  #save() {
    const records = new Set(this.#unsaved);
    if (!records.size) return;
    if (!this.#database) {
      this.#tryLater();
      return;
    }
    /** @type {IDBTransaction | undefined} */
    let transaction;
    try {
      transaction = this.#database.transaction(STORE, "readwrite");
      const store = transaction.objectStore(STORE);
      for (const record of records) {
        const [key, value, rank] = record;
        store.delete(value ? IDBKeyRange.bound([key], [key, rank]) : under(key));
        if (value) store.put(record, [key, rank]);
      }
      transaction.onabort = () => this.#fail(transaction?.error);
      transaction.oncomplete = () => {
        this.#unsaved = this.#unsaved.filter((record) => !records.has(record));
        if (this.#failing) this.#tell("Saving works again.");
        this.#failing = false;
      };
      transaction.commit();
    } catch (error) {
      transaction?.abort();
      this.#fail(error);
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    if (!this.#failing) this.#tell(full ? FULL : REFUSED);
    this.#failing = true;
    this.#tryLater();
  }

  #tryLater() {
    this.#retry ||= setTimeout(() => {
      this.#retry = 0;
      if (this.#database) this.#save();
      else this.#opening = this.#open();
    }, RETRY_MS);
  }
}

/** @param {string} prefix */
function under(prefix) {
  return IDBKeyRange.bound([prefix], [`${prefix}\uffff`]);
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
