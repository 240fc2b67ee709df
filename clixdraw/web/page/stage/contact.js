// Round bases on a bare table, which touch and never overlap.

/** @import {Figure, Scene, XY} from "../types.js" */
/** @import {Surface} from "./surface.js" */

import { clamp, distance, fromWritten, middle, minus, plus, times, turned } from "./points.js";

/** A base that is dropped this near another, in inches, is drawn into contact with it. */
const SNAP = 0.3;
/** Less than the rounding of a point that is written. */
const HAIR = 0.002;
const NEIGHBOURS = 8;
const DIRECTIONS = 36;

/**
 * Where a base comes to rest against others, or null if it is near none.
 * @param {Scene} scene
 * @param {Figure | undefined} figure
 * @param {XY} dot
 * @param {XY[]} [centres] Those to snap to, in place of the other figures'.
 */
export function inContact(scene, figure, dot, centres) {
  const { surface } = scene;
  const touching = 2 * surface.data.radius;
  const others = nearestFirst(centres ?? otherCircles(scene, figure), dot);
  if (!others[0] || distance(others[0], dot) > touching + SNAP) return null;
  const near = others.slice(0, NEIGHBOURS);
  /** @type {(spot: XY) => boolean} */
  const isFree = (spot) =>
    distance(spot, onTable(surface, spot)) < HAIR &&
    others.every((other) => distance(other, spot) > touching - HAIR);
  /** @type {(spots: XY[]) => XY | undefined} */
  const nearestFree = (spots) => nearestFirst(spots, dot).find(isFree);
  const againstOne = nearestFree(near.flatMap((other) => around(other, dot, touching)));
  const againstTwo = nearestFree(
    near.flatMap((one, index) => near.slice(0, index).flatMap((two) => nooks(one, two, touching))),
  );
  // A base that could touch two others is most likely meant to.
  const isNook =
    againstTwo && (!againstOne || distance(againstTwo, dot) < distance(againstOne, dot) + SNAP);
  const spot = isNook ? againstTwo : againstOne;
  return spot ? surface.written(spot) : null;
}

/**
 * Where a figure stands if it is put down at a point: wholly on the table, and on no other.
 * @param {Scene} scene
 * @param {Figure | undefined} figure
 * @param {XY} point
 */
export function restingSpot(scene, figure, point) {
  const { surface } = scene;
  const circles = otherCircles(scene, figure);
  const rear = rearOf(surface, figure);
  // A mount's rear meets a circle when its dot meets a copy of that circle, moved forward.
  const inTheWay = rear ? [...circles, ...circles.map((each) => minus(each, rear))] : circles;
  const rounded = fromWritten(/** @type {XY} */ (surface.placeAt(point)));
  const contact = inContact(scene, figure, onTable(surface, point), inTheWay);
  return contact ?? surface.written(onTable(surface, rounded));
}

/**
 * @param {Scene} scene
 * @param {Figure | undefined} figure
 */
function otherCircles({ surface, view }, figure) {
  return view.figures.flatMap((other) => {
    if (!other.centre || other.name === figure?.name) return [];
    const rear = rearOf(surface, other);
    return rear ? [other.centre, plus(other.centre, rear)] : [other.centre];
  });
}

/**
 * From a mounted figure's dot to the centre of its second circle.
 * @param {Surface} surface
 * @param {Figure | undefined} figure
 */
function rearOf(surface, figure) {
  if (!figure?.keys.mounted) return null;
  return turned([0, 2 * surface.data.radius], ((figure.facing ?? 0) * Math.PI) / 180);
}

/** @type {(surface: Surface, dot: XY) => XY} */
function onTable({ data: { size, radius } }, [x, y]) {
  return [clamp(x, radius, size[0] - radius), clamp(y, radius - size[1], -radius)];
}

/** @type {(points: XY[], from: XY) => XY[]} */
function nearestFirst(points, from) {
  return points.toSorted((a, b) => distance(a, from) - distance(b, from));
}

/**
 * Spots all round a centre, the first of them straight towards `dot`.
 * @type {(centre: XY, dot: XY, radius: number) => XY[]}
 */
function around(centre, dot, radius) {
  const [x, y] = minus(dot, centre);
  return Array.from({ length: DIRECTIONS }, (_, n) =>
    plus(centre, turned([radius, 0], Math.atan2(y, x) + (2 * Math.PI * n) / DIRECTIONS)),
  );
}

/**
 * The spots that are `radius` from both centres.
 * @type {(one: XY, two: XY, radius: number) => XY[]}
 */
function nooks(one, two, radius) {
  const apart = distance(one, two);
  if (apart === 0 || apart > 2 * radius + HAIR) return [];
  const height = Math.sqrt(Math.max(0, radius ** 2 - (apart / 2) ** 2));
  const aside = times(turned(minus(two, one), Math.PI / 2), height / apart);
  return [plus(middle([one, two]), aside), minus(middle([one, two]), aside)];
}
