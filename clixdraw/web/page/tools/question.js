// The question that is being built: the panel's own, one action of its turn, or an order, which is
// an action that the target of either is made to take.

/** @import {Field, Figure, Keys, QuestionKind, Scene, XY} from "../types.js" */
/** @import {Slot} from "../state.js" */

import { byName, withKey } from "../forms.js";
import { figureIn, figureNamed } from "../scene.js";
import { distance } from "../stage/points.js";
import { state, update } from "../state.js";
import { edit, refresh } from "../sync.js";
import { fitted, kindOf } from "./fitting.js";

/**
 * @param {Scene} scene
 * @param {unknown} name
 */
export function kindNamed({ catalogue }, name) {
  return catalogue.questions.find((kind) => kind.name === name);
}

/**
 * Null unless the panel asks about a turn.
 * @param {Scene} scene
 * @returns {Keys[] | null}
 */
export function actionsOf(scene) {
  const { question } = scene.view;
  return kindNamed(scene, question.ask)?.hasActions ? (question.actions ?? []) : null;
}

/**
 * The question or the action, even while one of its orders is being built.
 * @param {Scene} scene
 * @returns {Keys}
 */
export function mainQuestion(scene) {
  const actions = actionsOf(scene);
  return actions ? (actions[state.action] ?? {}) : scene.view.question;
}

/**
 * @param {Scene} scene
 * @returns {Keys | undefined}
 */
export function currentOrder(scene) {
  return state.order === null ? undefined : mainQuestion(scene).actions?.[state.order];
}

/** @param {Scene} scene */
export function currentQuestion(scene) {
  return currentOrder(scene) ?? mainQuestion(scene);
}

/**
 * Where that question lies among the panel's actions, as a fault's `step` says it.
 * @param {Scene} scene
 */
export function currentStep(scene) {
  return [actionsOf(scene) ? state.action : null, currentOrder(scene) ? state.order : null];
}

/**
 * The faults that keep that question from a verdict.
 * @param {Scene} scene
 */
export function currentFaults(scene) {
  const step = String(currentStep(scene));
  return state.faults.filter((it) => it.asked && it.kind === "fault" && String(it.step) === step);
}

/**
 * Turns to another action or order, before which the figures may stand elsewhere.
 * @param {Partial<typeof state>} place
 */
export function goTo(place) {
  update({ selected: null, slot: null, unused: null, ...place });
  refresh();
}

/**
 * The figure that the next question is about: the one selected, or else that of this question.
 * @param {Scene} scene
 */
export function asker(scene) {
  const own = subjectOf(scene, currentQuestion(scene));
  if (currentOrder(scene)) return own;
  return state.selected === "" ? undefined : (figureNamed(scene.view, state.selected) ?? own);
}

/**
 * The question, if taps should fill it in. They do not while another figure is selected.
 * @param {Scene} scene
 */
export function activeQuestion(scene) {
  const question = currentQuestion(scene);
  const isAbout = subjectOf(scene, question)?.name === asker(scene)?.name;
  return isAbout && question.ask ? question : null;
}

/**
 * @param {Scene} scene
 * @param {Keys} changed
 */
export function setQuestion(scene, changed) {
  const question = fitted(scene, currentQuestion(scene), changed);
  const path = currentOrder(scene) ? ["actions", state.order ?? 0] : [];
  if (!subjectOf(scene, question)) update({ selected: null });
  update({ unused: null, order: path.length ? state.order : null });
  setMainQuestion(scene, within(mainQuestion(scene), path, question));
}

/**
 * @param {Scene} scene
 * @param {Keys} question
 */
export function setMainQuestion(scene, question) {
  const actions = actionsOf(scene);
  if (!actions) {
    edit({ do: "ask", question });
    return;
  }
  const action = Math.min(state.action, actions.length);
  update({ action });
  setActions(scene, actions.toSpliced(action, 1, question));
}

/**
 * @param {Scene} scene
 * @param {Keys[]} actions
 */
export function setActions({ view }, actions) {
  edit({ do: "ask", question: { ...view.question, actions } });
}

/**
 * The key that says whom a question is about.
 * @param {QuestionKind} kind
 */
export function subjectField(kind) {
  const isGroup = (/** @type {Field} */ field) =>
    field.required && field.takes?.includes("figures");
  return kind.fields.find((field) => field.key === "figure") ?? kind.fields.find(isGroup);
}

/**
 * @param {Scene} scene
 * @param {Keys} question
 */
export function subjectOf(scene, question) {
  const kind = kindNamed(scene, question.ask);
  const key = kind && subjectField(kind)?.key;
  return key ? figureNamed(scene.view, [question[key]].flat()[0]) : undefined;
}

/**
 * A new question, with whatever the one before it said that still applies.
 * @param {Scene} scene
 * @param {QuestionKind} kind
 * @param {Figure | undefined} figure
 * @param {Keys} [given] Any keys that it starts with.
 */
export function newQuestion(scene, kind, figure, given = {}) {
  const old = currentQuestion(scene);
  const blank = { ...blankQuestion(kind, figure), ...given };
  const isSameFigure = figure && subjectOf(scene, old)?.name === figure.name;
  const kept = isSameFigure ? carriedOver(scene, old, kindOf(scene, blank) ?? kind) : {};
  return withLikelyKind(scene, { ...blank, ...kept });
}

/**
 * A move keeps its way, and a figure stays the target. A target that can be left out is, since
 * the question then shows all that it could reach.
 * @param {Scene} scene
 * @param {Keys} old
 * @param {QuestionKind} kind
 */
function carriedOver(scene, old, kind) {
  const isMove = (/** @type {QuestionKind | undefined} */ each) =>
    each?.fields.some(({ key, mover }) => key === "path" && !mover);
  const way = isMove(kind) && isMove(kindOf(scene, old)) ? { to: old.to, path: old.path } : {};
  const field = kind.fields.find(({ key }) => key === "target");
  const aimedAt = figureIn(scene, [old.target].flat()[0]);
  const isKept = field?.takes?.some(isForFigures) && (field.required || isMove(kind));
  return withKey(way, "target", isKept ? aimedAt?.name : null);
}

/** @param {string} taken One of the things that a key takes. */
export function isForFigures(taken) {
  return taken.startsWith("figure");
}

/**
 * A new question that takes nothing from the one before it.
 * @param {QuestionKind} kind
 * @param {Figure | undefined} figure
 * @returns {Keys}
 */
export function blankQuestion(kind, figure) {
  const given = kind.fields.map((field) => [field.key, firstValue(field, kind, figure)]);
  return { ask: kind.name, ...Object.fromEntries(given.filter(([, value]) => value != null)) };
}

/**
 * @param {Field} field
 * @param {QuestionKind} kind
 * @param {Figure | undefined} figure
 */
function firstValue(field, kind, figure) {
  if (field.key === subjectField(kind)?.key)
    return field.key === "figure" ? figure?.name : figure && [figure.name];
  if (!field.required) return field.start;
  if (field.kind === "list") return [];
  return field.kind === "number" ? Math.max(field.least ?? 1, 1) : field.choices?.[0];
}

/**
 * An attack is taken to be close if its target is near, until the user says otherwise.
 * @param {Scene} scene
 * @param {Keys} question
 */
export function withLikelyKind(scene, question) {
  const field = kindNamed(scene, question.ask)?.fields.find(({ key }) => key === "kind");
  const ranged = field?.choices?.find((choice) => choice.startsWith("range"));
  const subject = subjectOf(scene, question);
  // Where it acts from another square, only the user knows what is near.
  const isOpen = question.target != null && question.as_if_at == null;
  if (!field?.required || !ranged || !subject || !isOpen) return question;
  const target = figureIn(scene, [question.target].flat()[0]);
  /** @type {(figure: Figure) => XY[]} */
  const spots = ({ at, centre }) =>
    at.length ? scene.surface.cellsIn(at).map((cell) => cell.centre) : [centre ?? [0, 0]];
  const reach = scene.surface.isGrid ? 1.5 : 2 * scene.surface.data.radius + 0.1;
  const isNear =
    target && spots(subject).some((a) => spots(target).some((b) => distance(a, b) < reach));
  return { ...question, kind: isNear ? "close" : ranged };
}

/**
 * A copy with one value set, however deep it lies.
 * @param {any} holder
 * @param {Slot["path"]} path
 * @param {any} value
 * @returns {any}
 */
export function within(holder, [step, ...rest], value) {
  if (step === undefined) return value;
  const inner = within(holder?.[step], rest, value);
  if (typeof step === "number") return [holder ?? []].flat().toSpliced(step, 1, inner);
  return inner == null ? withKey(byName(holder), step, null) : { ...byName(holder), [step]: inner };
}
