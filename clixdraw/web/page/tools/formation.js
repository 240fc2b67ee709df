// Where the members of a formation end: one tap or drag for each, in the order that they move.

/** @import {Drag, Figure, Keys, Scene, XY} from "../types.js" */

import { applies } from "../forms.js";
import { figureNamed } from "../scene.js";
import { restingSpot } from "../stage/contact.js";
import { distance, minus, plus, times } from "../stage/points.js";
import { base } from "../stage/shapes.js";
import { kindOf } from "./fitting.js";
import { setQuestion, within } from "./question.js";

/**
 * @param {Scene} scene
 * @param {Keys} question
 */
export function isMovingTogether(scene, question) {
  const fields = kindOf(scene, question)?.fields ?? [];
  return fields.some((field) => field.isPerMember && applies(field, question));
}

/**
 * @param {Keys} question
 * @returns {string[]}
 */
function members(question) {
  return [question.members ?? []].flat();
}

/**
 * Those that are given as points, in board units.
 * @param {Keys} question
 * @returns {{name: string, dot: XY}[]}
 */
function ends(question) {
  const points = Object.entries(question.to ?? {}).filter(([, at]) => Array.isArray(at));
  return points.map(([name, [x, y]]) => ({ name, dot: [x, -y] }));
}

/**
 * @param {Keys} question
 * @param {XY} point
 */
function nearestEnd(question, point) {
  return ends(question).toSorted((a, b) => distance(a.dot, point) - distance(b.dot, point))[0];
}

/**
 * The first that has no end yet or, once all have one, the one that ends nearest to the tap.
 * @param {Keys} question
 * @param {XY} [point]
 */
export function memberToPlace(question, point) {
  const waiting = members(question).find((name) => question.to?.[name] == null);
  return waiting ?? (point && nearestEnd(question, point)?.name);
}

/**
 * From the first end to the last, a tap on a member means the ground that it is leaving.
 * @param {Keys} question
 * @param {Figure} figure
 */
export function hasBegunToMove(question, figure) {
  const isMember = members(question).includes(figure.name);
  return isMember && ends(question).length > 0 && Boolean(memberToPlace(question));
}

/**
 * A member ends against the others where they end, and not where they began.
 * @param {Scene} scene
 * @param {Keys} question
 * @param {Figure} member
 * @param {XY} point
 */
export function endAt(scene, question, member, point) {
  const { surface, view } = scene;
  const { radius } = surface.data;
  const placed = ends(question).filter(({ name }) => name !== member.name);
  const figures = view.figures.map((figure) => {
    const end = placed.find(({ name }) => name === figure.name);
    return members(question).includes(figure.name)
      ? { ...figure, centre: end?.dot ?? null }
      : figure;
  });
  const fellows = placed.map(({ dot }) => dot);
  // They are meant to touch, so a gap of up to half a base is taken for a slip of the finger.
  const [near] = fellows.toSorted((a, b) => distance(a, point) - distance(b, point));
  const apart = near ? distance(near, point) : Infinity;
  const isSlip = near && apart > 2 * radius && apart < 3 * radius;
  const dot = isSlip ? plus(near, times(minus(point, near), (2 * radius) / apart)) : point;
  return restingSpot({ ...scene, view: { ...view, figures } }, member, dot);
}

/**
 * A member is dragged to its end, from where it stands or from where it was put.
 * @param {Scene} scene
 * @param {Keys} question
 * @param {XY} start
 * @returns {Drag | null}
 */
export function dragMember(scene, question, start) {
  const { surface, view } = scene;
  const end = nearestEnd(question, start);
  const isOnEnd = end && distance(end.dot, start) <= surface.data.radius;
  const member = isOnEnd ? figureNamed(view, end.name) : surface.figureAt(view.figures, start);
  if (!member?.centre || !members(question).includes(member.name)) return null;
  const grip = minus(isOnEnd ? end.dot : member.centre, start);
  const at = (/** @type {XY} */ point) => endAt(scene, question, member, plus(point, grip));
  return {
    move: (point) => [base("wet", surface.standing(at(point)))],
    end: (point) => setQuestion(scene, within(question, ["to", member.name], at(point))),
  };
}
