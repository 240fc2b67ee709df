// The bar across the top.

import { byId, h, patch } from "./dom.js";
import { hasUnsavedChanges, save } from "./file.js";
import { showGallery } from "./gallery.js";
import { canRedo, canUndo } from "./history.js";
import { icon } from "./icons.js";
import { fileOnDisk } from "./keeping.js";
import { showShortcuts } from "./shortcuts.js";
import { state, update } from "./state.js";
import { undoOrRedo } from "./sync.js";
import { button, capital, chip, iconButton } from "./widgets.js";

const TABS = /** @type {const} */ (["board", "picture", "text"]);

export function renderBar() {
  const tabs = TABS.map((tab) => chip(capital(tab), state.tab === tab, () => update({ tab })));
  const isUnsaved = hasUnsavedChanges();
  const saving = {
    class: isUnsaved ? "is-primary" : "is-quiet",
    "aria-label": isUnsaved ? "Save" : "Saved",
  };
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
      fileOnDisk() &&
        button([icon("save"), h("span", {}, saving["aria-label"])], () => save(), saving),
    ),
  ]);
}
