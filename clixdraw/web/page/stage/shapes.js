// The page's own marks on the board: handles, and what a stroke will do. Their looks are in the CSS.

/** @import {Figure, XY} from "../types.js" */
/** @import {Surface} from "./surface.js" */

import { s } from "../dom.js";
import { fromWritten } from "./points.js";
import { circle } from "./surface.js";

/** @param {XY[]} points */
function through(points) {
  return points.length ? `M${points.map((point) => point.join(" ")).join("L")}` : "";
}

/**
 * @param {string} look
 * @param {XY[][]} outlines
 * @param {Record<string, any>} [props]
 */
export function area(look, outlines, props = {}) {
  const closed = outlines.filter((outline) => outline.length).map((each) => `${through(each)}Z`);
  return s(`path.${look}`, { d: closed.join(""), ...props });
}

/**
 * @param {string} look
 * @param {XY[][]} lines
 */
export function stroke(look, lines) {
  return s(`path.${look}`, { d: lines.map(through).join("") });
}

/**
 * @param {Surface} surface
 * @param {unknown} names
 */
export function cellArea(surface, names) {
  const outlines = surface.cellsIn(names).map((cell) => surface.outlineOf(cell));
  return area("wet", outlines);
}

/**
 * @param {Surface} surface
 * @param {string[]} edges
 */
export function edgeStroke(surface, edges) {
  const lines = edges.map((edge) => surface.endsOf(edge));
  return stroke("wet-line", lines);
}

/**
 * A shape on a table, as a board writes it.
 * @param {any} shape
 */
export function tableShape(shape) {
  /** @type {(points: XY[]) => XY[]} */
  const flipped = (points) => points.map(fromWritten);
  if (shape.circle)
    return area("wet", [circle([shape.circle[0], -shape.circle[1]], shape.circle[2])]);
  if (shape.rect) {
    const [west, south, east, north] = shape.rect;
    return area("wet", [
      flipped([
        [west, south],
        [east, south],
        [east, north],
        [west, north],
      ]),
    ]);
  }
  return shape.length > 2 ? area("wet", [flipped(shape)]) : stroke("wet-line", [flipped(shape)]);
}

/**
 * @param {string} look
 * @param {Pick<Figure, "outlines">} figure
 * @param {Record<string, any>} [props]
 */
export function base(look, figure, props) {
  return area(look, figure.outlines, props);
}

/** @param {XY} at */
export function knob(at) {
  return area("knob", [circle(at, 0.17)]);
}
