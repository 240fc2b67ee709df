// Boards in localStorage, which are moved to the store as the page starts. 0.2.0 kept its drafts
// there. So does a page that closes before the store has answered, since localStorage never waits.

/** @import {Board} from "./store.js" */

import { outstanding } from "../history.js";
import { ask } from "../server.js";
import { FORMAT, keepBoard, newBoard, unstoredBoards, written } from "./keeping.js";

const PREFIX = "clixdraw-draft-";

/** @returns {[string, Partial<Board> & Pick<Board, "steps">][]} By key, the newest first. */
function drafts() {
  const found = [];
  for (const key of Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) {
    try {
      const draft = JSON.parse(localStorage.getItem(key) ?? "");
      if (draft.steps.length) found.push(/** @type {[string, Board]} */ ([key, draft]));
    } catch {
      // It is no draft of ours, and is left alone.
    }
  }
  return found.sort(([, a], [, b]) => b.time - a.time);
}

export async function bringDraftsOver() {
  const seen = new Set();
  try {
    for (const [key, draft] of drafts()) {
      const board = newBoard("", { id: key, format: undefined, ...draft });
      // 0.2.0 made a draft for every tab, even one that only showed another's work.
      const content = JSON.stringify([draft.id, board.file?.path, board.steps]);
      if (!seen.has(content)) await keepBoard(board);
      seen.add(content);
      if (!unstoredBoards().length) localStorage.removeItem(key);
    }
  } catch {
    // A browser that forbids localStorage has no drafts.
  }
}

/** For a page that may be about to close. */
export function leaveDrafts() {
  for (const board of unstoredBoards()) {
    const key = PREFIX + board.id;
    try {
      localStorage.setItem(key, JSON.stringify(board));
      written().then(() => unstoredBoards().length || localStorage.removeItem(key));
    } catch {
      // The store itself may yet succeed. If it has failed, the user has been told.
    }
  }
}

/**
 * A board of an earlier release, with texts that still mean what they did there.
 * @param {Board} board
 * @returns {Promise<Board>}
 */
export async function migrated(board) {
  if (board.format) return board;
  const old = board.steps.map(({ text }) => text ?? "");
  const { texts } = await ask({ job: "migrate", texts: old });
  const steps = board.steps.map((step, i) => (step.text ? { ...step, text: texts[i] } : step));
  let { file } = board;
  // If all was saved, the file itself is what counts. A version of "" has it read again.
  if (file && file.text === outstanding(board.steps).text && !outstanding(steps).edits.length) {
    file = { ...file, text: outstanding(steps).text, version: "" };
  }
  return { ...board, format: FORMAT, steps, file };
}
