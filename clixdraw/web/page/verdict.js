// The ruling on the panel, and the editions that disagree with it.

/** @import {Remark, Ruling, Scene} from "./types.js" */

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { state, update } from "./state.js";
import { edit, isOnlyHere } from "./sync.js";
import { button, capital } from "./widgets.js";

/**
 * A ruling that the last change may have outdated is not shown.
 * @param {Scene} scene
 */
export function currentRuling({ view }) {
  return state.trouble || state.isUnreadable ? null : view.ruling;
}

/** @param {Ruling["badge"]} words */
function badge(words) {
  return words && h("strong.badge", { "data-tone": words.tone }, icon(words.tone), words.text);
}

/**
 * @param {Scene} scene
 * @param {string | null} proviso What it takes for granted, if the question is still being built.
 */
export function verdictCard(scene, proviso) {
  const ruling = currentRuling(scene);
  if (!ruling) return null;
  const hasFailedHere = (ruling.facts.failed ?? state.action + 1) === state.action + 1;
  const isEarly = proviso && ruling.badge?.tone === "bad" && hasFailedHere;
  const shown = isEarly ? { text: "Not finished", tone: "plain" } : ruling.badge;
  /** @type {string[]} A turn's actions each have their own. */
  const texts = ruling.facts.actions?.map((/** @type {Ruling} */ { text }) => text) ?? [];
  if (!texts.length) texts.push(ruling.text);
  const reasons = ruling.reasons.filter((reason) => !texts.join(" ").includes(reason.text));
  const steps = texts.map((text) => h("li", {}, text));
  const remarks = [...reasons, ...ruling.notes].map(remark);
  const showPicture = () => update({ tab: "picture" });
  return h(
    "div.verdict",
    { "data-tone": shown?.tone ?? "plain" },
    h(
      "div.verdict-top",
      {},
      badge(shown) ?? h("strong", {}, ruling.question),
      button([icon("picture"), "Get the picture"], showPicture, { class: "is-primary" }),
    ),
    isEarly && h("p.verdict-text", {}, `${proviso}, it is illegal.`),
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
  return (
    ruling && h("div.verdict", props, h("p.verdict-text", {}, badge(ruling.badge), ruling.text))
  );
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
