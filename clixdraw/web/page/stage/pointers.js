// The mouse, a pen and fingers. One taps or drags; two pinch and pan.

/** @import {XY} from "../types.js" */

import { byId } from "../dom.js";
import * as hand from "./gestures.js";
import { clamp, distance, middle, minus } from "./points.js";
import { hidePinchHint, pan, toBoard, toUnits, zoom } from "./viewport.js";

/** A press that moves fewer pixels than this is a tap. */
const STEADY = { mouse: 4, finger: 9 };
/** How many pixels a finger may miss by. */
const SLIP = 6;
/** A drag that is held this near the stage's side slides the board, by so many pixels a frame. */
const SIDE = { near: 6, speed: 5 };
const MIDDLE_BUTTON = 1;

const stage = byId("stage");
/** @type {Map<number, XY>} */
const pointers = new Map();
/** @type {XY} */
let pressedAt = [0, 0];
/** @type {XY} The same on the board, which may shift as a phone's keyboard closes. */
let pressedOn = [0, 0];
let slip = 0;
/** @type {"pressing" | "dragging" | "panning"} */
let gesture = "pressing";

/** @type {(event: MouseEvent) => XY} */
const pixelOf = (event) => [event.clientX, event.clientY];

/** @param {PointerEvent} event */
function press(event) {
  if (event.button > MIDDLE_BUTTON) return;
  pressedOn = toBoard(pixelOf(event));
  slip = event.pointerType === "mouse" ? 0 : toUnits(SLIP);
  hidePinchHint();
  stage.focus({ preventScroll: true });
  byId("cursor").replaceChildren();
  stage.setPointerCapture(event.pointerId);
  pointers.set(event.pointerId, pixelOf(event));
  pressedAt = pixelOf(event);
  gesture = pointers.size > 1 || event.button === MIDDLE_BUTTON ? "panning" : "pressing";
  hand.cancelDrag();
}

/** @param {PointerEvent} event */
function move(event) {
  if (!pointers.has(event.pointerId)) return;
  const before = [...pointers.values()];
  pointers.set(event.pointerId, pixelOf(event));
  const steady = event.pointerType === "mouse" ? STEADY.mouse : STEADY.finger;
  if (gesture === "pressing" && distance(pixelOf(event), pressedAt) > steady) {
    gesture = hand.startDrag(pressedOn, slip) ? "dragging" : "panning";
    requestAnimationFrame(slideUnderDrag);
  }
  if (gesture === "dragging") hand.moveDrag(toBoard(pixelOf(event)));
  if (gesture === "panning") follow(before, [...pointers.values()]);
}

/** So that a figure can be taken further than the stage shows. */
function slideUnderDrag() {
  const [pixel] = pointers.values();
  if (!pixel || gesture !== "dragging") return;
  const { left, top, right, bottom } = stage.getBoundingClientRect();
  /** @type {(at: number, low: number, high: number) => number} */
  const push = (at, low, high) =>
    SIDE.speed * Math.sign(clamp(at, low + SIDE.near, high - SIDE.near) - at);
  const [x, y] = [push(pixel[0], left, right), push(pixel[1], top, bottom)];
  if (x || y) {
    pan([x, y]);
    hand.moveDrag(toBoard(pixel));
  }
  requestAnimationFrame(slideUnderDrag);
}

/**
 * @param {XY[]} before
 * @param {XY[]} after
 */
function follow(before, after) {
  /** @type {(points: XY[]) => number} */
  const spread = ([first, second]) => (first && second ? distance(first, second) || 1 : 1);
  if (after.length > 1) zoom(spread(after) / spread(before), middle(before));
  pan(minus(middle(after), middle(before)));
}

/** @param {PointerEvent} event */
function release(event) {
  if (!pointers.delete(event.pointerId)) return;
  if (event.type === "pointercancel") hand.cancelDrag();
  else if (gesture === "pressing") hand.tap(pressedOn, slip);
  else if (gesture === "dragging") hand.endDrag(toBoard(pixelOf(event)));
}

/** @param {WheelEvent} event */
function wheel(event) {
  event.preventDefault();
  // A pinch on a touch pad arrives as small turns of the wheel, with Ctrl.
  zoom(Math.exp(-event.deltaY * (event.ctrlKey ? 0.01 : 0.002)), pixelOf(event));
}

export function listenToPointers() {
  stage.addEventListener("pointerdown", press);
  stage.addEventListener("pointermove", move);
  stage.addEventListener("pointerup", release);
  stage.addEventListener("pointercancel", release);
  // Otherwise a quick stroke counts as a fling, and the next tap only stops it.
  stage.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  stage.addEventListener("wheel", wheel, { passive: false });
}
