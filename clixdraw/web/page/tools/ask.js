// The Ask tool: tap a figure, then its target or where it goes, or drag its path.

/** @import {Drag, Figure, Keys, QuestionKind, Scene, Tool, XY} from "../types.js" */
/** @import {Slot} from "../state.js" */

import { byId } from "../dom.js";
import { figureNamed, selectedFigure } from "../scene.js";
import { inContact } from "../stage/contact.js";
import { base } from "../stage/shapes.js";
import { pathStroke } from "../stage/strokes.js";
import { state, update } from "../state.js";
import { askSide } from "./ask-side.js";
import { tapWord } from "./common.js";
import { dragFigure } from "./figures.js";
import { kindOf } from "./fitting.js";
import * as asked from "./question.js";

/** @type {Tool} */
export const askTool = {
  name: "ask",
  label: "Ask",
  key: "A",
  hint,
  side: (scene) => askSide(scene, subject(scene)),
  tap,
  drag,
  handles,
};

/**
 * The figure that the next question is about: the one selected, or else that of this question.
 * @param {Scene} scene
 */
function subject(scene) {
  const order = asked.currentOrder(scene);
  if (order) return asked.subjectOf(scene, order);
  return state.selected === ""
    ? undefined
    : (selectedFigure(scene) ?? asked.subjectOf(scene, asked.currentQuestion(scene)));
}

/**
 * The question, if taps should fill it in. They do not while another figure is selected.
 * @param {Scene} scene
 */
function activeQuestion(scene) {
  const question = asked.currentQuestion(scene);
  const isAbout = asked.subjectOf(scene, question)?.name === subject(scene)?.name;
  return isAbout && question.ask ? question : null;
}

/**
 * @param {Scene} scene
 * @param {XY} point
 */
function tap(scene, point) {
  const figure = scene.surface.figureAt(scene.view.figures, point);
  const question = activeQuestion(scene);
  if (!scene.surface.holds(point)) {
    update({ selected: "", slot: null });
  } else if (state.slot) {
    fill(scene, state.slot, figure, point);
  } else if (asked.currentOrder(scene)) {
    const slot =
      question && figure?.name !== subject(scene)?.name && slotFor(scene, question, figure);
    if (slot) asked.pointAt(scene, question, slot, point);
    showVerdict();
  } else if (figure && isTapToSelect(scene, question, figure)) {
    update({ selected: figure.name });
  } else {
    aim(scene, question, figure, point);
    if (!question) showVerdict();
  }
}

/**
 * A key that takes several things stays ready for the next.
 * @param {Scene} scene
 * @param {Slot} slot
 * @param {Figure | undefined} figure
 * @param {XY} point
 */
function fill(scene, slot, figure, point) {
  asked.pointAt(scene, asked.currentQuestion(scene), slot, point);
  const takesMore = slot.takes.includes("places") || (slot.takes.includes("figures") && figure);
  if (!takesMore || slot.path[0] === "to") update({ slot: null });
}

function showVerdict() {
  byId("answers").scrollTo(0, 0);
}

/**
 * @param {Scene} scene
 * @param {Keys | null} question
 * @param {Figure} figure
 */
function isTapToSelect(scene, question, figure) {
  const current = subject(scene);
  if (!current || current.name === figure.name) return true;
  if (figureNamed(scene.view, question?.target)?.name === figure.name) return true;
  return figure.team === current.team && !(question && slotFor(scene, question, figure));
}

/**
 * With no question that has a use for the tap, an opponent is aimed at and open ground is moved to.
 * @param {Scene} scene
 * @param {Keys | null} active
 * @param {Figure | undefined} figure
 * @param {XY} point
 */
function aim(scene, active, figure, point) {
  const ownSlot = active && slotFor(scene, active, figure);
  const question = ownSlot ? active : usualQuestion(scene, figure ? "line" : goes(scene));
  const slot = ownSlot || (question && asked.likelySlot(scene, question, figure));
  if (question && slot) asked.pointAt(scene, question, slot, point);
}

/**
 * How the figure gets to open ground. One that is not on the map is placed.
 * @param {Scene} scene
 */
function goes(scene) {
  return !subject(scene)?.centre && asked.kindNamed(scene, "place") ? "place" : "move";
}

/**
 * A question that must have a place takes the one under a figure too. So does a placing, from an
 * opponent or from the figure that it replaces.
 * @param {Scene} scene
 * @param {Keys} question
 * @param {Figure | undefined} figure
 */
function slotFor(scene, question, figure) {
  const place = asked.likelySlot(scene, question, undefined);
  const fields = kindOf(scene, question)?.fields;
  const isNeeded = fields?.some(({ key, required }) => required && key === place?.path[0]);
  const isPlacing = place?.path[0] === "to" && !fields?.some(({ key }) => key === "path");
  const isInTheWay =
    figure?.team !== subject(scene)?.team || figure === figureNamed(scene.view, question.replaces);
  const takesPlace = isNeeded || (isPlacing && isInTheWay);
  return asked.likelySlot(scene, question, figure) ?? (takesPlace ? place : undefined);
}

/**
 * In a turn, aiming at an opponent is an attack.
 * @param {Scene} scene
 * @param {string} name
 */
function usualQuestion(scene, name) {
  const attack = name === "line" && asked.actionsOf(scene) && asked.kindNamed(scene, "attack");
  const kind = attack || asked.kindNamed(scene, name);
  const figure = subject(scene);
  return kind && figure ? asked.newQuestion(scene, kind, figure) : null;
}

/**
 * The key that a drag from this figure fills in, if any.
 * @param {Scene} scene
 * @param {Figure | undefined} figure
 */
function pathFor(scene, figure) {
  if (state.slot?.takes.includes("path")) return state.slot.path;
  const fields = kindOf(scene, activeQuestion(scene))?.fields ?? [];
  const isSubject = figure && figure.name === subject(scene)?.name;
  return isSubject && fields.some(({ key }) => key === "path") ? ["path"] : null;
}

/**
 * Dragging a figure draws its path if the question has one, and otherwise moves it.
 * @param {Scene} scene
 * @param {XY} start
 * @returns {Drag | null}
 */
function drag(scene, start) {
  const { surface, view } = scene;
  const figure = surface.figureAt(view.figures, start);
  const key = pathFor(scene, figure);
  const isPlayedOut = asked.actionsOf(scene) || asked.currentOrder(scene);
  if (!key) return figure && !isPlayedOut ? dragFigure(scene, figure, start) : null;
  return pathStroke(surface, surface.isGrid ? start : (figure?.centre ?? start), (path) => {
    const end = Array.isArray(path) ? path.at(-1) : null;
    const touching = end && inContact(scene, figure, [end[0], -end[1]]);
    const drawn = touching ? [...path.slice(0, -1), touching] : path;
    asked.setQuestion(scene, asked.withValue(asked.currentQuestion(scene), key, drawn));
    update({ slot: null });
  });
}

/** @param {Scene} scene */
function hint(scene) {
  const question = activeQuestion(scene);
  const kind = kindOf(scene, question);
  const hasFigures = scene.view.figures.some(({ centre }) => centre);
  if (state.slot) return `${tapWord()} the board for “${state.slot.label}”`;
  if (!hasFigures && !subject(scene)) return "Put a figure down with the Figures tool";
  if (!subject(scene)) return `${tapWord()} a figure to ask about it`;
  if (question && kind) return questionHint(scene, kind, question);
  if (goes(scene) === "place") return `${tapWord()} where it would be placed`;
  return `${tapWord()} a ${scene.surface.noun} to move, or an opponent to aim`;
}

/**
 * @param {Scene} scene
 * @param {QuestionKind} kind
 * @param {Keys} question
 */
function questionHint(scene, kind, question) {
  const { noun } = scene.surface;
  const slot = asked.likelySlot(scene, question, undefined);
  const isGroup = asked.subjectField(kind)?.key !== "figure";
  if (isGroup) return `${tapWord()} friends to add them, or a target`;
  if (slot && asked.takesEdges(slot)) return `${tapWord()} the ${noun} or the wall to destroy`;
  const isAttackOrder = asked.currentOrder(scene) && slot?.path[0] === "target";
  if (isAttackOrder || asked.awaitedField(kind, question)?.key === "target")
    return `${tapWord()} the target`;
  if (pathFor(scene, subject(scene))) return `${tapWord()} where it ends, or drag its path`;
  if (!slot) return "Drag a figure, and the answer follows";
  if (slot.path.length > 1) return `${tapWord()} a ${noun} or an opponent for the next step`;
  if (slot.path[0] === "to") return `${tapWord()} where it goes`;
  if (slot.path[0] === "target") return `${tapWord()} a target, or drag a figure`;
  return `${tapWord()} each ${noun}. Again takes it off`;
}

/**
 * With nothing asked yet, the figures are highlighted.
 * @param {Scene} scene
 */
function handles(scene) {
  const figure = subject(scene);
  if (figure) return selectedFigure(scene) ? [] : [base("selected", figure)];
  const isAnswered = Boolean(asked.currentQuestion(scene).ask);
  return isAnswered ? [] : scene.view.figures.map((each) => base("beckoning", each));
}
