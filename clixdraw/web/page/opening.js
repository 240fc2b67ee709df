// Opens another board: a new one, an example, a link, or whatever is dropped or pasted.

/** @import {Job} from "./requests.js" */

import { addCards } from "./adding.js";
import { canUndo } from "./history.js";
import { closeDialog, mention, notify, notifyOf } from "./notices.js";
import { ask } from "./server.js";
import { state, update } from "./state.js";
import { replaceText, undoOrRedo } from "./sync.js";
import { sentence } from "./widgets.js";

/**
 * The board on the page stays as it is unless the new one can be read. Dials are added to it.
 * @param {Job} job
 * @returns {Promise<boolean>} Whether it was opened.
 */
export async function open(job) {
  closeDialog();
  try {
    const { text, cards, warnings } = await ask(job);
    if (cards) {
      addCards(cards, warnings);
      return true;
    }
    update({ tab: state.tab === "picture" ? "board" : state.tab, tool: "ask", notice: null });
    replaceText(text);
    if (warnings.length) notify(warnings.map(sentence).join(" "));
    else if (canUndo()) mention("Board opened", ["Undo", () => undoOrRedo(-1)]);
    return true;
  } catch (error) {
    notifyOf(error);
    return false;
  }
}

/** @param {Blob} blob */
export async function openBlob(blob) {
  if (blob.size > state.largestFile) {
    closeDialog();
    const mebibytes = state.largestFile / 2 ** 20;
    notify(`that is too large to open: the limit is ${mebibytes} MiB. Nothing was changed`);
    return false;
  }
  try {
    return await open({ job: "open", data: await inBase64(blob), game: state.view?.game });
  } catch {
    notify("that cannot be read. Drop a file, and not a folder");
    return false;
  }
}

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function inBase64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*,/, ""));
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });
}

/** @param {DataTransfer | null} transfer */
function openTransfer(transfer) {
  const text = transfer?.getData("text");
  const blob = transfer?.files[0] ?? (text?.trim() ? new Blob([text]) : null);
  if (blob) openBlob(blob);
}

/** @param {EventTarget | null} target */
export function takesText(target) {
  return target instanceof Element && target.matches("textarea, input:not([type=checkbox])");
}

export function listenForFiles() {
  addEventListener("paste", (event) => {
    if (takesText(event.target) && !event.clipboardData?.files.length) return;
    event.preventDefault();
    openTransfer(event.clipboardData);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (takesText(event.target) && !event.dataTransfer?.files.length) return;
    event.preventDefault();
    openTransfer(event.dataTransfer);
  });
  addEventListener("hashchange", (event) => {
    const code = new URL(event.newURL).hash.slice(1);
    if (code) open({ job: "open", code });
  });
}
