// The bar across the top.

import { byId, h, patch } from "./dom.js";
import { fileOnDisk, hasUnsavedChanges, save } from "./file.js";
import { showGallery } from "./gallery.js";
import { canRedo, canUndo } from "./history.js";
import { icon } from "./icons.js";
import { showShortcuts } from "./shortcuts.js";
import { state, update } from "./state.js";
import { undoOrRedo } from "./sync.js";
import { button, capital, chip, iconButton } from "./widgets.js";

const TABS = /** @type {const} */ (["board", "picture", "text"]);

export function renderBar() {
  const tabs = TABS.map((tab) => chip(capital(tab), state.tab === tab, () => update({ tab })));
  const starting = { class: "is-quiet", "aria-label": "New or open" };
  patch(byId("bar"), [
    h(
      "div.bar-start",
      {},
      button([icon("open"), h("span", {}, "New or open")], showGallery, starting),
    ),
    h("nav.segments", { "aria-label": "Views" }, tabs),
    h(
      "div.bar-end",
      {},
      iconButton("undo", "Undo", () => undoOrRedo(-1), { disabled: !canUndo() }),
      iconButton("redo", "Redo", () => undoOrRedo(1), { disabled: !canRedo() }),
      iconButton("keys", "Keyboard shortcuts", showShortcuts, { class: "on-desktop" }),
      state.file && saveButton(state.file.name),
    ),
  ]);
}

/** @param {string} name */
function saveButton(name) {
  const isDue = Boolean(fileOnDisk()) && hasUnsavedChanges();
  let words = isDue ? `Save ${name}` : `${name} is saved`;
  if (!fileOnDisk()) words = `Save as ${name}…`;
  const props = { class: isDue ? "is-primary" : "is-quiet", "aria-label": words, title: words };
  return button([icon("save"), h("span.file-name", {}, words)], save, props);
}
