// The board's text. A copy of it lies under the text box, to number its lines and mark its faults.

import { byId, h, patch } from "./dom.js";
import { endTyping, outstanding } from "./history.js";
import { mention, notify } from "./notices.js";
import { state, update } from "./state.js";
import { typeText } from "./sync.js";

const LONGEST_TEXT = 1 << 20;

const box = /** @type {HTMLTextAreaElement} */ (byId("text"));
let drawn = "";

export function renderText() {
  if (state.tab !== "text") return;
  const { text, edits } = outstanding();
  // Until the engine has made them, the text lacks those edits, and typing would wipe them out.
  box.readOnly = edits.length > 0;
  if (box.value !== text) box.value = text;
  const kinds = new Map(state.faults.map((fault) => [fault.line, fault.kind]));
  const wanted = `${[...kinds]} ${text}`;
  if (wanted === drawn) return;
  drawn = wanted;
  const lines = text
    .split("\n")
    .map((line, n) => h("div", { "data-kind": kinds.get(n + 1) }, line));
  byId("lines").replaceChildren();
  patch(byId("lines"), lines);
}

/**
 * @param {number} line
 * @param {number} column
 */
export function showInText(line, column) {
  update({ tab: "text" });
  queueMicrotask(() => {
    const lines = box.value.split("\n");
    const before = lines.slice(0, line - 1).reduce((length, each) => length + each.length + 1, 0);
    const characters = [...(lines[line - 1] ?? "")];
    const start = before + characters.slice(0, column - 1).join("").length;
    const word = box.value.slice(start).match(/^(?:"[^"\n]*"|[^\s,]{0,40})/)?.[0] ?? "";
    box.focus({ preventScroll: true });
    box.setSelectionRange(start, start + word.length);
    byId("lines").children[line - 1]?.scrollIntoView({ block: "center" });
  });
}

export function listenToText() {
  box.addEventListener("blur", endTyping);
  const explain = () => {
    if (box.readOnly && state.trouble)
      mention("you can type once your last changes are in the text");
  };
  box.addEventListener("keydown", explain);
  box.addEventListener("click", explain); // A phone shows no keyboard for a box that is read-only.
  box.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    const kept = box.value.length - (box.selectionEnd - box.selectionStart);
    if (kept + pasted.length <= LONGEST_TEXT) return;
    event.preventDefault();
    notify("that is too long to paste: a board may hold 1 MiB. Nothing was changed");
  });
  box.addEventListener("input", (event) => {
    const isPaste = event instanceof InputEvent && event.inputType === "insertFromPaste";
    if (isPaste) endTyping();
    typeText(box.value);
  });
}
