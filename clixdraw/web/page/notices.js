// The one message at the top of the page, and the one dialog.

/** @import {Child} from "./types.js" */
/** @import {Notice} from "./state.js" */

import { byId, h, patch } from "./dom.js";
import { state, update } from "./state.js";
import { button, iconButton, messageOf, sentence } from "./widgets.js";

const BRIEF_MS = 4000;
const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));

/**
 * A message that stays until it is dismissed, replaced or outdated.
 * @param {string} message
 * @param {Notice["action"]} [action]
 */
export function notify(message, action) {
  update({ notice: { message: sentence(message), action, isLasting: true, time: Date.now() } });
}

/**
 * A message that goes by itself.
 * @param {string} message
 * @param {Notice["action"]} [action]
 */
export function mention(message, action) {
  const notice = { message: sentence(message), action };
  update({ notice });
  setTimeout(() => state.notice === notice && update({ notice: null }), BRIEF_MS);
}

/**
 * More than one warning would cover a phone's board, so they wait behind a button.
 * @param {string} news
 * @param {string[]} warnings
 */
export function notifyOfAll(news, warnings) {
  const title = `${warnings.length} things to check`;
  const items = () => warnings.map((warning) => h("li", {}, sentence(warning)));
  const show = () => showDialog(title, [h("ul.warnings", {}, items())]);
  if (warnings.length > 1) notify(`${news}, with ${title}`, ["Show them", show]);
  else notify([news, ...warnings].map(sentence).join(" "));
}

/** After a change, a notice's Undo would undo another, and one that has been read is stale. */
export function dropOldNotice() {
  const { action, time = Infinity } = state.notice ?? {};
  if (action || Date.now() - time > BRIEF_MS) update({ notice: null });
}

/** @param {unknown} error */
export function notifyOf(error) {
  notify(messageOf(error));
}

/**
 * Tells a screen reader.
 * @param {string} words
 */
export function speak(words) {
  if (byId("spoken").textContent !== words) byId("spoken").textContent = words;
}

/** @param {Notice | null} standing What is shown when nothing else is. */
export function renderNotice(standing) {
  const notice = state.notice ?? standing;
  const dismiss = () => update({ notice: null });
  const [label, act] = notice?.action ?? [];
  const action = () => {
    dismiss();
    act?.();
  };
  const card = h(
    "div.notice",
    { class: notice === standing || notice?.isLasting ? "is-lasting" : null },
    h("p", {}, notice?.message),
    label && button(label, action),
    notice?.isLasting && iconButton("close", "Dismiss", dismiss),
  );
  patch(byId("notice"), [notice && card]);
}

/**
 * Opens the dialog or, if it is open, changes what it holds.
 * @param {string} title
 * @param {Child[]} children
 */
export function showDialog(title, children) {
  const heading = h("h2", { id: "dialog-title" }, title);
  const top = h("div.dialog-top", {}, heading, iconButton("close", "Close", closeDialog));
  patch(dialog, [top, h("div.dialog-body", { key: title }, children)]);
  if (!dialog.open) dialog.showModal();
}

export function closeDialog() {
  dialog.close();
}

/** @param {string} [title] */
export function isDialogOpen(title) {
  return dialog.open && (!title || byId("dialog-title").textContent === title);
}

dialog.addEventListener("click", (event) => event.target === dialog && closeDialog());
