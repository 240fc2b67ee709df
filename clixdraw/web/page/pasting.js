// Whatever is dropped or pasted. A text that cannot be read stays in a box, to be mended.

import { byId, h } from "./dom.js";
import { chooseFile } from "./file-inputs.js";
import { icon } from "./icons.js";
import { closeDialog, notifyOf, showDialog } from "./notices.js";
import { openBlob } from "./opening.js";
import { takesText } from "./typing.js";
import { button, messageOf } from "./widgets.js";

/** @typedef {{title: string, label: string, action: string}} Purpose */

/** @type {Purpose} */
const ANYTHING = {
  title: "Paste",
  label: "A forum post with a typed grid, a clixdraw link, or a board",
  action: "Open it",
};
/** @type {Purpose} */
const DIALS = {
  title: "Add figures from their dials",
  label: "Paste dials from HCRealms here, or open a file of dials or an OCTGN set",
  action: "Add",
};
const KEY = "clixdraw-pasted";
/** A longer text is no grid or dial that someone would mend by hand. */
const LONGEST_TO_MEND = 100_000;

let pasted = "";
try {
  pasted = sessionStorage.getItem(KEY) ?? "";
} catch {
  // Then it lasts only until a reload.
}

/** @param {string} text */
function setPasted(text) {
  pasted = text;
  try {
    sessionStorage.setItem(KEY, text);
  } catch {
    // As above.
  }
}

/**
 * A phone has no Ctrl+V, so there is a box to paste into.
 * @param {Purpose} [purpose]
 * @param {string} [failure]
 */
export function showPasteBox(purpose = ANYTHING, failure = "") {
  const { title, label, action } = purpose;
  const oninput = (/** @type {any} */ event) => setPasted(event.target.value);
  const props = { rows: 9, "aria-label": label, placeholder: label, spellcheck: "false" };
  const open = button(action, () => openText(pasted, purpose), { class: "is-primary" });
  showDialog(title, [
    h("textarea.paste", { ...props, value: pasted, oninput }),
    failure && h("p.failure", { role: "alert" }, failure),
    h("div.chips", {}, open, fileButton()),
  ]);
  byId("dialog").querySelector("textarea")?.focus();
}

export function showDialBox() {
  showPasteBox(DIALS);
}

export function fileButton() {
  return button([icon("open"), "Open a file…"], async () => openFile(await chooseFile()));
}

/** @param {Blob} file */
function openFile(file) {
  closeDialog();
  return openBlob(file).catch(notifyOf);
}

/**
 * @param {string} text
 * @param {Purpose} purpose
 */
async function openText(text, purpose) {
  if (!text.trim()) return;
  try {
    await openBlob(new Blob([text]));
    if (text === pasted) setPasted("");
  } catch (error) {
    if (text.length > LONGEST_TO_MEND && text !== pasted) return notifyOf(error);
    setPasted(text);
    showPasteBox(purpose, messageOf(error));
  }
}

/**
 * @param {Event} event
 * @param {DataTransfer | null} transfer
 */
function receive(event, transfer) {
  const file = transfer?.files[0];
  if (takesText(event.target) && !file) return;
  event.preventDefault();
  if (file) openFile(file);
  else openText(transfer?.getData("text") ?? "", ANYTHING);
}

export function listenForFiles() {
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
}
