// Redraws the page from its state.

/** @import {Child, Fault, Scene} from "./types.js" */

import { renderBar } from "./bar.js";
import { showShelf } from "./boards/shelf.js";
import { byId, h, patch } from "./dom.js";
import { renderMenus } from "./menus.js";
import { renderNotice, speak } from "./notices.js";
import { pictureSide, renderPreview } from "./picture.js";
import { currentScene } from "./scene.js";
import { renderStage } from "./stage/stage.js";
import { state, update } from "./state.js";
import { renderText } from "./text.js";
import { currentTool, renderTools } from "./tools/index.js";
import { currentRuling, faultList, isAside, verdictLine } from "./verdict.js";
import { iconButton } from "./widgets.js";

/** The grip's icon and words at each height of the sheet, and the height that it gives. */
const GRIP = /** @type {const} */ ({
  usual: ["up", "Show more settings", "tall"],
  tall: ["down", "Show more of the board", "low"],
  low: ["up", "Show the settings", "usual"],
});

/** @type {import("./state.js").Notice} */
const UNKEPT = {
  message:
    "This browser has no room to keep your work, or will not. It lasts until you close the page, so save it to a file, or delete some boards.",
  action: ["Your boards", showShelf],
};

let lastSaid = "";

export function render() {
  const scene = currentScene();
  const main = byId("main");
  if (!scene && state.isUnreadable) state.tab = "text";
  if (main.dataset.tab !== state.tab) byId("answers").scrollTo(0, 0);
  main.dataset.tab = state.tab;
  main.dataset.sheet = state.sheet;
  main.setAttribute("aria-busy", String(state.isBusy || state.isOpening));
  renderBar();
  renderNotice(state.isUnkept ? UNKEPT : state.trouble);
  renderText();
  renderPreview();
  renderSide(scene);
  if (!scene) return;
  renderMenus(scene);
  renderTools(scene);
  renderStage(scene);
  sayRuling(scene);
}

/** @param {Scene | null} scene */
function renderSide(scene) {
  const [icon, label, sheet] = GRIP[state.sheet];
  patch(byId("grip"), [iconButton(icon, label, () => update({ sheet }), { key: "grip" })]);
  patch(byId("answers"), scene ? side(scene) : [faultList(state.faults)]);
}

/**
 * @param {Scene} scene
 * @returns {Child[]}
 */
function side(scene) {
  const faults = faultList(state.faults.filter((fault) => !isAside(fault)));
  const asides = faultList(state.faults.filter(isAside), "Warnings");
  if (state.tab === "picture") return [faults, ...pictureSide(scene), asides];
  if (state.tab === "text") return [faults, verdictLine(scene), asides];
  const tool = currentTool(scene);
  if (tool.name === "ask") return tool.side(scene);
  // What can wait comes after the tool's own controls, which then stay under the finger.
  const isUrgent = (/** @type {Fault} */ { kind, asked }) => kind !== "warning" && !asked;
  const later = state.faults.filter((fault) => !isUrgent(fault));
  return [
    faultList(state.faults.filter(isUrgent)),
    ...tool.side(scene),
    faultList(later, "Warnings"),
    verdictLine(scene) ??
      (later.some(({ asked, kind }) => asked && kind === "fault") && noVerdict()),
  ];
}

function noVerdict() {
  const words = h("p.verdict-text", {}, "No verdict yet. The Ask tool says why.");
  return h("div.no-verdict.verdict.is-brief", { "data-tone": "unsure" }, words);
}

/** @param {Scene} scene */
function sayRuling(scene) {
  const ruling = currentRuling(scene);
  const words = ruling ? `${ruling.badge?.text ?? "Answer"}. ${ruling.text}` : "";
  if (words && words !== lastSaid) speak(words);
  lastSaid = words;
}
