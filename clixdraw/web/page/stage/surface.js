// What lies under a point: a cell, an edge between cells, or a spot on a bare table.
// Squares and hexes are told apart only by where the server says that their centres are.

/** @import {Figure, SurfaceData, XY} from "../types.js" */

import { levelOf } from "./levels.js";
import { clamp, distance, fromWritten, middle, minus, plus, times, turned } from "./points.js";

/** @typedef {{name: string, centre: XY}} Cell */

const CORNER = 0.72;
/** A tap on a table is rounded to this part of an inch. */
const TABLE_STEP = 0.25;

export class Surface {
  /** @param {SurfaceData} data */
  constructor(data) {
    this.data = data;
    /** @type {Cell[]} */
    this.cells = data.cells.map(([name, x, y]) => ({ name, centre: [x, y] }));
    this.named = new Map(this.cells.map((cell) => [cell.name, cell]));
    this.isGrid = this.cells.length > 0;
    this.isSquare = data.cell.length === 4;
    this.noun = data.noun;
  }

  /**
   * @param {XY} point
   * @param {(cell: Cell) => boolean} [isAllowed]
   */
  nearest(point, isAllowed = () => true) {
    let best = /** @type {Cell} */ (this.cells[0]);
    let least = Infinity;
    for (const cell of this.cells) {
      const away = distance(cell.centre, point);
      if (away < least && isAllowed(cell)) [best, least] = [cell, away];
    }
    return best;
  }

  /** @param {XY} point */
  holds(point) {
    if (this.isGrid) return distance(this.nearest(point).centre, point) <= CORNER;
    const [width, depth] = this.data.size;
    return point[0] >= 0 && point[0] <= width && point[1] <= 0 && point[1] >= -depth;
  }

  /**
   * The edge nearest to a point, and how far its middle is. The map's rim is no edge.
   * @param {XY} point
   */
  edgeAt(point) {
    const near = this.nearest(point);
    const isBeside = (/** @type {Cell} */ cell) =>
      cell !== near && distance(cell.centre, near.centre) < 1.01;
    const far = this.nearest(point, isBeside);
    if (!isBeside(far)) return null;
    const name = [near.name, far.name].sort().join("|");
    return { name, away: distance(point, middle([near.centre, far.centre])) };
  }

  /**
   * @param {string} edge
   * @returns {XY[]}
   */
  endsOf(edge) {
    const [near, far] = this.cellsIn(edge.replace("|", " ")).map((cell) => cell.centre);
    if (!near || !far) return [];
    const half = times(turned(minus(far, near), Math.PI / 2), this.isSquare ? 0.5 : 0.29);
    return [plus(middle([near, far]), half), minus(middle([near, far]), half)];
  }

  /**
   * The place at a point, as a board writes it.
   * @param {XY} point
   * @returns {string | XY}
   */
  placeAt(point) {
    if (this.isGrid) return this.nearest(point).name;
    const [x, y] = point.map((value) => Math.round(value / TABLE_STEP) * TABLE_STEP);
    return this.written([x ?? 0, y ?? 0]);
  }

  /**
   * A point of a table as a board writes it: on the table, with y running north.
   * @param {XY} point
   * @returns {XY}
   */
  written([x, y]) {
    const [width, depth] = this.data.size;
    return [Number(clamp(x, 0, width).toFixed(3)), Number(clamp(-y, 0, depth).toFixed(3))];
  }

  /**
   * The cells that a text names, as the page itself writes them. A level, as in `C3@6`, is ignored.
   * @param {unknown} text
   */
  cellsIn(text) {
    const words = [text]
      .flat()
      .join(" ")
      .toUpperCase()
      .split(/[\s,]+/);
    return words.flatMap((word) => {
      const corners = word.split(":").map((name) => this.named.get(name.split("@")[0] ?? ""));
      const [first, last] = [corners[0], corners.at(-1)];
      if (!first || !last) return [];
      return first === last ? [first] : this.block(first, last);
    });
  }

  /**
   * @param {Cell} first
   * @param {Cell} last
   */
  block(first, last) {
    /** @type {(cell: Cell, axis: 0 | 1) => boolean} */
    const isBetween = ({ centre }, axis) =>
      (centre[axis] - first.centre[axis]) * (centre[axis] - last.centre[axis]) <= 0;
    return this.cells.filter((cell) => isBetween(cell, 0) && isBetween(cell, 1));
  }

  /** @param {Cell} cell */
  outlineOf(cell) {
    return this.data.cell.map((corner) => plus(corner, cell.centre));
  }

  /**
   * Where a figure is, given its `at`.
   * @param {string | XY} at
   * @returns {Pick<Figure, "at" | "centre" | "outlines">}
   */
  standing(at) {
    if (!this.isGrid && typeof at !== "string") {
      const centre = fromWritten(at);
      return { at: [], centre, outlines: [circle(centre, this.data.radius)] };
    }
    const cells = this.cellsIn(at);
    const centres = cells.map((cell) => cell.centre);
    return {
      at: this.isSquare ? cells.map((cell) => cell.name) : String(at).split(" "),
      centre: cells.length ? middle(centres) : null,
      outlines: centres.map((centre) => circle(centre, 0.42)),
    };
  }

  /**
   * Of two in one hex, the upper.
   * @param {Figure[]} figures
   * @param {XY} point
   */
  figureAt(figures, point) {
    if (!this.holds(point)) return undefined;
    if (this.isGrid) {
      const cell = this.nearest(point);
      const there = figures.filter((figure) => this.cellsIn(figure.at).includes(cell));
      const level = (/** @type {Figure} */ { at }) => levelOf(this, at) ?? 0;
      return there.toSorted((a, b) => level(a) - level(b)).at(-1);
    }
    const reach = this.data.radius * 1.1;
    /** @type {(figure: Figure) => number} */
    const away = ({ centre }) => (centre ? distance(centre, point) : Infinity);
    const [closest] = figures.toSorted((a, b) => away(a) - away(b));
    return closest && away(closest) <= reach ? closest : undefined;
  }
}

/**
 * @param {XY} centre
 * @param {number} radius
 */
export function circle(centre, radius) {
  return Array.from({ length: 48 }, (_, n) =>
    plus(centre, turned([radius, 0], (n * Math.PI) / 24)),
  );
}
