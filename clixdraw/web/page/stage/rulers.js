// The columns' letters and the rows' numbers, along the stage's sides once the map's own slide off.

/** @import {Box, XY} from "../types.js" */
/** @import {Surface} from "./surface.js" */

import { byId, patch, s } from "../dom.js";

/** In pixels. */
const WIDTH = 15;

/** @type {Map<string, number>} Each one's place, in board units. */
let columns = new Map();
/** @type {Map<string, number>} */
let rows = new Map();

/** @param {Surface} surface */
export function measureRulers({ cells }) {
  [columns, rows] = [new Map(), new Map()];
  for (const { name, centre } of cells) {
    const [letters, number] = [name.replace(/\d/g, ""), name.replace(/\D/g, "")];
    if (!columns.has(letters)) columns.set(letters, centre[0]);
    rows.set(number, centre[1]);
  }
}

/**
 * @param {XY} corner The board's point that is at the top left of the stage.
 * @param {number} scale
 * @param {Box} box The drawing, with its own letters and numbers.
 */
export function showRulers([left, top], scale, box) {
  const letters = [...columns].map(([name, x]) =>
    s("text", { x: (x - left) * scale, y: WIDTH / 2 }, name),
  );
  const numbers = [...rows].map(([name, y]) =>
    s("text", { x: WIDTH / 2, y: (y - top) * scale }, name),
  );
  /** @type {(edge: number, own: number) => boolean} */
  const hasSlidOff = (edge, own) => rows.size > 0 && (edge - own) * scale > WIDTH / 2;
  patch(byId("rulers"), [
    hasSlidOff(left, box[0]) && s("g", {}, s("rect", { width: WIDTH, height: "100%" }), numbers),
    hasSlidOff(top, box[1]) && s("g", {}, s("rect", { width: "100%", height: WIDTH }), letters),
  ]);
}
