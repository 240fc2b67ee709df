// Arithmetic on points.

/** @import {XY} from "../types.js" */

/** @type {(a: XY, b: XY) => XY} */
export const plus = (a, b) => [a[0] + b[0], a[1] + b[1]];

/** @type {(a: XY, b: XY) => XY} */
export const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];

/** @type {(a: XY, by: number) => XY} */
export const times = (a, by) => [a[0] * by, a[1] * by];

/** @type {(a: XY, b: XY) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(points: XY[]) => XY} */
export const middle = (points) => times(points.reduce(plus), 1 / points.length);

/** @type {(point: number[]) => XY} A board writes a table's points with y running north. */
export const fromWritten = ([x = 0, y = 0]) => [x, -y];

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/**
 * @param {XY} point
 * @param {number} angle In radians, clockwise.
 * @returns {XY}
 */
export function turned([x, y], angle) {
  return [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)];
}

/**
 * Close points from just after `start` to `end`, so that a quick stroke skips nothing.
 * @param {XY} start
 * @param {XY} end
 */
export function along(start, end) {
  const count = Math.max(1, Math.ceil(distance(start, end) / 0.1));
  const step = times(minus(end, start), 1 / count);
  return Array.from({ length: count }, (_, index) => plus(start, times(step, index + 1)));
}

/**
 * A hand-drawn line with only the corners that matter (Douglas and Peucker's method).
 * @param {XY[]} line
 * @param {number} slack
 * @returns {XY[]}
 */
export function simplified(line, slack) {
  const [first, last] = [line[0], line.at(-1)];
  if (!first || !last || line.length < 3) return line;
  const strays = line.map((point) => distanceFromSegment(point, first, last));
  const farthest = strays.indexOf(Math.max(...strays));
  if ((strays[farthest] ?? 0) <= slack) return [first, last];
  const before = simplified(line.slice(0, farthest + 1), slack);
  return [...before.slice(0, -1), ...simplified(line.slice(farthest), slack)];
}

/** @type {(point: XY, line: XY[]) => number} */
export function distanceFromLine(point, line) {
  return Math.min(...line.map((end, n) => distanceFromSegment(point, line[n - 1] ?? end, end)));
}

/** @type {(point: XY, start: XY, end: XY) => number} */
function distanceFromSegment(point, start, end) {
  const [x, y] = minus(end, start);
  const [px, py] = minus(point, start);
  const share = clamp((px * x + py * y) / (x * x + y * y || 1), 0, 1);
  return distance(point, plus(start, times([x, y], share)));
}
