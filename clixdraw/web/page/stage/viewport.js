// Which part of the board is on screen.

/** @import {Box, XY} from "../types.js" */

import { byId } from "../dom.js";
import { clamp, minus, plus, times } from "./points.js";

/** Pixels to a board unit. */
const LARGEST_FIT = 96;
const LARGEST_ZOOM = 200;
const MARGIN = 0.02;
const ZOOM_STEP = 1.4;

const stage = byId("stage");
/** @type {Box} */
let box = [0, 0, 1, 1];
/** @type {XY} */
let centre = [0.5, 0.5];
let scale = 1;
let isFitted = true;

function fittingScale() {
  const across = stage.clientWidth / (box[2] - box[0]);
  const down = stage.clientHeight / (box[3] - box[1]);
  return Math.min(Math.min(across, down) * (1 - 2 * MARGIN), LARGEST_FIT) || 1;
}

function apply() {
  centre = [clamp(centre[0], box[0], box[2]), clamp(centre[1], box[1], box[3])];
  const size = times([stage.clientWidth, stage.clientHeight], 1 / scale);
  const viewBox = [...minus(centre, times(size, 0.5)), ...size].join(" ");
  for (const layer of stage.children) layer.setAttribute("viewBox", viewBox);
  byId("table").classList.toggle("is-zoomed", !isFitted);
}

export function fit() {
  isFitted = true;
  centre = [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2];
  scale = fittingScale();
  apply();
}

/**
 * A map of another size is shown whole.
 * @param {Box} drawn
 */
export function frame(drawn) {
  const isAnother = drawn.some((side, index) => Math.abs(side - (box[index] ?? 0)) > 0.4);
  box = drawn;
  if (isAnother || isFitted) fit();
}

/**
 * @param {XY} pixel In the window.
 * @returns {XY}
 */
export function toBoard(pixel) {
  const { left, top, width, height } = stage.getBoundingClientRect();
  return plus(centre, times(minus(pixel, [left + width / 2, top + height / 2]), 1 / scale));
}

/** @param {XY} pixels */
export function pan(pixels) {
  if (isFitted) return;
  centre = minus(centre, times(pixels, 1 / scale));
  apply();
}

/**
 * @param {number} factor
 * @param {XY} [pixel] What stays where it is.
 */
export function zoom(factor, pixel) {
  const fixed = pixel ? toBoard(pixel) : centre;
  const wanted = Math.min(scale * factor, LARGEST_ZOOM);
  if (wanted <= fittingScale()) {
    fit();
    return;
  }
  centre = plus(fixed, times(minus(centre, fixed), scale / wanted));
  [scale, isFitted] = [wanted, false];
  apply();
}

export function zoomIn() {
  zoom(ZOOM_STEP);
}

export function zoomOut() {
  zoom(1 / ZOOM_STEP);
}

/** @param {XY} point */
export function bringIntoView(point) {
  const [x, y] = times([stage.clientWidth, stage.clientHeight], 0.4 / scale);
  if (isFitted) return;
  centre = [
    clamp(centre[0], point[0] - x, point[0] + x),
    clamp(centre[1], point[1] - y, point[1] + y),
  ];
  apply();
}

new ResizeObserver(() => (isFitted ? fit() : apply())).observe(stage);
