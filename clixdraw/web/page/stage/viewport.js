// Which part of the board is on screen.

/** @import {Box, XY} from "../types.js" */

import { byId } from "../dom.js";
import { clamp, minus, plus, times } from "./points.js";
import { showRulers } from "./rulers.js";

/** Pixels to a board unit. */
const LARGEST_FIT = 96;
const LARGEST_ZOOM = 200;
/** The pixels that a finger needs across a square or a base. */
const THUMB = 33;
/** How many pixels the board may slide past its edge, to come out from under a button. */
const OVERRUN = 56;
const MARGIN = 0.02;
const ZOOM_STEP = 1.4;

const stage = byId("stage");
const touching = matchMedia("(pointer: coarse)");
/** @type {Box} */
let box = [0, 0, 1, 1];
/** The width of a square or a base, in board units. */
let unit = 1;
/** @type {XY[]} Where the action is, with what matters most first. */
let action = [];
/** @type {XY} */
let centre = [0.5, 0.5];
let scale = 1;
let isFitted = true;
/** A board that arrives behind another tab is opened once the stage has a size. */
let isUnopened = false;

function fittingScale() {
  const across = stage.clientWidth / (box[2] - box[0]);
  const down = stage.clientHeight / (box[3] - box[1]);
  return Math.min(Math.min(across, down) * (1 - 2 * MARGIN), LARGEST_FIT) || 1;
}

function isTooSmallWhole() {
  return touching.matches && fittingScale() * unit < THUMB - 1;
}

/** In board units. */
function stageSize() {
  return times([stage.clientWidth, stage.clientHeight], 1 / scale);
}

/** @param {number} [overrun] */
function apply(overrun = OVERRUN) {
  const size = stageSize();
  /** @type {(at: number, low: number, high: number, span: number) => number} */
  const kept = (at, low, high, span) => {
    const play = Math.max(0, (high - low - span) / 2) + overrun / scale;
    return clamp(at, (low + high) / 2 - play, (low + high) / 2 + play);
  };
  centre = [kept(centre[0], box[0], box[2], size[0]), kept(centre[1], box[1], box[3], size[1])];
  const corner = minus(centre, times(size, 0.5));
  for (const layer of [byId("drawing"), byId("overlay")]) {
    layer.setAttribute("viewBox", [...corner, ...size].join(" "));
  }
  showRulers(corner, scale, box);
  byId("table").classList.toggle("can-zoom", !isFitted || isTooSmallWhole());
}

export function fit() {
  isFitted = true;
  scale = fittingScale();
  centre = [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2];
  apply();
  hidePinchHint();
}

/** The whole board or, if a finger would find that too small, the part where the action is. */
function open() {
  isUnopened = stage.clientWidth === 0;
  fit();
  if (isUnopened || !isTooSmallWhole()) return;
  zoomToAction();
  byId("pinch").hidden = false;
}

function zoomToAction() {
  [scale, isFitted] = [THUMB / unit, false];
  centre = middleOfMost(action) ?? centre;
  apply(0);
}

/**
 * The middle of as many of the points as the stage has room for, taken in order.
 * @param {XY[]} points
 * @returns {XY | undefined}
 */
function middleOfMost(points) {
  const [width, height] = minus(stageSize(), [1.5 * unit, 1.5 * unit]);
  const [first] = points;
  if (!first) return undefined;
  let [low, high] = [first, first];
  for (const [x, y] of points) {
    const [left, top] = [Math.min(low[0], x), Math.min(low[1], y)];
    const [right, bottom] = [Math.max(high[0], x), Math.max(high[1], y)];
    if (right - left > width || bottom - top > height) continue;
    low = [left, top];
    high = [right, bottom];
  }
  return times(plus(low, high), 0.5);
}

export function hidePinchHint() {
  byId("pinch").hidden = true;
}

/**
 * Takes a new drawing. The view stays as it is, unless the board or the map's size is another.
 * @param {{box: Box, unit: number, action: XY[]}} drawn
 * @param {boolean} isAnotherBoard
 */
export function frame(drawn, isAnotherBoard) {
  const isResized = drawn.box.some((side, index) => Math.abs(side - (box[index] ?? 0)) > 0.4);
  ({ box, unit, action } = drawn);
  if (isAnotherBoard || isResized) open();
  else refit();
}

function refit() {
  if (isUnopened) open();
  else if (isFitted) fit();
  else if (stage.clientWidth > 0) apply();
}

/** Goes to the action, unless its first point is in view already. */
export function followAction() {
  const [first] = action;
  if (!first || isInView(first)) return;
  centre = middleOfMost(action) ?? centre;
  apply(0);
}

/**
 * @param {XY} pixel In the window.
 * @returns {XY}
 */
export function toBoard(pixel) {
  const { left, top, width, height } = stage.getBoundingClientRect();
  return plus(centre, times(minus(pixel, [left + width / 2, top + height / 2]), 1 / scale));
}

/** @param {number} pixels */
export function toUnits(pixels) {
  return pixels / scale;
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
  hidePinchHint();
}

export function zoomIn() {
  if (isFitted && isTooSmallWhole()) zoomToAction();
  else zoom(ZOOM_STEP);
}

export function zoomOut() {
  zoom(1 / ZOOM_STEP);
}

/** @param {XY} point */
export function isInView(point) {
  const [x, y] = minus(point, centre);
  const [width, height] = stageSize();
  return isFitted || (Math.abs(x) <= width / 2 && Math.abs(y) <= height / 2);
}

/** @param {XY} point */
export function bringIntoView(point) {
  if (isFitted) return;
  const [x, y] = times(stageSize(), 0.4);
  centre = [
    clamp(centre[0], point[0] - x, point[0] + x),
    clamp(centre[1], point[1] - y, point[1] + y),
  ];
  apply();
}

new ResizeObserver(refit).observe(stage);
