// Which database holds a page's saves.
//
// itch.io serves every game from one origin, and each upload from a new folder. So a database is
// named by the game's id wherever the maker has written one.

const FOLDER_DATABASE = /^arcadekit \/\S* (.*)$/s;

/** @param {Release} release */
export function databaseName({ id, savesBy }) {
  if (savesBy === "folder") return thisFoldersDatabase(id);
  // Inside a database each game has its own keys, so pickers with different games can share one.
  return savesBy === "picker" ? "arcadekit picker" : `arcadekit game ${id}`;
}

/**
 * The databases that this game has had in any folder, before it was stored by its id.
 * They are in the order of the folders' numbers, with this page's own folder last.
 * @param {Release} release
 */
export async function folderDatabases({ id, savesBy }) {
  // An id that only comes from a class's name may well be another maker's too.
  if (savesBy === "folder") return [];
  const own = thisFoldersDatabase(id);
  // Firefox before 126 cannot list databases, so there only this folder's is found.
  const all = (await indexedDB.databases?.()) ?? [];
  const others = all
    .map(({ name }) => name ?? "")
    .filter((name) => name !== own && FOLDER_DATABASE.exec(name)?.[1] === id)
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  return [...others, own];
}

/** @param {string} id */
function thisFoldersDatabase(id) {
  return `arcadekit ${new URL(".", location.href).pathname} ${id}`;
}
