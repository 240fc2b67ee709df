// What a question starts with, and what it keeps from the one before.

/** @import {Field, Figure, Keys, QuestionKind, Scene, XY} from "../types.js" */

import { withKey } from "../keys.js";
import { figureIn } from "../scene.js";
import { distance } from "../stage/points.js";
import { kindOf } from "./fitting.js";
import { currentQuestion, isForFigures, kindNamed, subjectField, subjectOf } from "./question.js";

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
