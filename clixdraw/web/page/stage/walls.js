// Turns a drag into the lines of the grid that it ran along. It goes from corner to corner, so a
// finger that strays to one side never takes the lines that cross its way.

/** @import {Drag, XY} from "../types.js" */
/** @import {Surface} from "./surface.js" */

import { along, distance, middle, minus, plus, times } from "./points.js";
import { edgeStroke } from "./shapes.js";

/** A stroke runs on by this share of an edge, so that it takes one that it ends halfway along. */
const RUN_ON = 0.2;
/** How much of a stroke shows which way it was going. */
const HEADING = 0.4;
const SAME = 0.05;

/**
 * @param {Surface} surface
 * @param {XY} start
 * @param {(edges: string) => void} finish
 * @returns {Drag}
 */
export function edgesStroke(surface, start, finish) {
  const points = [start];
  /** @param {XY} point */
  const edgesTo = (point) => {
    points.push(point);
    return edgesAlong(surface, points);
  };
  return {
    move: (point) => [edgeStroke(surface, edgesTo(point))],
    end(point) {
      const edges = edgesTo(point);
      if (edges.length) finish(edges.join(" "));
    },
  };
}

/**
 * Going back along a wall takes it off again.
 * @param {Surface} surface
 * @param {XY[]} points
 */
function edgesAlong(surface, points) {
  const side = surface.isSquare ? 1 : 1 / Math.sqrt(3);
  let last = runOn(points, side);
  const corners = [cornerNear(surface, last)];
  for (const point of [...points, runOn(points.toReversed(), side)]) {
    for (const corner of along(last, point).map((each) => cornerNear(surface, each))) {
      const isSame = (/** @type {XY | undefined} */ other) =>
        other && distance(other, corner) < SAME;
      if (isSame(corners.at(-2))) corners.pop();
      else if (!isSame(corners.at(-1))) corners.push(corner);
    }
    last = point;
  }
  const edges = corners.slice(1).flatMap((corner, index) => {
    const edge = surface.edgeAt(middle([corner, corners[index] ?? corner]));
    return edge && edge.away < SAME ? [edge.name] : [];
  });
  return [...new Set(edges)];
}

/**
 * The point a little before a stroke's first.
 * @param {XY[]} points
 * @param {number} side
 * @returns {XY}
 */
function runOn(points, side) {
  const [first = [0, 0]] = points;
  const ahead = points.find((point) => distance(point, first) > HEADING) ?? points.at(-1) ?? first;
  return plus(first, times(minus(first, ahead), (RUN_ON * side) / (distance(first, ahead) || 1)));
}

/**
 * @param {Surface} surface
 * @param {XY} point
 */
function cornerNear(surface, point) {
  const corners = surface.outlineOf(surface.nearest(point));
  return corners.reduce((a, b) => (distance(b, point) < distance(a, point) ? b : a));
}
