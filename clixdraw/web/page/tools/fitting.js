// Fits a question's fields to what it says so far: its figure's powers, say, or what follows a move.

/** @import {Field, Keys, QuestionKind, Scene} from "../types.js" */

import { applies, settled } from "../forms.js";
import { shown } from "../inputs.js";
import { figureIn } from "../scene.js";

/**
 * @param {Scene} scene
 * @param {Keys | null} question
 * @returns {QuestionKind | undefined}
 */
export function kindOf(scene, question) {
  const kind = scene.catalogue.questions.find(({ name }) => name === question?.ask);
  if (!kind || !question) return undefined;
  const offered = kind.fields.map((field) => withChoices(scene, field, question));
  /** @type {Keys} */
  const changes = Object.assign({}, ...offered.map((field) => changesBy(field, question)));
  const fields = offered
    .filter(({ key }) => changes[key] !== null || question[key] != null)
    .map((field) => ({ ...field, ...changes[field.key] }));
  return { ...kind, fields };
}

/**
 * @param {Scene} scene
 * @param {Field} field
 * @param {Keys} question
 * @returns {Field}
 */
function withChoices(scene, field, question) {
  if (field.kind === "team") return { ...field, kind: "choice", choices: scene.view.teams };
  if (field.kind === "piece") {
    const choices = scene.view.objects.map(({ name }) => name).filter(Boolean);
    return { ...field, kind: "choice", choices };
  }
  const changes = field.among && figureIn(scene, question[field.among.key])?.[field.among.list];
  const choices = Object.keys(changes ?? {});
  return changes && choices.length ? { ...field, kind: "choice", choices, changes } : field;
}

/**
 * A board may write the chosen word in any case.
 * @param {Field} field
 * @param {Keys} question
 */
function changesBy({ key, changes = {} }, question) {
  const chosen = String(question[key]).toLowerCase();
  return Object.entries(changes).find(([word]) => word.toLowerCase() === chosen)?.[1];
}

/**
 * A question that has been changed, less whatever the change has left with no meaning.
 * @param {Scene} scene
 * @param {Keys} old
 * @param {Keys} changed
 * @returns {Keys}
 */
export function fitted(scene, old, changed) {
  const [was, now] = [kindOf(scene, old), kindOf(scene, changed)];
  if (!now || was?.name !== now.name) return changed;
  /** @type {Keys} */
  const changes = Object.assign({}, ...now.fields.map((field) => changesBy(field, changed)));
  const differs = (/** @type {string} */ key) => shown(old[key]) !== shown(changed[key]);
  /** @param {Field} field */
  const isOutdated = ({ key, takes, among, choices, mover }) =>
    changes[key] === null ||
    (mover && old[mover] != null && differs(mover)) ||
    String(takes) !== String(was.fields.find((field) => field.key === key)?.takes) ||
    (among && differs(among.key) && !choices?.includes(changed[key]));
  const question = { ...settled(now.fields, old, changed) };
  for (const field of now.fields) {
    if (!differs(field.key) && (isOutdated(field) || !applies(field, changed)))
      delete question[field.key];
    if (field.isPerMember && question[field.key] && differs("members"))
      keepMembers(question, field.key);
  }
  if (now.orders.length && differs("target")) {
    const targets = [changed.target].flat().map((target) => figureIn(scene, target));
    const isTargets = (/** @type {Keys} */ order) =>
      targets.includes(figureIn(scene, order.figure));
    question.actions = question.actions?.filter(isTargets);
    if (!question.actions?.length) delete question.actions;
  }
  return question;
}

/**
 * One that has left the group has no place among its ends.
 * @param {Keys} question
 * @param {string} key
 */
function keepMembers(question, key) {
  const members = [question.members ?? []].flat();
  const kept = Object.entries(question[key]).filter(([name]) => members.includes(name));
  if (kept.length) question[key] = Object.fromEntries(kept);
  else delete question[key];
}
