// The board that is open. Each change to it is stored at once, and until the user deletes it.

/** @import {Step} from "../history.js" */
/** @import {View} from "../types.js" */
/** @import {Board, Cover, OnDisk} from "./store.js" */

import { recentSteps, restoreSteps } from "../history.js";
import { notify } from "../notices.js";
import { state, update } from "../state.js";
import { noteInAddress } from "./address.js";
import * as store from "./store.js";

export const FORMAT = 2;

const visit = newId();
let board = newBoard("");
/** @type {Map<string, Board>} Those that are on their way to the store, or that it refused. */
const unstored = new Map();
/** @type {Map<string, Board>} Those that were only looked at, for the browser's Back button. */
const unchanged = new Map();
/** @type {Promise<unknown>} */
let writing = Promise.resolve();

function newId() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

/**
 * @param {string} text
 * @param {Partial<Board>} [given]
 * @returns {Board}
 */
export function newBoard(text, given = {}) {
  /** @type {Step[]} */
  const steps = [{ text, edits: [], panel: 0 }];
  const unkept = { time: 0, writer: visit, follows: 0 };
  return { id: newId(), title: "A board", format: FORMAT, steps, file: null, ...unkept, ...given };
}

export function openBoard() {
  return board;
}

/** @param {Board} other */
export function setBoard(other) {
  board = { ...other, follows: unstored.has(other.id) ? other.follows : other.time };
  if (!board.time) unchanged.set(board.id, board);
  restoreSteps(other.steps);
}

/** Stores a change that the user has made. */
export function keep() {
  const time = Math.max(Date.now(), board.time + 1);
  board = { ...board, steps: recentSteps(), time, writer: visit };
  unchanged.delete(board.id);
  keepBoard(board);
}

/**
 * Stores what the engine made of the last changes. Just looking at a board changes nothing.
 * @param {string} title
 * @param {boolean} hasChanged
 */
export function keepAnswer(title, hasChanged) {
  const isNews = hasChanged || title !== board.title;
  board = { ...board, title };
  if (isNews && board.time && (hasChanged || board.writer === visit)) keep();
}

/** @param {OnDisk | null} file */
export function keepFile(file) {
  board = { ...board, file };
  if (board.time) keep();
}

/** @param {Board} kept */
export function keepBoard(kept) {
  unstored.set(kept.id, kept);
  writing = writing.then(writeAll);
  return writing;
}

async function writeAll() {
  try {
    for (const each of unstored.values()) {
      const isWritten = await store.write(each);
      if (!isWritten) partFromOtherTab(each.id);
      else if (unstored.get(each.id) === each) unstored.delete(each.id);
    }
    if (state.isUnkept) update({ isUnkept: false });
  } catch {
    update({ isUnkept: true });
  }
}

/**
 * Neither version may replace the other, so this one becomes a board of its own.
 * @param {string} id
 */
function partFromOtherTab(id) {
  const copy = { .../** @type {Board} */ (unstored.get(id)), id: newId() };
  unstored.delete(id);
  unstored.set(copy.id, copy);
  if (board.id !== id) return;
  board = { ...board, id: copy.id };
  noteInAddress(copy.id);
  notify("another tab has changed this board too. Both versions are under Your boards");
}

export function unstoredBoards() {
  return [...unstored.values()];
}

/** Settles once every write so far has succeeded or failed. */
export function written() {
  return writing;
}

/** @param {string} id */
export async function findBoard(id) {
  await writing;
  return unstored.get(id) ?? (await store.read(id).catch(() => undefined)) ?? unchanged.get(id);
}

/** @returns {Promise<Cover[]>} The newest first. */
export async function allCovers() {
  await writing;
  const stored = await store.readCovers().catch(() => []);
  const others = stored.filter(({ id }) => !unstored.has(id));
  return [...unstoredBoards().map(store.coverOf), ...others].sort((a, b) => b.time - a.time);
}

/**
 * @param {string} id
 * @param {View} view
 */
export async function keepCover(id, view) {
  await writing;
  // A board does well enough without its picture.
  await store.writeCover(id, { title: titleOf(view), stage: view.stage }).catch(() => {});
}

/** @param {string} id */
export async function forget(id) {
  await writing;
  unstored.delete(id);
  await store.remove(id);
  await keepAgain();
}

/** Tries again what the store refused. */
export function keepAgain() {
  writing = writing.then(writeAll);
  return writing;
}

/** @param {View} view */
export function titleOf({ board: keys, ruling, figures }) {
  const names = figures.slice(0, 3).map(({ name }) => name);
  return String(keys.title || ruling?.question || names.join(", ") || "An empty board");
}
