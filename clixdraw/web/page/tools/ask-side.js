// Beside the Ask tool: who is asked about, the questions on offer, the verdict and its details.

/** @import {Child, Field, Figure, Keys, QuestionKind, Scene} from "../types.js" */

import { byId, h } from "../dom.js";
import { form, withKey } from "../forms.js";
import { showGallery } from "../gallery.js";
import { icon } from "../icons.js";
import { turnedBase } from "../stage/bases.js";
import { choose, state, update } from "../state.js";
import { edit, refresh } from "../sync.js";
import { faultList, isAside, verdictCard } from "../verdict.js";
import { button, folded, section } from "../widgets.js";
import { figureChips, tapWord } from "./common.js";
import { dialControl } from "./dial.js";
import { figureValues } from "./figure-side.js";
import { kindOf } from "./fitting.js";
import * as asked from "./question.js";
import { leaveOrder, orderList, startTurn, turnDetails, turnList } from "./turn.js";

/**
 * @param {Scene} scene
 * @param {Figure | undefined} figure
 * @returns {Child[]}
 */
export function askSide(scene, figure) {
  const question = asked.currentQuestion(scene);
  const kind = kindOf(scene, question);
  const isTurn = asked.actionsOf(scene) !== null;
  const isBeingBuilt = kind ? Boolean(asked.awaitedField(kind, question)) : isTurn;
  const faults = state.faults.filter((fault) => !(fault.asked && isBeingBuilt));
  const select = (/** @type {Figure | undefined} */ other) => {
    const wasPartWay = state.order;
    update({ selected: other?.name ?? "", slot: null, order: null });
    if (wasPartWay) refresh();
  };
  const chips = figureChips(scene, figure, select);
  if (!figure && !scene.view.question.ask) {
    return [
      faultList(faults.filter((fault) => !isAside(fault))),
      welcome(chips),
      folded("Ask about the whole board", [offer(scene, figure, question)]),
      faultList(faults.filter(isAside), "Warnings"),
    ];
  }
  const clear = () => {
    update({ selected: null, slot: null, action: 0, order: null });
    edit({ do: "ask", question: {} });
  };
  return [
    h("div.who", {}, section("Ask about", chips)),
    turnList(scene),
    leaveOrder(scene) ?? ((figure || !isTurn) && offer(scene, figure, question)),
    faultList(faults.filter((fault) => !isAside(fault))),
    verdictCard(scene),
    orderList(scene),
    figure && dialControl(scene, figure),
    kind &&
      details(
        scene,
        kind,
        question,
        faults.some((fault) => fault.asked && fault.kind === "fault"),
      ),
    turnDetails(scene),
    figure && section(figure.name, figureValues(scene, figure)),
    faultList(faults.filter(isAside), "Warnings"),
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
    update({ slot: null, sheet: "usual" });
    byId("answers").scrollTo(0, 0);
    if (!kind.hasActions && !asked.subjectField(kind)) update({ selected: null });
    if (kind.hasActions) startTurn(scene, kind);
    else asked.setQuestion(scene, asked.newQuestion(scene, kind, figure, given));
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
 * The question's keys. Those that are needed or given stand in the open.
 * @param {Scene} scene
 * @param {QuestionKind} kind
 * @param {Keys} question
 * @param {boolean} isFaulty
 */
function details(scene, kind, question, isFaulty) {
  const extras = asked.actionsOf(scene) && !asked.currentOrder(scene) ? scene.catalogue.action : [];
  const fields = [...kind.fields, ...extras].filter((field) => field.key !== "figure");
  const isOpen = (/** @type {Field} */ field) =>
    field.required ||
    field.isUsual ||
    ["target", "to"].includes(field.key) ||
    question[field.key] != null;
  /** @type {(key: string, value: any) => void} */
  const set = (key, value) => asked.setQuestion(scene, withKey(question, key, value) ?? {});
  const rows = (/** @type {Field[]} */ some) => form(scene, some, question, set, []);
  const isBig = scene.surface.cellsIn(question.to).length > 1;
  const turn = () => set("to", turnedBase(scene.surface, question.to));
  return (
    fields.length > 0 &&
    section(
      kind.question,
      rows(fields.filter(isOpen)),
      isBig && h("div.chips", {}, button([icon("turn"), "Turn the base where it ends"], turn)),
      folded("More about the question", rows(fields.filter((field) => !isOpen(field))), isFaulty),
    )
  );
}
