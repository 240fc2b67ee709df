// The browser's database of boards. A board's cover is stored apart, so that listing them is quick.

/** @import {Step} from "../history.js" */
/** @import {Drawing} from "../types.js" */

/**
 * @typedef {object} Board
 * @property {string} id
 * @property {string} title
 * @property {number} [format] Of its texts. One that 0.2.0 kept has none until it is opened.
 * @property {Step[]} steps
 * @property {OnDisk | null} file
 * @property {string} [folder] Where the files that it names are, if it was begun beside a file.
 * @property {number} time When it was last changed. It is 0 for one that has never been kept.
 * @property {string} writer The visit that changed it then.
 * @property {number} follows Its time when that visit opened it.
 */

/** @typedef {{path: string, version: string, text: string}} OnDisk A file, when last read. */
/** @typedef {{id: string, title: string, time: number, path?: string, stage?: Drawing}} Cover */

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function connect() {
  const request = indexedDB.open("clixdraw", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("boards", { keyPath: "id" });
    request.result.createObjectStore("covers", { keyPath: "id" });
  };
  return result(request);
}

/**
 * Settles once all that `work` did is stored, or none of it is.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(boards: IDBObjectStore, covers: IDBObjectStore) => Promise<T>} work
 */
async function transact(mode, work) {
  try {
    connection ??= connect();
    const transaction = (await connection).transaction(["boards", "covers"], mode);
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const working = work(transaction.objectStore("boards"), transaction.objectStore("covers"));
    return (await Promise.all([working, done]))[0];
  } catch (error) {
    connection = null; // A phone closes it while the page is in the background.
    throw error;
  }
}

/**
 * @param {string} id
 * @returns {Promise<Board | undefined>}
 */
export function read(id) {
  return transact("readonly", (boards) => result(boards.get(id)));
}

/** @returns {Promise<Cover[]>} */
export function readCovers() {
  return transact("readonly", (_, covers) => result(covers.getAll()));
}

/**
 * @param {Board} board
 * @returns {Cover}
 */
export function coverOf({ id, title, time, file }) {
  return { id, title, time, path: file?.path };
}

/**
 * @param {Board} board
 * @returns {Promise<boolean>} False, with nothing written, if another tab has changed it meanwhile.
 */
export function write(board) {
  return transact("readwrite", async (boards, covers) => {
    /** @type {Board | undefined} */
    const old = await result(boards.get(board.id));
    if (old && old.writer !== board.writer && old.time !== board.follows) return false;
    if (old && old.time > board.time && old.writer === board.writer) return true;
    const cover = await result(covers.get(board.id));
    boards.put(board);
    covers.put({ ...cover, ...coverOf(board) });
    return true;
  });
}

/**
 * @param {string} id
 * @param {{title: string, stage: Drawing}} looks
 */
export function writeCover(id, looks) {
  return transact("readwrite", async (_, covers) => {
    const cover = await result(covers.get(id));
    if (cover) covers.put({ ...cover, ...looks });
  });
}

/** @param {string} id */
export function remove(id) {
  return transact("readwrite", async (boards, covers) => {
    boards.delete(id);
    covers.delete(id);
  });
}
