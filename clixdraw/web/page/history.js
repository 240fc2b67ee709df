// The board's text, and every step that led to it.
//
// A step is a whole text, or edits to the step before. The engine makes the edits, so such a step
// has no text until it replies. Until then the edits wait here, and nothing is lost if it never does.

/** @import {Edit} from "./types.js" */

/** @typedef {{text?: string, edits: Edit[], panel: number, isTyped?: boolean}} Step */

const MOST_STEPS = 500;
const STEPS_KEPT = 50;
/** A board with a photograph in it keeps fewer steps. */
const LETTERS_KEPT = 1 << 20;

/** @type {Step[]} */
let steps = [{ text: "", edits: [], panel: 0 }];
let cursor = 0;

export function currentStep() {
  return /** @type {Step} */ (steps[cursor]);
}

/** The newest text that is known, and the edits that have been made to it since. */
export function outstanding(past = steps.slice(0, cursor + 1)) {
  const known = past.findLastIndex((step) => step.text !== undefined);
  const edits = past.slice(known + 1).flatMap((step) => step.edits);
  return { text: past[known]?.text ?? "", edits };
}

/** @param {Step} step */
export function addStep(step) {
  const isMoreTyping = step.isTyped && currentStep().isTyped && !canRedo();
  steps = [...steps.slice(0, isMoreTyping ? cursor : cursor + 1), step];
  while (steps.length > MOST_STEPS && steps[1]?.text !== undefined) steps.shift();
  cursor = steps.length - 1;
}

/** The next typing is a step of its own. */
export function endTyping() {
  currentStep().isTyped = false;
}

/**
 * Records the text that a step's edits gave. One that changed nothing is not worth undoing.
 * @param {Step} step
 * @param {string} text
 */
export function settle(step, text) {
  const index = steps.indexOf(step);
  if (index < 0) return;
  const isIdle = step.text === undefined && steps[index - 1]?.text === text;
  step.text = text;
  if (!isIdle) return;
  steps.splice(index, 1);
  if (cursor >= index) cursor -= 1;
}

/**
 * Whether the present is this step, or edits on top of it.
 * @param {Step} step
 */
export function leadsToPresent(step) {
  const index = steps.indexOf(step);
  const since = steps.slice(index + 1, cursor + 1);
  return index >= 0 && index <= cursor && since.every((later) => later.text === undefined);
}

export function canUndo() {
  return cursor > 0;
}

export function canRedo() {
  return cursor < steps.length - 1;
}

/** @param {-1 | 1} by */
export function undoOrRedo(by) {
  cursor = Math.min(Math.max(cursor + by, 0), steps.length - 1);
}

/** The present and some of its past, to be kept. */
export function recentSteps() {
  const past = steps.slice(0, cursor + 1);
  const most = Math.min(STEPS_KEPT, 2 + LETTERS_KEPT / (outstanding().text.length + 1));
  const oldest = Math.max(0, past.length - most);
  const first = past.findLastIndex((step, i) => i <= oldest && step.text !== undefined);
  return past.slice(first).map(({ text, edits, panel }) => ({ text, edits, panel }));
}

/** @param {Step[]} kept */
export function restoreSteps(kept) {
  steps = kept.map((step) => ({ ...step, isTyped: false }));
  cursor = kept.length - 1;
}
