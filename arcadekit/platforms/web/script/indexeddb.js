// How records lie in IndexedDB.
//
// A record is filed under [key, rank], and a read takes each key's highest rank. So a write needs
// no read first, and is complete even if the page is closed straight after it.

export const RECORDS = "records";
/** For each database of a folder, checksums of the records that have been copied from it. */
export const COPIED = "copied";

/**
 * Opens a database, and makes it if there is none.
 * @param {string} name
 */
export function openDatabase(name) {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore(RECORDS);
    request.result.createObjectStore(COPIED);
  };
  return resultOf(request);
}

/**
 * @param {IDBObjectStore} store
 * @param {Stored} record
 */
export function putRecord(store, record) {
  const [key, value, rank] = record;
  if (value) {
    store.delete(IDBKeyRange.bound([key], [key, rank]));
    store.put(record, [key, rank]);
  } else {
    store.delete(keysUnder(key));
  }
}

/** @param {string} prefix */
export function keysUnder(prefix) {
  return IDBKeyRange.bound([prefix], [`${prefix}\uffff`]);
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Store all that `write` writes, or none of it. The writing starts before this returns.
 * @param {IDBDatabase} database
 * @param {string[]} stores
 * @param {(transaction: IDBTransaction) => void} write
 */
export function writeTogether(database, stores, write) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(stores, "readwrite");
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    try {
      write(transaction);
      transaction.commit();
    } catch (error) {
      reject(error);
      transaction.abort();
    }
  });
}
