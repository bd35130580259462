// The Storage of cabinet/storage.py, in IndexedDB.
import { copyRecords } from "./folder-saves.js";
import {
  keysUnder,
  openDatabase,
  putRecord,
  RECORDS,
  resultOf,
  writeTogether,
} from "./indexeddb.js";

const RETRY_MS = 5000;

export class Storage {
  #name;
  #tell;
  #findOlder;
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Promise<IDBDatabase> | undefined} The attempt to open it that is under way. */
  #opening;
  /** @type {Stored[]} Records that are not yet known to be stored, oldest first. */
  #unsaved = [];
  #isFailing = false;
  #retryTimer = 0;

  /**
   * @param {string} name
   * @param {(notice: string) => void} tell
   * @param {() => Promise<string[]>} findOlder Names the databases whose records are brought over.
   */
  constructor(name, tell, findOlder = async () => []) {
    this.#name = name;
    this.#tell = tell;
    this.#findOlder = findOlder;
    this.#open().catch((error) => this.#fail(error));
  }

  /** @param {Stored[]} records */
  write(records) {
    for (const record of records) {
      this.#unsaved = this.#unsaved.filter((earlier) => !replaces(record, earlier));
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
    try {
      stored = await this.#withDatabase((database) =>
        resultOf(database.transaction(RECORDS).objectStore(RECORDS).getAll(keysUnder(prefix))),
      );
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

  /** Each attempt writes all the unsaved records, so a failed one cannot upset their order. */
  async #save() {
    if (!this.#unsaved.length) return;
    try {
      await this.#withDatabase(async (database) => {
        const records = new Set(this.#unsaved);
        await writeTogether(database, [RECORDS], (transaction) => {
          for (const record of records) putRecord(transaction.objectStore(RECORDS), record);
        });
        this.#unsaved = this.#unsaved.filter((record) => !records.has(record));
      });
    } catch (error) {
      this.#fail(error);
      return;
    }
    if (this.#isFailing) this.#tell("Saving works again.");
    this.#isFailing = false;
  }

  /**
   * On iOS a connection can die while another app is in front, with no event to say so (WebKit
   * bugs 197050 and 277615). So work that fails is tried once more, on a new connection.
   * @template T
   * @param {(database: IDBDatabase) => Promise<T>} work
   */
  async #withDatabase(work) {
    // With an open connection nothing is awaited first, so a closing page still starts its write.
    const database = this.#database ?? (await this.#open());
    try {
      return await work(database);
    } catch (error) {
      if (isFull(error)) throw error;
      this.#disconnect(database);
      return work(this.#database ?? (await this.#open()));
    }
  }

  #open() {
    this.#opening ??= this.#connect().finally(() => {
      this.#opening = undefined;
    });
    return this.#opening;
  }

  async #connect() {
    const database = await openDatabase(this.#name);
    database.onclose = database.onversionchange = () => this.#disconnect(database);
    // What cannot be brought over now is still there at the next visit.
    for (const older of await this.#findOlder().catch(() => [])) {
      await copyRecords(older, database).catch(console.warn);
    }
    this.#database = database;
    return database;
  }

  /** @param {IDBDatabase} database */
  #disconnect(database) {
    database.close();
    if (this.#database === database) this.#database = undefined;
  }

  /** @param {unknown} error */
  #fail(error) {
    if (!this.#isFailing && isFull(error)) {
      this.#tell("The browser's storage is full, so new scores last only for this visit.");
    } else if (!this.#isFailing) {
      this.#tell("This browser refuses to store anything, so scores last only for this visit.");
    }
    this.#isFailing = true;
    this.#retryTimer ||= setTimeout(() => {
      this.#retryTimer = 0;
      this.#save();
    }, RETRY_MS);
  }
}

/**
 * Whether writing `record` makes it needless to write `earlier`.
 * @param {Stored} record
 * @param {Stored} earlier
 */
function replaces([key, value, rank], [earlierKey, earlierValue, earlierRank]) {
  if (!value) return earlierKey.startsWith(key);
  return Boolean(earlierValue) && earlierKey === key && earlierRank <= rank;
}

/** @param {unknown} error */
function isFull(error) {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}
