// Keeps what is on screen in step with the board. One request is out at a time, so a late reply
// cannot replace a newer one, and changes that are made meanwhile go together in the next.

/** @import {Board} from "./boards/store.js" */
/** @import {Catalogue, Edit, Fault, View} from "./types.js" */
/** @import {Step} from "./history.js" */

import { showCode } from "./boards/address.js";
import { askAbout } from "./boards/asking.js";
import { keep, keepAnswer, keepCover, openBoard, setBoard, titleOf } from "./boards/keeping.js";
import { EngineError, RESTARTED } from "./failure.js";
import * as history from "./history.js";
import { dropOldNotice, mention, notify } from "./notices.js";
import { ask } from "./server.js";
import { darkness, state, update } from "./state.js";
import { messageOf, sentence } from "./widgets.js";

const RETRY_MS = 2000;
const REVIEW_MS = 200;
const REPLIES_KEPT = 20;
/** @type {import("./state.js").Notice["action"]} */
export const OFFER_TO_UNDO = ["Undo", () => undoOrRedo(-1)];
const NOTHING_CHOSEN = { action: 0, order: null, selected: null, slot: null, unused: null };

/**
 * @typedef {object} Reply
 * @property {string} text With the edits made.
 * @property {View | null} view
 * @property {Fault[]} faults
 * @property {boolean} isEditable Whether the text is sound enough to be changed by pointing.
 * @property {string[]} refusals
 * @property {string[]} [losses] What the edits took with them.
 */

/** @type {AbortController | null} */
let out = null;
let isOutdated = false;
/** One at a time, so that slow reviews cannot take every worker. */
let isReviewing = false;
/** @type {number | undefined} */
let timer;
/** @type {Map<string, Catalogue>} */
const catalogues = new Map();
let swatchesFor = "";
/** @type {(() => void)[]} */
const waiting = [];
/** @type {Reply | null} */
let onScreen = null;
/** @type {Map<string, Reply>} The last few, so that Undo shows at once. */
const replies = new Map();

/** @param {Edit[]} edits They are undone together. */
export function edit(...edits) {
  const refusal = whyNotNow(edits);
  if (refusal) {
    mention(refusal);
    return;
  }
  const aimed = edits.map((each) => ({ panel: state.panel, only_here: isOnlyHere(), ...each }));
  take({ edits: aimed, panel: state.panel });
}

/**
 * An edit is made to what is on screen. If the text has moved on, or is broken, it would be lost.
 * @param {Edit[]} edits
 */
function whyNotNow(edits) {
  const isOtherPanel = state.view?.panel !== state.panel && edits.some((it) => it.do === "ask");
  if (onScreen?.text !== history.outstanding().text || isOtherPanel) {
    return "nothing was changed, because the board on screen has yet to catch up";
  }
  return onScreen.isEditable ? null : "nothing was changed. Mend the board’s text first, or undo";
}

/** @returns {Promise<void>} It settles once no request is out. */
export function answered() {
  return new Promise((resolve) => (out ? waiting.push(resolve) : resolve()));
}

export function isOnlyHere() {
  return state.onlyHere && (state.view?.panels.length ?? 1) > 1;
}

/** @param {string} text */
export function typeText(text) {
  take({ text, edits: [], panel: state.panel, isTyped: true });
}

/**
 * Gives this board another text, which undoing takes back.
 * @param {string} text
 */
export function replaceText(text) {
  leave();
  take({ text, edits: [], panel: 0 });
}

/**
 * Opens another board. The one that was open stays as it was kept.
 * @param {Board} board
 */
export function showBoard(board) {
  leave();
  if (board.id !== openBoard().id) update({ tool: "ask" });
  setBoard(board);
  update({ panel: history.currentStep().panel, notice: null });
  return refresh();
}

function leave() {
  out?.abort();
  update({ ...NOTHING_CHOSEN, panel: 0, onlyHere: false });
}

/** For when a file that the board names may have changed. */
export function readAgain() {
  replies.clear();
  update({ diskVersion: state.diskVersion + 1 });
  return refresh();
}

/** @param {-1 | 1} by Back to undo, or forward to redo. */
export function undoOrRedo(by) {
  const left = history.currentStep();
  history.undoOrRedo(by);
  const reached = history.currentStep();
  if (reached === left) return;
  out?.abort();
  update({ panel: by < 0 ? left.panel : reached.panel, slot: null, unused: null });
  // After a figure is put in the wrong place, the next tap is for that same figure.
  const placed = left.edits.filter((each) => each.do === "figure").find(({ keys }) => keys.at);
  if (by < 0 && placed && state.tool === "figures") update({ selected: placed.name });
  const known = replies.get(keyOf(history.outstanding().text, state.panel));
  if (known) putOnScreen(known);
  dropOldNotice();
  keep();
  refresh();
}

/** @param {Step} step */
function take(step) {
  history.addStep(step);
  dropOldNotice();
  keep();
  refresh();
}

export async function refresh() {
  clearTimeout(timer);
  update({ isBusy: true, editions: [] });
  isOutdated = true;
  if (out) return;
  while (isOutdated) {
    isOutdated = false;
    out = new AbortController();
    try {
      await show(out.signal);
    } catch (error) {
      if (!(error instanceof EngineError)) reportError(error);
      else if (!isOutdated) report(error);
    }
  }
  out = null;
  update({ isBusy: false });
  for (const resolve of waiting.splice(0)) resolve();
  if (!state.trouble) timer = setTimeout(review, REVIEW_MS);
}

/** @param {AbortSignal} signal */
async function show(signal) {
  const step = history.currentStep();
  const { panel } = state;
  // The other tools work on the position that a turn starts from.
  const upTo = state.tool === "ask" ? { action: state.action, order: state.order ?? 0 } : {};
  const shown = { ...history.outstanding(), panel, ...upTo, dark: darkness.matches };
  /** @type {Reply} */
  const reply = await askAbout(openBoard(), { job: "show", ...shown }, signal);
  if (reply.view) await loadCatalogue(reply.view.game);
  if (!history.leadsToPresent(step)) return;
  history.settle(step, reply.text);
  keepAnswer(reply.view ? titleOf(reply.view) : openBoard().title, shown.edits.length > 0);
  tell(reply, history.currentStep() === step);
  replies.set(keyOf(reply.text, panel), reply);
  for (const key of [...replies.keys()].slice(0, -REPLIES_KEPT)) replies.delete(key);
  putOnScreen(reply);
  update({ trouble: null });
  if (reply.view && !isOutdated) update({ panel: reply.view.panel });
}

/** @type {(text: string, panel: number) => string} */
const keyOf = (text, panel) => `${panel} ${text}`;

/** @param {Reply} reply */
function putOnScreen(reply) {
  const { view, faults } = reply;
  onScreen = reply;
  update({ faults, isUnreadable: !view });
  if (view) update({ view, catalogue: catalogues.get(view.game), boardId: openBoard().id });
}

/**
 * @param {Reply} reply
 * @param {boolean} isLatest Whether Undo would take back the change that it answers.
 */
function tell({ refusals, losses = [] }, isLatest) {
  const words = [...refusals.slice(0, 1), ...losses].map(sentence).join(" ");
  if (words) notify(words, losses.length && isLatest ? OFFER_TO_UNDO : undefined);
}

/** @param {string} game */
async function loadCatalogue(game) {
  if (!catalogues.has(game)) catalogues.set(game, await ask({ job: "catalogue", game }));
}

/** @param {EngineError} error */
function report(error) {
  const message = `${messageOf(error)} Your work is kept in this browser.`;
  if (error.isPassing) timer = setTimeout(refresh, RETRY_MS);
  update({ trouble: { message, action: wayOut(error) } });
}

/**
 * @param {EngineError} error
 * @returns {import("./state.js").Notice["action"]}
 */
function wayOut(error) {
  if (error.isOfTheBoard && history.canUndo()) return OFFER_TO_UNDO;
  return error.isPassing || error.status === RESTARTED ? undefined : ["Try again", refresh];
}

/** Asks for what can wait until the picture is on screen. The page does well enough without it. */
async function review() {
  if (isReviewing) {
    timer = setTimeout(review, REVIEW_MS);
    return;
  }
  const { text } = history.outstanding();
  const { panel } = state;
  if (onScreen?.view && openBoard().time) keepCover(openBoard().id, onScreen.view);
  const isCurrent = () =>
    !state.isBusy && panel === state.panel && text === history.outstanding().text;
  isReviewing = true;
  try {
    const { code, editions } = await askAbout(openBoard(), { job: "review", text, panel });
    if (isCurrent()) showCode(openBoard().id, openBoard().file ? null : code);
    const compared = await compare(editions, { text, panel }, isCurrent);
    if (isCurrent()) update({ editions: compared });
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
  } finally {
    isReviewing = false;
  }
}

/**
 * The editions in groups that agree. It stops short once the board has changed.
 * @param {string[]} editions
 * @param {{text: string, panel: number}} asked
 * @param {() => boolean} isCurrent
 */
async function compare(editions, asked, isCurrent) {
  /** @type {Map<string, typeof state.editions[number]>} */
  const groups = new Map();
  for (const rules of editions) {
    if (!isCurrent()) break;
    const { gist, ...answer } = await askAbout(openBoard(), { job: "compare", ...asked, rules });
    const group = groups.get(gist) ?? { ...answer, rules: [] };
    group.rules.push(rules);
    groups.set(gist, group);
  }
  return [...groups.values()];
}

/** Fetches the brushes' pictures, the first time that they are to be shown. */
export async function wantSwatches() {
  /** @type {import("./requests.js").Swatches} */
  const job = { job: "swatches", game: state.catalogue?.name ?? "", dark: darkness.matches };
  const wanted = JSON.stringify(job);
  if (swatchesFor === wanted) return;
  swatchesFor = wanted;
  update({ swatches: {} });
  const reply = await ask(job).catch(() => ({ swatches: {} }));
  if (swatchesFor === wanted) update({ swatches: reply.swatches });
}

/** @param {number} panel */
export function showPanel(panel) {
  update({ ...NOTHING_CHOSEN, panel });
  refresh();
}
