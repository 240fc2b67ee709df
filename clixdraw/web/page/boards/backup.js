// A file of boards, which this page writes and opens with no help from the engine.

/** @import {Board} from "./store.js" */

import { download } from "../downloads.js";
import { outstanding } from "../history.js";
import { allCovers, findBoard, keepBoard, newBoard } from "./keeping.js";

const MARK = "clixdraw-boards";

/** @returns {Promise<Board[]>} */
async function allBoards() {
  const covers = await allCovers();
  const boards = await Promise.all(covers.map(({ id }) => findBoard(id)));
  return boards.flatMap((board, n) => (board ? { ...board, title: covers[n]?.title ?? "" } : []));
}

/**
 * @param {Board[]} boards
 * @param {string} name
 */
export function downloadBoards(boards, name) {
  // Neither the steps that were undone nor the paths on this computer go into the file.
  const kept = boards.map(({ title, time, format, steps }) => ({
    title,
    time,
    format,
    ...outstanding(steps),
  }));
  const text = JSON.stringify({ [MARK]: kept }, null, 1);
  download(new Blob([text], { type: "application/json" }), name);
}

export async function downloadAllBoards() {
  const day = new Date().toISOString().slice(0, 10);
  downloadBoards(await allBoards(), `clixdraw-boards-${day}.json`);
}

/** @param {Blob} blob */
export async function isBackup(blob) {
  return new RegExp(`^\\s*\\{\\s*"${MARK}"`).test(await blob.slice(0, 100).text());
}

/**
 * Adds the file's boards to the user's, but for those that are there already.
 * @param {Blob} blob
 * @returns {Promise<number>} How many were added.
 */
export async function restoreBoards(blob) {
  const boards = boardsIn(await blob.text());
  const contentOf = (/** @type {Board} */ { steps }) => JSON.stringify(outstanding(steps));
  const present = new Set((await allBoards()).map(contentOf));
  const fresh = boards.filter((board) => !present.has(contentOf(board)));
  await Promise.all(fresh.map(keepBoard));
  return fresh.length;
}

/** @param {string} file */
function boardsIn(file) {
  try {
    return Array.from(JSON.parse(file)[MARK], ({ title, time, format, text, edits }) => {
      if (typeof text !== "string") throw new TypeError();
      const board = newBoard(text, { title: String(title), time: Number(time) || 1, format });
      if (edits.length) board.steps.push({ edits: [...edits], panel: 0 });
      return board;
    });
  } catch {
    throw new Error("this file of boards is damaged, so none was added. Try another copy of it");
  }
}
