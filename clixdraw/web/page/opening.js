// Opens another board: a new one, a kept one, a link, or whatever is dropped or pasted.

/** @import {Job} from "./requests.js" */

import { addCards } from "./adding-figures.js";
import { addToHistory } from "./boards/address.js";
import { newBoardHere } from "./boards/asking.js";
import { isBackup, restoreBoards } from "./boards/backup.js";
import { migrated } from "./boards/drafts.js";
import { findBoard, keep, openBoard } from "./boards/keeping.js";
import { closeDialog, mention, notifyOf, notifyOfAll } from "./notices.js";
import { ask } from "./server.js";
import { leavePictureTab, state, update } from "./state.js";
import { showBoard } from "./sync.js";

/**
 * The board on the page stays open unless the new one can be read. Dials are added to it.
 * @param {Job} job
 */
async function openOrThrow(job) {
  // On a static site, the engine may still be loading.
  update({ isOpening: true });
  const { text, cards, warnings } = await ask(job).finally(() => update({ isOpening: false }));
  closeDialog();
  if (cards) {
    addCards(cards, warnings);
    return;
  }
  const wasKept = openBoard().time > 0;
  leavePictureTab();
  goTo(newBoardHere(text));
  // An example can be had again. What was pasted may be the only copy.
  if (job.job === "open") keep();
  if (warnings.length) notifyOfAll("Board opened", warnings);
  else if (wasKept)
    mention("your last board is under Your boards", ["Go back", () => history.back()]);
}

/** @param {Job} job */
export async function open(job) {
  closeDialog();
  await openOrThrow(job).catch(notifyOf);
}

/** @param {import("./boards/store.js").Board} board */
function goTo(board) {
  addToHistory(board.id);
  return showBoard(board);
}

export async function startAfresh() {
  goTo(newBoardHere((await ask({ job: "start" })).text));
}

/** @param {string} id */
export async function openKept(id) {
  closeDialog();
  try {
    const board = await findBoard(id);
    if (!board) throw new Error("that board has been deleted in another tab");
    leavePictureTab();
    await goTo(await migrated(board));
  } catch (error) {
    notifyOf(error);
  }
}

/**
 * Throws an error that has the words for the user.
 * @param {Blob} blob
 */
export async function openBlob(blob) {
  const holdsBoards = await isBackup(blob).catch(() => {
    throw new Error("that cannot be read. Drop a file, and not a folder");
  });
  if (holdsBoards) {
    const added = await restoreBoards(blob);
    const news = added === 1 ? "1 board was added to" : `${added} boards were added to`;
    closeDialog();
    mention(`${added ? news : "those boards are all under"} Your boards`);
  } else if (blob.size > state.largestFile) {
    const mebibytes = state.largestFile / 2 ** 20;
    throw new Error(
      `that is too large to open: the limit is ${mebibytes} MiB. Nothing was changed`,
    );
  } else {
    await openOrThrow({ job: "open", data: await inBase64(blob), game: gameOnShow() });
  }
}

function gameOnShow() {
  return state.isUnreadable ? null : state.view?.game;
}

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function inBase64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*,/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}
