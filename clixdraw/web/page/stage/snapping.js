// What a touch that has just missed was meant for.

/** @import {Scene, XY} from "../types.js" */

import { distance, minus, plus, times, turned } from "./points.js";

/** However small the squares, most of one that is beside a figure can still be touched. */
const LONGEST_REACH = 0.18;
const FOR_FIGURES = ["ask", "figures", "marks"];
const DIRECTIONS = 8;

/**
 * A point a little way off, if what the tool is for lies there. Otherwise the point itself.
 * @param {Scene} scene
 * @param {string} tool
 * @param {XY} point
 * @param {number} slip How far the pointer may have missed by, in board units.
 * @returns {XY}
 */
export function snapped({ surface, view }, tool, point, slip) {
  const reach = Math.min(slip, LONGEST_REACH);
  const around = [reach / 2, reach].flatMap((radius) =>
    Array.from({ length: DIRECTIONS }, (_, n) =>
      plus(point, turned([radius, 0], (2 * Math.PI * n) / DIRECTIONS)),
    ),
  );
  const isFigure = (/** @type {XY} */ at) => surface.figureAt(view.figures, at);
  const onFigure = FOR_FIGURES.includes(tool) && [point, ...around].find(isFigure);
  if (onFigure) return onFigure;
  if (surface.holds(point) || !surface.isGrid) return point;
  const inward = minus(surface.nearest(point).centre, point);
  const onMap = plus(point, times(inward, reach / distance(inward, [0, 0])));
  return surface.holds(onMap) ? onMap : point;
}
