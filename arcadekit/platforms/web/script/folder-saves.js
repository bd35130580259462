// Brings over the saves that are stored under a folder's name, as arcadekit 1.1 stored them all.
import { COPIED, putRecord, RECORDS, resultOf, writeTogether } from "./indexeddb.js";

/**
 * Copy another database's records into `database`, by rank, and leave the other as it is.
 * A record is copied again only if it has changed, so what the player deletes does not come back.
 * @param {string} name
 * @param {IDBDatabase} database
 */
export async function copyRecords(name, database) {
  const records = await recordsIn(name);
  if (!records.length) return;
  const checksums = records.map(checksumOf);
  const known = await resultOf(database.transaction(COPIED).objectStore(COPIED).get(name));
  const copied = new Set(known);
  const fresh = records.filter((_, index) => !copied.has(checksums[index]));
  if (!fresh.length) return;
  await writeTogether(database, [RECORDS, COPIED], (transaction) => {
    for (const record of fresh) putRecord(transaction.objectStore(RECORDS), record);
    transaction.objectStore(COPIED).put(checksums, name);
  });
}

/**
 * @param {string} name
 * @returns {Promise<Stored[]>}
 */
async function recordsIn(name) {
  const request = indexedDB.open(name);
  let exists = true;
  request.onupgradeneeded = () => {
    // Opening a database makes it, unless that is undone here.
    exists = false;
    request.transaction?.abort();
  };
  try {
    const database = await resultOf(request);
    const records = await resultOf(database.transaction(RECORDS).objectStore(RECORDS).getAll());
    database.close();
    return records;
  } catch (error) {
    if (exists) throw error;
    return [];
  }
}

/**
 * The key and rank, with the FNV-1a hash of the value.
 * @param {Stored} record
 */
function checksumOf([key, value, rank]) {
  let hash = 0x811c9dc5;
  for (const byte of value ?? []) hash = Math.imul(hash ^ byte, 0x01000193);
  return `${key} ${rank} ${hash}`;
}
