// Where the action is, for a screen that cannot show the whole map.

/** @import {Scene, XY} from "../types.js" */

import { figureNamed } from "../scene.js";
import { distance, fromWritten } from "./points.js";

/**
 * What the question names or, with no question, the figures from the thick of them outwards.
 * @param {Scene} scene
 * @returns {XY[]}
 */
export function actionPoints(scene) {
  const { question, figures } = scene.view;
  const named = pointsIn(scene, [question.figure, question]);
  if (named.length) return named;
  const centres = figures.flatMap(({ centre }) => (centre ? [centre] : []));
  /** @type {(point: XY) => number} */
  const closeness = (point) =>
    centres.reduce((sum, other) => sum + 1 / (1 + distance(point, other)), 0);
  const scored = centres.map((centre) => ({ centre, score: closeness(centre) }));
  const thickest = scored.toSorted((a, b) => b.score - a.score)[0]?.centre ?? [0, 0];
  return centres.toSorted((a, b) => distance(a, thickest) - distance(b, thickest));
}

/**
 * @param {Scene} scene
 * @param {any} value Any part of a question.
 * @returns {XY[]}
 */
function pointsIn(scene, value) {
  const { view, surface } = scene;
  if (typeof value === "string") {
    const centre = figureNamed(view, value)?.centre;
    return centre ? [centre] : surface.cellsIn(value).map((cell) => cell.centre);
  }
  if (!value || typeof value !== "object") return [];
  const isPoint = !surface.isGrid && value.length === 2 && value.every(Number.isFinite);
  if (isPoint) return [fromWritten(value)];
  return Object.values(value).flatMap((inner) => pointsIn(scene, inner));
}
