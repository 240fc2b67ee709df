// Beside the Ask tool: who is asked about, the questions on offer, the verdict and its details.

/** @import {Child, Field, Figure, Keys, QuestionKind, Scene} from "../types.js" */

import { h, scrollSideToTop } from "../dom.js";
import { faultList, isAside } from "../faults.js";
import { showGallery } from "../gallery.js";
import { icon } from "../icons.js";
import { choose, state, update, watch } from "../state.js";
import { edit } from "../sync.js";
import { verdictCard } from "../verdict.js";
import { button, folded, section } from "../widgets.js";
import { askAbout } from "./asker.js";
import { figureChips, scopeSwitch, tapWord } from "./common.js";
import { dialControl } from "./dial.js";
import { figureValues } from "./figure-side.js";
import { kindOf } from "./fitting.js";
import { proviso } from "./formation.js";
import { ghostButtons } from "./ghost.js";
import { faultsToSay, mendingControls } from "./mending.js";
import { newQuestion } from "./new-question.js";
import * as asked from "./question.js";
import {
  addActionButton,
  leaveOrder,
  orderList,
  startTurn,
  turnDetails,
  turnList,
} from "./turn.js";

// On a phone the questions are a row that slides, and the one that is asked is brought into view.
/** @type {Element | null} */
let lastAsked = null;
watch(() =>
  requestAnimationFrame(() => {
    const card = document.querySelector('.questions.is-compact [aria-pressed="true"]');
    const row = card?.parentElement;
    if (card && row && card !== lastAsked) {
      const { left, right } = card.getBoundingClientRect();
      const room = row.getBoundingClientRect();
      const isHidden = left < room.left || right > room.right;
      if (isHidden) row.scrollBy((left + right - room.left - room.right) / 2, 0);
    }
    lastAsked = card;
  }),
);

/**
 * A phone shows only the first of these, so they are in the order in which they are needed.
 * @param {Scene} scene
 * @returns {Child[]}
 */
export function askSide(scene) {
  const figure = asked.asker(scene);
  const question = asked.currentQuestion(scene);
  const kind = kindOf(scene, question);
  const isTurn = asked.actionsOf(scene) !== null;
  const said = faultsToSay(scene);
  const faults = faultList(said.filter((fault) => !isAside(fault)));
  const warnings = faultList(said.filter(isAside), "Warnings");
  const mending = mendingControls(scene, said);
  const chips = figureChips(scene, figure, (other) => {
    askAbout(scene, other);
    scrollSideToTop();
  });
  if (!figure && !scene.view.question.ask) {
    const whole = folded("Ask about the whole board", [offer(scene, figure, question)]);
    return [mending.controls, faults, welcome(chips), whole, warnings];
  }
  const atHand = [...ghostButtons(scene, asked.activeQuestion(scene)), addActionButton(scene)];
  const clear = () => {
    update({ selected: null, slot: null, action: 0, order: null });
    edit({ do: "ask", question: {} });
  };
  return [
    h("div.who", {}, section("Ask about", chips)),
    leaveOrder(scene) ?? ((figure || !isTurn) && offer(scene, figure, question)),
    atHand.some(Boolean) && h("div.chips.is-row", { key: "at hand" }, atHand),
    mending.controls,
    faults,
    verdictCard(scene, proviso(scene)),
    orderList(scene),
    turnList(scene),
    kind && details(scene, kind, question, mending.keys),
    turnDetails(scene),
    figure &&
      section(
        figure.name,
        scopeSwitch(scene),
        dialControl(scene, figure),
        figureValues(scene, figure),
      ),
    warnings,
    scene.view.question.ask &&
      h("div.chips", { key: "clear" }, button([icon("close"), "Clear the question"], clear)),
  ];
}

/** @param {Child} chips */
function welcome(chips) {
  return h(
    "div.welcome",
    {},
    h("h2", {}, "Settle a rules question"),
    h(
      "p",
      {},
      `${tapWord()} a figure, then where it goes or whom it aims at. You get the ruling, and a picture to post.`,
    ),
    chips,
    h("p.help", {}, "For your own position, place figures and paint terrain with the tools."),
    h(
      "div.chips",
      {},
      button([icon("open"), "Start from a map, an example or a file"], showGallery),
    ),
  );
}

/**
 * The everyday questions and the figure's own powers, and then the rest on request.
 * @param {Scene} scene
 * @param {Figure | undefined} figure
 * @param {Keys} question
 */
function offer(scene, figure, question) {
  const isTurn = asked.actionsOf(scene) !== null;
  const isAbout = asked.subjectOf(scene, question)?.name === figure?.name;
  const abilities = [figure?.keys.abilities ?? [], Object.keys(figure?.allPowers ?? {})].flat();
  if (figure && !figure.centre) abilities.push("place");
  const use = asked.kindNamed(scene, "use");
  const needsFigure = (/** @type {QuestionKind} */ kind) => asked.subjectField(kind)?.required;
  const all = scene.catalogue.questions.filter(
    (kind) => (figure || !needsFigure(kind)) && !(isTurn && kind.hasActions) && kind !== use,
  );
  const powers = all.filter((kind) => abilities.includes(kind.name));
  const unusual = all.filter((kind) => kind.name === question.ask && !kind.everyday);
  const first = all.filter((kind) => !figure || kind.everyday);
  const isAll = Boolean(state.choices.allQuestions);
  const shown = [...new Set([...powers, ...unusual, ...first, ...(isAll ? all : [])])];
  const cards = shown.map((kind) =>
    card(scene, kind, figure, isAbout && kind.name === question.ask),
  );
  const own = Object.keys(figure?.ownPowers ?? {}).map((power) => {
    const isAsked = isAbout && question.ask === use?.name && question.power === power;
    const words = { label: power, question: "May it use this power of its own?" };
    return use && card(scene, { ...use, ...words }, figure, isAsked, { power });
  });
  const toggle = () => choose({ allQuestions: !isAll });
  const words = isAll
    ? ["Fewer", "Only the everyday ones"]
    : ["More…", `${all.length - shown.length} more questions and powers`];
  const more =
    (isAll || shown.length < all.length) &&
    h(
      "button.question",
      { type: "button", key: "more", onclick: toggle },
      h("b", {}, words[0]),
      h("span", {}, words[1]),
    );
  const isCompact = Boolean(scene.view.question.ask) && !isAll;
  const props = {
    role: "group",
    "aria-label": "Questions",
    class: isCompact ? "is-compact" : null,
  };
  return h("div.questions", props, own, cards, more);
}

/**
 * @param {Scene} scene
 * @param {QuestionKind} kind
 * @param {Figure | undefined} figure
 * @param {boolean} isAsked
 * @param {Keys} [given] Any keys that the question starts with.
 */
function card(scene, kind, figure, isAsked, given) {
  const onclick = () => {
    choose({ allQuestions: false });
    update({ slot: null, unused: null, sheet: "usual" });
    scrollSideToTop();
    if (!kind.hasActions && !asked.subjectField(kind)) update({ selected: null });
    if (kind.hasActions) startTurn(scene, kind);
    else asked.setQuestion(scene, newQuestion(scene, kind, figure, given));
  };
  const props = {
    type: "button",
    key: `${kind.name} ${kind.label}`,
    "aria-pressed": isAsked,
    title: kind.question,
    onclick,
  };
  return h("button.question", props, h("b", {}, kind.label), h("span", {}, kind.question));
}

/**
 * The question's keys. Each keeps its place when it is given, so that it stays under the finger.
 * @param {Scene} scene
 * @param {QuestionKind} kind
 * @param {Keys} question
 * @param {Set<string>} raised Those that are shown beside a fault instead.
 */
function details(scene, kind, question, raised) {
  const extras = asked.actionsOf(scene) && !asked.currentOrder(scene) ? scene.catalogue.action : [];
  const fields = [...kind.fields, ...extras].filter(
    ({ key }) => key !== "figure" && !raised.has(key),
  );
  const isUsual = (/** @type {Field} */ field) =>
    field.required || field.isUsual || ["target", "to", "path"].includes(field.key);
  const others = fields.filter((field) => !isUsual(field));
  // What can be tapped on the board is less often wanted here.
  const usual = fields
    .filter(isUsual)
    .toSorted((a, b) => Number(a.kind === "pointer") - Number(b.kind === "pointer"));
  const isUsed = others.some(({ key }) => question[key] != null);
  const more = folded("More about the question", asked.questionForm(scene, others), isUsed);
  return fields.length > 0 && section(kind.question, asked.questionForm(scene, usual), more);
}
