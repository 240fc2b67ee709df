// The ruling on the panel, the editions that disagree with it, and the board's faults.

/** @import {Fault, Remark, Ruling, Scene} from "./types.js" */

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { state, update } from "./state.js";
import { edit, isOnlyHere } from "./sync.js";
import { showInText } from "./text.js";
import { mendButtons } from "./tools/mending.js";
import { button, capital, sentence } from "./widgets.js";

const MOST_FAULTS = 8;

/**
 * A ruling that the last change may have outdated is not shown.
 * @param {Scene} scene
 */
export function currentRuling({ view }) {
  return state.trouble || state.isUnreadable ? null : view.ruling;
}

/** @param {Ruling} ruling */
function badge({ badge: words }) {
  return words && h("strong.badge", { "data-tone": words.tone }, icon(words.tone), words.text);
}

/** @param {Scene} scene */
export function verdictCard(scene) {
  const ruling = currentRuling(scene);
  if (!ruling) return null;
  /** @type {string[]} A turn's actions each have their own. */
  const texts = ruling.facts.actions?.map((/** @type {Ruling} */ { text }) => text) ?? [];
  if (!texts.length) texts.push(ruling.text);
  const reasons = ruling.reasons.filter((reason) => !texts.join(" ").includes(reason.text));
  const steps = texts.map((text) => h("li", {}, text));
  const remarks = [...reasons, ...ruling.notes].map(remark);
  const showPicture = () => update({ tab: "picture" });
  return h(
    "div.verdict",
    { "data-tone": ruling.badge?.tone ?? "plain" },
    h(
      "div.verdict-top",
      {},
      badge(ruling) ?? h("strong", {}, ruling.question),
      button([icon("picture"), "Get the picture"], showPicture, { class: "is-primary" }),
    ),
    steps.length > 1 ? h("ol.verdict-text", {}, steps) : h("p.verdict-text", {}, texts[0]),
    remarks.length > 0 && h("ul.remarks", {}, remarks),
    disagreement(scene, ruling),
  );
}

/**
 * For the tools that leave little room.
 * @param {Scene} scene
 */
export function verdictLine(scene) {
  const ruling = currentRuling(scene);
  const props = { "data-tone": ruling?.badge?.tone ?? "plain", class: "is-brief" };
  return ruling && h("div.verdict", props, h("p.verdict-text", {}, badge(ruling), ruling.text));
}

/** @param {Remark} remark */
function remark({ text, advice, section }) {
  const cited = section && h("cite", {}, ` Rulebook ${section}.`);
  return h("li", {}, advice ? `${text} ${advice}` : text, cited);
}

/**
 * @param {Scene} scene
 * @param {Ruling} ruling
 */
function disagreement({ view }, ruling) {
  const others = state.editions.filter(
    (group) =>
      !group.rules.includes(view.edition) &&
      (group.verdict !== ruling.verdict || group.text !== ruling.text),
  );
  if (!others.length) return null;
  const rows = others.map(({ rules, verdict, text }) => {
    const newest = rules.at(-1) ?? "";
    const answer = verdict ? `${capital(verdict)}. ${text}` : text;
    const words = h("p", {}, h("strong", {}, `${rules.map(capital).join(", ")}: `), answer);
    return h(
      "li",
      {},
      words,
      button(`Use ${capital(newest)}`, () => setEdition(view.keys, newest)),
    );
  });
  const isVerdict = others.some(({ verdict }) => verdict && verdict !== ruling.verdict);
  const title = isVerdict ? "The editions disagree" : "The editions differ in the details";
  return h(
    "details.editions",
    { key: title, open: isVerdict },
    h("summary", {}, title),
    h("ul", {}, rows),
  );
}

/**
 * A panel that names its own edition keeps doing so.
 * @param {Record<string, any>} panelKeys
 * @param {string} edition
 */
export function setEdition(panelKeys, edition) {
  edit({
    do: "set",
    key: "rules",
    value: edition,
    only_here: panelKeys.rules != null || isOnlyHere(),
  });
}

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
