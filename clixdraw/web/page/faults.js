// A board's faults and warnings, each with the buttons that mend it.

/** @import {Fault} from "./types.js" */

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { state } from "./state.js";
import { edit } from "./sync.js";
import { showInText } from "./text.js";
import { mendButtons } from "./tools/mending.js";
import { button, sentence } from "./widgets.js";

const MOST_FAULTS = 8;

/**
 * Most real figures list something that is not modelled, so those warnings come last, and mark no square.
 * @param {Fault} fault
 */
export function isAside({ kind, message }) {
  return kind === "warning" && message.startsWith("clixdraw does not model");
}

/**
 * @param {Fault[]} faults
 * @param {string} [label]
 */
export function faultList(faults, label = "Faults") {
  if (!faults.length) return null;
  const rows = faults.slice(0, MOST_FAULTS).map(faultRow);
  const left = faults.length - rows.length;
  return h(
    "ul.faults",
    { key: label, "aria-label": label },
    rows,
    left > 0 && h("li", {}, `And ${left} more.`),
  );
}

/**
 * Beside the text, a fault keeps the text's own words and lines.
 * @param {Fault} fault
 */
function faultRow(fault) {
  const { line, column } = fault;
  const isInText = state.tab === "text";
  /** @param {string} words */
  const show = (words) => line !== null && button(words, () => showInText(line, column ?? 1));
  const mends = isInText ? [] : mendButtons(fault);
  const isForTheText = !mends.length && !fault.step && !isAside(fault);
  const buttons = isInText
    ? [show(`Line ${line}`)]
    : [...mends, isForTheText && show("Show in the text")];
  const dropExpect = () => edit({ do: "set", key: "expect", value: null, only_here: true });
  const drop = fault.kind === "unmet" && button("Stop expecting it", dropExpect);
  const isAwaited = fault.isAwaited && !isInText;
  return h(
    "li.fault",
    isAwaited ? { "data-tone": "plain" } : { "data-kind": fault.kind },
    icon(isAwaited ? "plain" : "unsure"),
    h("p", {}, sentence(isInText ? fault.message : fault.words)),
    h("div.chips", {}, drop, buttons),
  );
}
