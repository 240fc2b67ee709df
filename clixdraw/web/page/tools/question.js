// The question that is being built: the panel's own, one action of its turn, or an order, which is
// an action that the target of either is made to take.

/** @import {Field, Keys, QuestionKind, Scene} from "../types.js" */

import { form } from "../forms.js";
import { withKey, withValueAt } from "../keys.js";
import { figureNamed } from "../scene.js";
import { state, update } from "../state.js";
import { edit, refresh } from "../sync.js";
import { fitted } from "./fitting.js";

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
export function actionAndOrder(scene) {
  return [actionsOf(scene) ? state.action : null, currentOrder(scene) ? state.order : null];
}

/**
 * The faults that keep that question from a verdict.
 * @param {Scene} scene
 */
export function currentFaults(scene) {
  const step = String(actionAndOrder(scene));
  return state.faults.filter((it) => it.asked && it.kind === "fault" && String(it.step) === step);
}

/**
 * Whether that question was picked with no figure, and cannot do without one.
 * @param {Scene} scene
 */
export function lacksFigure(scene) {
  const isNamed = currentQuestion(scene).figure != null;
  return !isNamed && currentFaults(scene).some(({ wanted }) => wanted?.includes("figure"));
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
  setMainQuestion(scene, withValueAt(mainQuestion(scene), path, question));
}

/**
 * Rows for some of the keys of the question that is being built.
 * @param {Scene} scene
 * @param {Field[]} fields
 */
export function questionForm(scene, fields) {
  const question = currentQuestion(scene);
  /** @type {(key: string, value: any) => void} */
  const set = (key, value) => setQuestion(scene, withKey(question, key, value) ?? {});
  return form(scene, fields, question, set, []);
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

/** @param {string} taken One of the things that a key takes. */
export function isForFigures(taken) {
  return taken.startsWith("figure");
}
