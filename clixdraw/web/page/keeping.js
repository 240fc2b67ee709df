// Keeps the work in the browser, so that a reload, a closed tab or a stopped server loses nothing.
// Each tab has a draft of its own, and a new tab carries on from the latest.

/** @import {Step} from "./history.js" */

import { outstanding, recentSteps } from "./history.js";
import { notify } from "./notices.js";
import { ask } from "./server.js";
import { state } from "./state.js";

/**
 * @typedef {object} Draft
 * @property {number} [format] Of its boards. A draft from before format 2 has none.
 * @property {Step[]} steps
 * @property {number} time
 * @property {string} title
 * @property {OnDisk | null} file
 */

/** @typedef {{path: string, version: string, text: string}} OnDisk The file, when last read. */

const PREFIX = "clixdraw-draft-";
const FORMAT = 2;
const MOST_DRAFTS = 20;
const STEPS_KEPT = 20;
const LONGEST_CODE = 30_000;

const tab = tabName();
/** @type {OnDisk | null} */
let onDisk = null;
let hasWarned = false;

function tabName() {
  const fresh = PREFIX + Math.random().toString(36).slice(2);
  try {
    if (!sessionStorage.getItem(PREFIX)) sessionStorage.setItem(PREFIX, fresh);
    return sessionStorage.getItem(PREFIX) ?? fresh;
  } catch {
    return fresh;
  }
}

/** @returns {(Draft & {key: string})[]} The newest first. */
function drafts() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const found = keys.map((key) => ({ key, ...JSON.parse(localStorage.getItem(key) ?? "{}") }));
    return found.filter((draft) => draft.steps?.length).sort((a, b) => b.time - a.time);
  } catch {
    return [];
  }
}

/** @param {string | null} path The file that is being edited, if any. */
export async function draftToResume(path) {
  const ofThisFile = drafts().filter((draft) => (draft.file?.path ?? null) === path);
  const draft = ofThisFile.find(({ key }) => key === tab) ?? ofThisFile[0];
  return draft && migrated(draft);
}

/**
 * An earlier release's draft, with boards that still mean what they did there.
 * @param {Draft} draft
 * @returns {Promise<Draft>}
 */
export async function migrated(draft) {
  if (draft.format) return draft;
  const old = draft.steps.map(({ text }) => text ?? "");
  const { texts } = await ask({ job: "migrate", texts: old });
  const steps = draft.steps.map((step, i) => (step.text ? { ...step, text: texts[i] } : step));
  let { file } = draft;
  // If all was saved, the file itself is what counts. A version of "" has it read again.
  if (file && file.text === outstanding(draft.steps).text && !outstanding(steps).edits.length) {
    file = { ...file, text: outstanding(steps).text, version: "" };
  }
  return { ...draft, format: FORMAT, steps, file };
}

/** Whether this tab is picking up its own work, which may be newer than its address. */
export function isReturning() {
  const [visit] = performance.getEntriesByType("navigation");
  const isFresh = visit instanceof PerformanceNavigationTiming && visit.type === "navigate";
  return !isFresh && drafts().some((draft) => draft.key === tab);
}

/** Drafts that differ from every newer one. */
function distinctDrafts() {
  const seen = new Set();
  return drafts().filter((draft) => {
    const content = JSON.stringify([draft.file?.path, outstanding(draft.steps)]);
    const isNew = !seen.has(content);
    seen.add(content);
    return isNew;
  });
}

/** The work of other tabs, open or closed. */
export function otherDrafts() {
  return distinctDrafts().filter((draft) => outstanding(draft.steps).text !== outstanding().text);
}

export function fileOnDisk() {
  return onDisk;
}

/** @param {OnDisk} file */
export function keepFile(file) {
  onDisk = file;
  keep();
}

/**
 * Puts the board in the address bar, where a browser's history and bookmarks find it.
 * @param {string | null} code Null for a board that no link can carry.
 */
export function keepCode(code) {
  if (onDisk) return;
  const fragment = code && code.length <= LONGEST_CODE ? `#${code}` : "";
  history.replaceState(null, "", location.pathname + location.search + fragment);
}

export function keep() {
  const isKept = store(STEPS_KEPT) || store(1);
  if (isKept || hasWarned) return;
  hasWarned = true;
  notify("this browser will not keep your work. Download the board before you leave the page");
}

/** @param {number} most Steps. */
function store(most) {
  const { view, catalogue } = state;
  const game = catalogue?.games.find(({ name }) => name === view?.game)?.title ?? "A board";
  const title = String(view?.board.title ?? view?.ruling?.question ?? game);
  /** @type {Draft} */
  const draft = {
    format: FORMAT,
    steps: recentSteps(most),
    time: Date.now(),
    title,
    file: onDisk,
  };
  try {
    localStorage.setItem(tab, JSON.stringify(draft));
    return true;
  } catch {
    return false;
  }
}

export function forgetOldDrafts() {
  if (drafts().length <= MOST_DRAFTS) return;
  const newest = distinctDrafts().slice(0, MOST_DRAFTS);
  const kept = new Set([tab, ...newest.map(({ key }) => key)]);
  for (const { key } of drafts()) if (!kept.has(key)) localStorage.removeItem(key);
}
