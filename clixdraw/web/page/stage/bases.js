// Where a base lands when it is dragged, turned or resized. Each gives an `at`, as a board writes it.

/** @import {Figure, Scene, XY} from "../types.js" */
/** @import {Cell, Surface} from "./surface.js" */

import { distance, minus, plus, times, turned } from "./points.js";

/** A base that is dropped this near another, in inches, is drawn into contact with it. */
const SNAP = 0.3;
export const LONGEST_SIDE = 10;

/**
 * @param {Surface} surface
 * @param {Cell[]} cells In reading order, on squares.
 */
function written(surface, cells) {
  const names = cells.map((cell) => cell.name);
  return surface.isSquare && names.length > 1 ? `${names[0]}:${names.at(-1)}` : names.join(" ");
}

/**
 * The cells at some centres, moved together as little as will put them all on the map.
 * @param {Surface} surface
 * @param {XY[]} centres
 */
function fitted(surface, centres) {
  let wanted = centres;
  for (let tries = 0; tries <= 2 * LONGEST_SIDE; tries += 1) {
    const stray = wanted.find((centre) => distance(surface.nearest(centre).centre, centre) > 0.1);
    if (!stray) break;
    const back = minus(surface.nearest(stray).centre, stray);
    wanted = wanted.map((centre) => plus(centre, back));
  }
  const cells = new Set(wanted.map((centre) => surface.nearest(centre)));
  return written(
    surface,
    surface.cells.filter((cell) => cells.has(cell)),
  );
}

/**
 * The figure's base, moved so that the part of it at `held` comes to `point`.
 * @param {Scene} scene
 * @param {Figure | undefined} figure
 * @param {XY} point
 * @param {XY} [held] By default, its first cell or its dot.
 */
export function baseAt(scene, figure, point, held) {
  const { surface } = scene;
  if (!surface.isGrid) {
    const dot = held && figure?.centre ? plus(figure.centre, minus(point, held)) : point;
    return inContact(scene, figure, dot) ?? surface.placeAt(dot);
  }
  const centres = surface.cellsIn(figure?.at).map((cell) => cell.centre);
  const [first] = centres;
  if (!first) return unplacedAt(surface, figure, point);
  const by = minus(surface.nearest(point).centre, surface.nearest(held ?? first).centre);
  return fitted(
    surface,
    centres.map((centre) => plus(centre, by)),
  );
}

/**
 * A figure that waits beside the map may give the size of its base, or that it covers two hexes.
 * @param {Surface} surface
 * @param {Figure | undefined} figure
 * @param {XY} point
 */
function unplacedAt(surface, figure, point) {
  const [wide = 1, deep = 1] =
    String(figure?.keys.base ?? (figure?.keys.double ? "2x1" : "1x1"))
      .match(/\d+/g)
      ?.map(Number) ?? [];
  return sizedBase(surface, surface.nearest(point).name, wide, deep);
}

/**
 * @param {Scene} scene
 * @param {Figure | undefined} figure
 * @param {XY} dot
 * @param {XY[]} [centres] Those to snap to, in place of the other figures'.
 */
export function inContact({ surface, view }, figure, dot, centres) {
  const touching = 2 * surface.data.radius;
  const others =
    centres ??
    view.figures.flatMap((other) =>
      other.centre && other.name !== figure?.name ? [other.centre] : [],
    );
  const [other] = others.toSorted((a, b) => distance(a, dot) - distance(b, dot));
  const apart = other ? distance(other, dot) : Infinity;
  if (!other || apart > touching + SNAP || apart === 0) return null;
  return surface.written(plus(other, times(minus(dot, other), touching / apart)));
}

/**
 * @param {Surface} surface
 * @param {unknown} at
 * @returns {XY} The squares across and down.
 */
export function sidesOf(surface, at) {
  const centres = surface.cellsIn(at).map((cell) => cell.centre);
  return [new Set(centres.map(([x]) => x)).size, new Set(centres.map(([, y]) => y)).size];
}

/**
 * A base with the same first cell, and other sides.
 * @param {Surface} surface
 * @param {unknown} at
 * @param {number} wide
 * @param {number} deep
 */
export function sizedBase(surface, at, wide, deep) {
  const first = surface.cellsIn(at)[0]?.centre ?? [0, 0];
  const [across, down] = [Math.min(wide, LONGEST_SIDE), Math.min(deep, LONGEST_SIDE)];
  const centres = Array.from({ length: across * down }, (_, n) =>
    plus(first, [n % across, Math.floor(n / across)]),
  );
  return fitted(surface, centres);
}

/**
 * A base turned by one side of a cell.
 * @param {Surface} surface
 * @param {unknown} at
 */
export function turnedBase(surface, at) {
  if (surface.isSquare) {
    const [wide, deep] = sidesOf(surface, at);
    return sizedBase(surface, at, deep, wide);
  }
  const centres = surface.cellsIn(at).map((cell) => cell.centre);
  const [pivot = [0, 0]] = centres;
  return fitted(
    surface,
    centres.map((centre) => plus(pivot, turned(minus(centre, pivot), Math.PI / 3))),
  );
}
