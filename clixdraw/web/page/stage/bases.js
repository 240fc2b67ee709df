// Where a base lands when it is dragged, turned or resized. Each gives an `at`, as a board writes it.

/** @import {Figure, Scene, XY} from "../types.js" */
/** @import {Cell, Surface} from "./surface.js" */

import { inContact } from "./contact.js";
import { atLevel, landingLevel } from "./levels.js";
import { distance, minus, plus, turned } from "./points.js";

export const LONGEST_SIDE = 10;

/**
 * @param {Surface} surface
 * @param {Cell[]} cells In reading order, on squares.
 * @param {unknown} from Where the base has stood until now.
 */
function written(surface, cells, from) {
  if (surface.isSquare && cells.length > 1) return `${cells[0]?.name}:${cells.at(-1)?.name}`;
  return atLevel(surface, cells, landingLevel(surface, cells, from));
}

/**
 * The cells at some centres, moved together as little as will put them all on the map.
 * @param {Surface} surface
 * @param {XY[]} centres
 * @param {unknown} from
 */
function keptOnMap(surface, centres, from) {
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
    from,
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
  return keptOnMap(
    surface,
    centres.map((centre) => plus(centre, by)),
    figure?.at,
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
  return keptOnMap(surface, block(surface.nearest(point).centre, wide, deep), null);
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
  return keptOnMap(surface, block(first, wide, deep), at);
}

/** @type {(first: XY, wide: number, deep: number) => XY[]} */
function block(first, wide, deep) {
  const [across, down] = [Math.min(wide, LONGEST_SIDE), Math.min(deep, LONGEST_SIDE)];
  return Array.from({ length: across * down }, (_, n) =>
    plus(first, [n % across, Math.floor(n / across)]),
  );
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
  return keptOnMap(
    surface,
    centres.map((centre) => plus(pivot, turned(minus(centre, pivot), Math.PI / 3))),
    at,
  );
}
