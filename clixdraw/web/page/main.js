// Starts the page, and redraws it whenever anything changes.

/** @import {Child, Scene} from "./types.js" */

import { byId, patch } from "./dom.js";
import { checkDisk, startWithFile } from "./file.js";
import { restoreSteps } from "./history.js";
import { draftToResume, forgetOldDrafts, isReturning } from "./keeping.js";
import { renderBar, renderMenus } from "./menus.js";
import { renderNotice, speak } from "./notices.js";
import { listenForFiles, open } from "./opening.js";
import { pictureSide, renderPreview } from "./picture.js";
import { currentScene } from "./scene.js";
import { ask, request } from "./server.js";
import { listenToShortcuts } from "./shortcuts.js";
import { listenToKeys } from "./stage/cursor.js";
import { listenToPointers } from "./stage/pointers.js";
import { renderStage } from "./stage/stage.js";
import { darkness, state, update, watch } from "./state.js";
import { refresh, replaceText } from "./sync.js";
import { listenToText, renderText } from "./text.js";
import { currentTool, renderTools } from "./tools/index.js";
import { currentRuling, faultList, isAside, verdictLine } from "./verdict.js";
import { iconButton, messageOf } from "./widgets.js";

/** The grip's icon and words at each height of the sheet, and the height that it gives. */
const GRIP = /** @type {const} */ ({
  usual: ["up", "Show more settings", "tall"],
  tall: ["down", "Show more of the board", "low"],
  low: ["up", "Show the settings", "usual"],
});

let lastSaid = "";

function render() {
  const scene = currentScene();
  const main = byId("main");
  if (!scene && state.isUnreadable) state.tab = "text";
  if (main.dataset.tab !== state.tab) byId("answers").scrollTo(0, 0);
  main.dataset.tab = state.tab;
  main.dataset.sheet = state.sheet;
  main.setAttribute("aria-busy", String(state.isBusy));
  renderBar();
  renderNotice();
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
  return tool.name === "ask"
    ? tool.side(scene)
    : [faults, ...tool.side(scene), asides, verdictLine(scene)];
}

/** @param {Scene} scene */
function sayRuling(scene) {
  const ruling = currentRuling(scene);
  const words = ruling ? `${ruling.badge?.text ?? "Answer"}. ${ruling.text}` : "";
  if (words && words !== lastSaid) speak(words);
  lastSaid = words;
}

/** With the file that was named, a link's board, the last visit's, or a new one. */
async function start() {
  const { isHosted, largestFile, file } = await request("setting");
  update({ isHosted, largestFile, trouble: null });
  forgetOldDrafts();
  if (file) return startWithFile(file);
  const draft = await draftToResume(null);
  const code = location.hash.slice(1);
  const isNewLink = code && !isReturning();
  if (draft) restoreSteps(draft.steps);
  if (isNewLink && (await open({ job: "open", code }))) return;
  return draft ? refresh() : replaceText((await ask({ job: "start" })).text);
}

async function startOrSayWhyNot() {
  try {
    await start();
  } catch (error) {
    const message = messageOf(error);
    update({ isBusy: false, trouble: { message, action: ["Try again", startOrSayWhyNot] } });
  }
}

watch(render);
listenToPointers();
listenToKeys();
listenToShortcuts();
listenToText();
listenForFiles();
darkness.addEventListener("change", refresh);
addEventListener("focus", checkDisk);
startOrSayWhyNot();
