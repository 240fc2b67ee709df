// All that the page shows, apart from the board's text and its past, which history.js holds.

/** @import {Catalogue, Control, Drawing, Fault, Keys, View} from "./types.js" */

/** @typedef {{message: string, action?: [string, () => unknown], isLasting?: boolean}} Notice */
/** @typedef {Control & {path: (string | number)[], label: string, takes: string[]}} Slot */

export const state = {
  /** @type {View | null} The last panel that could be drawn. */
  view: null,
  /** @type {Catalogue | null} */
  catalogue: null,
  /** @type {Record<string, Drawing>} */
  swatches: {},
  /** @type {Fault[]} */
  faults: [],
  /** Whether the text is too faulty to draw, so that `view` is an older one. */
  isUnreadable: false,
  /** @type {{rules: string[], verdict: string | null, text: string}[]} */
  editions: [],
  /** Whether the browser refused to store the last change. */
  isUnkept: false,
  /** That of the board that `view` shows. */
  boardId: "",
  /** Whether a change has yet to be answered. */
  isBusy: true,
  /** Whether another board is on its way, to take this one's place. */
  isOpening: false,
  /** @type {Notice | null} Why the last change went unanswered. */
  trouble: null,
  /** @type {Notice | null} */
  notice: null,

  /** @type {"board" | "picture" | "text"} */
  tab: "board",
  tool: "ask",
  panel: 0,
  /** The action of a turn that is being built. */
  action: 0,
  /** @type {number | null} The one that is being built, of those that a target is made to take. */
  order: null,
  /** @type {string | null} A figure's name. */
  selected: null,
  /** @type {Slot | null} The key of the question that the next tap fills in. */
  slot: null,
  /** @type {{words: string, figure?: string} | null} Why the last tap asked nothing. */
  unused: null,
  /** Whether changes are for the panel on show alone. */
  onlyHere: false,
  /** @type {"low" | "usual" | "tall"} How much of a phone's screen the side sheet takes. */
  sheet: "usual",
  /** @type {Keys} What each tool was last set to. */
  choices: {},

  /** Whether others can open this page's addresses, as on `serve` or a static site. */
  isHosted: false,
  /** @type {number | null} While a static site's engine is loading, how far it has got, up to 1. */
  progress: null,
  largestFile: 0,
  /** @type {{name: string, path: string} | null} The one that `clixdraw edit` was opened for. */
  file: null,
  /** Counts the times that the files which a board names may have changed. */
  diskVersion: 0,
};

/** @type {(() => void)[]} */
const watchers = [];
let isScheduled = false;

/** @param {() => void} watcher */
export function watch(watcher) {
  watchers.push(watcher);
}

/** @param {Partial<typeof state>} [changes] */
export function update(changes = {}) {
  Object.assign(state, changes);
  if (isScheduled) return;
  isScheduled = true;
  queueMicrotask(() => {
    isScheduled = false;
    for (const watcher of watchers) watcher();
  });
}

/** @param {Keys} choices */
export function choose(choices) {
  update({ choices: { ...state.choices, ...choices } });
}

export const darkness = matchMedia("(prefers-color-scheme: dark)");
