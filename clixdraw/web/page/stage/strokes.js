// Turns a drag into what it passed over: cells, a path or a shape.

/** @import {Drag, XY} from "../types.js" */
/** @import {Cell, Surface} from "./surface.js" */

import { along, distance, simplified } from "./points.js";
import { cellArea, stroke, tableShape } from "./shapes.js";

/** A stroke takes a cell only near its middle, so that it can pass a corner diagonally. */
const HEART = 0.44;
/** It takes an edge only near its middle, so that it can pass the edges that meet it. */
const EDGE_HEART = 0.3;
/** How far, in inches, a hand may wander from a straight line. */
const WANDER = 0.4;

/**
 * A drag that visits every point on its way.
 * @param {XY} start
 * @param {(point: XY) => void} visit
 * @param {() => Element[]} sketch
 * @param {(point: XY) => void} finish
 * @returns {Drag}
 */
export function sweep(start, visit, sketch, finish) {
  let last = start;
  /** @param {XY} point */
  const move = (point) => {
    along(last, point).forEach(visit);
    last = point;
    return sketch();
  };
  visit(start);
  return {
    move,
    end(point) {
      move(point);
      finish(point);
    },
  };
}

/**
 * @param {Surface} surface
 * @param {XY} start
 * @param {(cells: string) => void} finish
 */
export function cellStroke(surface, start, finish) {
  const cells = new Set();
  const names = () => [...cells].join(" ");
  return sweep(
    start,
    (point) => surface.holds(point) && cells.add(surface.nearest(point).name),
    () => [cellArea(surface, names())],
    () => cells.size && finish(names()),
  );
}

/**
 * @param {Surface} surface
 * @param {XY} point
 */
export function edgeNear(surface, point) {
  const edge = surface.edgeAt(point);
  return edge && edge.away < EDGE_HEART ? edge.name : null;
}

/**
 * A path from `start`. Going back along it takes steps off.
 * @param {Surface} surface
 * @param {XY} start
 * @param {(path: string | XY[]) => void} finish
 * @returns {Drag}
 */
export function pathStroke(surface, start, finish) {
  if (!surface.isGrid) return freehand(surface, start, WANDER, finish);
  const trail = [surface.nearest(start)];
  /** @param {XY} point */
  const visit = (point) => {
    const cell = surface.nearest(point);
    if (distance(cell.centre, point) < HEART) stepTo(surface, trail, cell);
  };
  const sketch = () => [stroke("trail", [trail.map((cell) => cell.centre)])];
  return sweep(start, visit, sketch, (point) => {
    stepTo(surface, trail, surface.nearest(point));
    if (trail.length > 1) finish(trail.map((cell) => cell.name).join(" "));
  });
}

/**
 * @param {Surface} surface
 * @param {Cell[]} trail
 * @param {Cell} goal
 */
function stepTo(surface, trail, goal) {
  if (trail.at(-2) === goal) trail.pop();
  for (let last = trail.at(-1); last && last !== goal; last = trail.at(-1)) {
    const { centre } = last;
    trail.push(surface.nearest(goal.centre, (cell) => distance(cell.centre, centre) < 1.5));
  }
}

/**
 * @param {Surface} surface
 * @param {XY} start
 * @param {number} slack
 * @param {(corners: XY[]) => void} finish
 * @returns {Drag}
 */
export function freehand(surface, start, slack, finish) {
  const points = [start];
  return {
    move(point) {
      points.push(point);
      return [stroke("trail", [simplified(points, slack)])];
    },
    end(point) {
      const [, ...corners] = simplified([...points, point], slack);
      const places = corners.map((corner) => /** @type {XY} */ (surface.placeAt(corner)));
      finish([surface.written(start), ...places]);
    },
  };
}

/**
 * A rectangle, a circle or a line on a table, from one corner or its centre.
 * @param {Surface} surface
 * @param {XY} start
 * @param {string} form
 * @param {(shape: unknown) => void} finish
 * @returns {Drag}
 */
export function shapeStroke(surface, start, form, finish) {
  const from = /** @type {XY} */ (surface.placeAt(start));
  /** @param {XY} point */
  const shapeTo = (point) => {
    const to = /** @type {XY} */ (surface.placeAt(point));
    if (form === "rectangle") {
      return from[0] === to[0] || from[1] === to[1] ? null : { rect: [...from, ...to] };
    }
    const length = Number(distance(from, to).toFixed(2));
    if (length === 0) return null;
    return form === "circle" ? { circle: [...from, length] } : [from, to];
  };
  return {
    move: (point) => (shapeTo(point) ? [tableShape(shapeTo(point))] : []),
    end: (point) => shapeTo(point) && finish(shapeTo(point)),
  };
}
