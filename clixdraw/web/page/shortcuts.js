// Keyboard shortcuts, and the dialog that lists them.

import { byId, h } from "./dom.js";
import { save } from "./file.js";
import { showGallery } from "./gallery.js";
import { isDialogOpen, showDialog } from "./notices.js";
import { currentScene } from "./scene.js";
import { cancelDrag } from "./stage/gestures.js";
import { fit, zoomIn, zoomOut } from "./stage/viewport.js";
import { state, update } from "./state.js";
import { showPanel, undoOrRedo } from "./sync.js";
import { removeSelected, turnSelected } from "./tools/common.js";
import { chooseTool, TOOLS } from "./tools/index.js";
import { takesText } from "./typing.js";

/** @typedef {{keys: string[], words: string, act: () => unknown}} Shortcut */

/** @returns {Shortcut[]} */
function shortcuts() {
  const scene = currentScene();
  const last = (scene?.view.panels.length ?? 1) - 1;
  // A key never changes a figure that is not seen to be selected.
  const isShown = scene && state.tab !== "picture" && ["ask", "figures"].includes(state.tool);
  return [
    ...TOOLS.map((tool) => ({
      keys: [tool.key],
      words: `${tool.label} tool`,
      act: () => chooseTool(tool),
    })),
    { keys: ["B"], words: "Go to the board", act: goToBoard },
    { keys: ["P"], words: "Show the picture", act: () => update({ tab: "picture" }) },
    { keys: ["J"], words: "Show the text", act: () => update({ tab: "text" }) },
    { keys: ["N"], words: "New or open", act: showGallery },
    { keys: ["R"], words: "Turn the selected figure", act: () => isShown && turnSelected(scene) },
    {
      keys: ["Delete", "Backspace"],
      words: "Remove the selected figure",
      act: () => isShown && state.tool === "figures" && removeSelected(scene),
    },
    { keys: ["Escape"], words: "Let go", act: deselect },
    { keys: ["["], words: "Panel before", act: () => showPanel(Math.max(0, state.panel - 1)) },
    { keys: ["]"], words: "Next panel", act: () => showPanel(Math.min(last, state.panel + 1)) },
    { keys: ["+", "="], words: "Zoom in", act: zoomIn },
    { keys: ["-"], words: "Zoom out", act: zoomOut },
    { keys: ["0"], words: "Show the whole board", act: fit },
    { keys: ["Ctrl+Z"], words: "Undo", act: () => undoOrRedo(-1) },
    { keys: ["Ctrl+Y", "Ctrl+Shift+Z"], words: "Redo", act: () => undoOrRedo(1) },
    { keys: ["Ctrl+S"], words: "Save", act: () => save() },
    { keys: ["?"], words: "Show these shortcuts", act: showShortcuts },
  ];
}

function goToBoard() {
  update({ tab: "board" });
  queueMicrotask(() => byId("stage").focus());
}

function deselect() {
  cancelDrag();
  update(state.slot ? { slot: null } : { selected: null, notice: null });
}

export function showShortcuts() {
  const onBoard = [
    { keys: ["Arrows"], words: "Move the cursor on the board" },
    { keys: ["Enter"], words: "Tap at the cursor" },
    { keys: ["Shift+Arrows"], words: "Drag, until Shift is let go" },
  ];
  const rows = [...onBoard, ...shortcuts()].map(({ keys, words }) =>
    h("div", {}, h("dt", {}, words), h("dd", {}, h("kbd", {}, keys[0]))),
  );
  showDialog("Keyboard shortcuts", [h("dl.shortcuts", { tabindex: 0 }, rows)]);
}

/** @param {KeyboardEvent} event */
function nameOf(event) {
  const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
  if (!event.ctrlKey && !event.metaKey) return key;
  return event.shiftKey ? `Ctrl+Shift+${key}` : `Ctrl+${key}`;
}

export function listenToShortcuts() {
  addEventListener("keydown", (event) => {
    const name = event.key ? nameOf(event) : "";
    const isTyping = takesText(event.target) || event.target instanceof HTMLSelectElement;
    const worksWhileTyping =
      name === "Ctrl+S" || (name.startsWith("Ctrl") && event.target === byId("text"));
    if (event.altKey || isDialogOpen() || (isTyping && !worksWhileTyping)) return;
    // Anywhere but on the board, Backspace was meant for a box that has just lost the focus.
    if (name === "Backspace" && event.target !== byId("stage")) return;
    const shortcut = shortcuts().find(({ keys }) => keys.includes(name));
    if (!shortcut) return;
    event.preventDefault();
    shortcut.act();
  });
}
