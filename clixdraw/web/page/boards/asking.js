// Jobs about one board. Only a board that belongs to the served file's folder may read that folder.
// Any other may be a stranger's, or may mean another folder's file of the same name.

/** @import {Compare, Export, Review, Show} from "../requests.js" */
/** @import {Board} from "./store.js" */

import { ask } from "../server.js";
import { state } from "../state.js";
import { newBoard } from "./keeping.js";

/** @param {{path: string} | null} file */
function folderOf(file) {
  return file?.path.replace(/[^\\/]*$/, "");
}

/**
 * A board that the user begins or opens here.
 * @param {string} text
 * @param {Partial<Board>} [given]
 */
export function newBoardHere(text, given = {}) {
  return newBoard(text, { folder: folderOf(state.file), ...given });
}

/** @param {Board} board */
function isFromElsewhere(board) {
  if (!state.file) return false;
  const served = folderOf(state.file);
  return board.folder !== served && folderOf(board.file) !== served;
}

/**
 * @param {Board} board
 * @param {Compare | Export | Review | Show} job
 * @param {AbortSignal} [signal]
 */
export function askAbout(board, job, signal) {
  return ask(isFromElsewhere(board) ? { ...job, alone: true } : job, signal);
}
