// Keeps what is on screen in step with the board. One request is out at a time, so a late reply
// cannot replace a newer one, and changes that are made meanwhile go together in the next.

/** @import {Catalogue, Edit} from "./types.js" */
/** @import {Step} from "./history.js" */

import * as history from "./history.js";
import { keep, keepCode } from "./keeping.js";
import { notify } from "./notices.js";
import { ask, ServerError } from "./server.js";
import { darkness, state, update } from "./state.js";
import { messageOf, sentence } from "./widgets.js";

const RETRY_MS = 2000;
const REVIEW_MS = 200;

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

/** @param {Edit[]} edits They are undone together. */
export function edit(...edits) {
  const aimed = edits.map((each) => ({ panel: state.panel, only_here: isOnlyHere(), ...each }));
  take({ edits: aimed, panel: state.panel });
}

/** @returns {Promise<void>} It settles once no request is out. */
export function answered() {
  return new Promise((resolve) => (out ? waiting.push(resolve) : resolve()));
}

function isOnlyHere() {
  return state.onlyHere && (state.view?.panels.length ?? 1) > 1;
}

/** @param {string} text */
export function typeText(text) {
  take({ text, edits: [], panel: state.panel, isTyped: true });
}

/**
 * Puts another board in place of this one, which undoing brings back.
 * @param {string} text
 */
export function replaceText(text) {
  out?.abort();
  update({ panel: 0, action: 0, order: null, selected: null, slot: null, onlyHere: false });
  take({ text, edits: [], panel: 0 });
}

/** @param {-1 | 1} by Back to undo, or forward to redo. */
export function undoOrRedo(by) {
  const left = history.currentStep();
  history.undoOrRedo(by);
  const reached = history.currentStep();
  if (reached === left) return;
  out?.abort();
  update({ panel: by < 0 ? left.panel : reached.panel, slot: null });
  // After a figure is put in the wrong place, the next tap is for that same figure.
  const placed = left.edits.filter((each) => each.do === "figure").find(({ keys }) => keys.at);
  if (by < 0 && placed && state.tool === "figures") update({ selected: placed.name });
  keep();
  refresh();
}

/** @param {Step} step */
function take(step) {
  history.addStep(step);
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
      if (!(error instanceof ServerError)) reportError(error);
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
  const reply = await ask({ job: "show", ...shown }, signal);
  const catalogue = reply.view ? await catalogueOf(reply.view.game) : state.catalogue;
  const isCurrent = history.leadsToPresent(step);
  history.settle(step, reply.text);
  keep();
  if (!isCurrent) return;
  if (reply.refusals.length) notify(reply.refusals[0]);
  else if (reply.losses?.length)
    notify(reply.losses.map(sentence).join(" "), ["Undo", () => undoOrRedo(-1)]);
  update({ faults: reply.faults, isUnreadable: !reply.view, trouble: null });
  if (!reply.view) return;
  update({ view: reply.view, catalogue });
  if (!isOutdated) update({ panel: reply.view.panel });
}

/** @param {string} game */
async function catalogueOf(game) {
  if (!catalogues.has(game)) catalogues.set(game, await ask({ job: "catalogue", game }));
  return catalogues.get(game) ?? null;
}

/** @param {ServerError} error */
function report(error) {
  const message = `${messageOf(error)} Your work is kept on this page.`;
  if (error.isPassing) timer = setTimeout(refresh, RETRY_MS);
  const canUndo = !error.isPassing && error.status !== 403 && history.canUndo();
  update({ trouble: { message, action: canUndo ? ["Undo", () => undoOrRedo(-1)] : undefined } });
}

/** Asks for what can wait until the picture is on screen. The page does well enough without it. */
async function review() {
  if (isReviewing) {
    timer = setTimeout(review, REVIEW_MS);
    return;
  }
  const { text } = history.outstanding();
  const { panel } = state;
  isReviewing = true;
  const reply = await ask({ job: "review", text, panel }).catch(() => null);
  isReviewing = false;
  const isCurrent = !state.isBusy && panel === state.panel && text === history.outstanding().text;
  if (!reply || !isCurrent) return;
  update({ editions: reply.editions });
  keepCode(reply.code);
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
  update({ panel, action: 0, order: null, selected: null, slot: null });
  refresh();
}
