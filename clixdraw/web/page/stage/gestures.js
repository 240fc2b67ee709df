// Passes a tap or a drag to the chosen tool, whether it came from a pointer or the keyboard.

/** @import {Drag, XY} from "../types.js" */

import { byId } from "../dom.js";
import { notify } from "../notices.js";
import { currentScene } from "../scene.js";
import { state, update } from "../state.js";
import { currentTool } from "../tools/index.js";
import { snapped } from "./snapping.js";

/** @type {Drag | null} */
let drag = null;

function sceneToChange() {
  if (!state.isUnreadable) return currentScene();
  const showText = () => update({ tab: "text" });
  notify("the board's text has a fault. Mend it, or undo", ["Show the text", showText]);
  return null;
}

/**
 * @param {XY} point
 * @param {number} [slip] How far a finger may have missed by.
 */
export function tap(point, slip = 0) {
  const scene = sceneToChange();
  if (!scene) return;
  const tool = currentTool(scene);
  tool.tap?.(scene, snapped(scene, tool.name, point, slip));
}

/**
 * @param {XY} point
 * @param {number} [slip]
 * @returns {boolean} Whether the tool has a use for a drag from there.
 */
export function startDrag(point, slip = 0) {
  const scene = sceneToChange();
  const tool = scene && currentTool(scene);
  drag = (scene && tool?.drag?.(scene, snapped(scene, tool.name, point, slip))) ?? null;
  return drag !== null;
}

/** @param {XY} point */
export function moveDrag(point) {
  if (drag) byId("sketch").replaceChildren(...drag.move(point));
}

/** @param {XY} point */
export function endDrag(point) {
  drag?.end(point);
  cancelDrag();
}

export function cancelDrag() {
  drag = null;
  byId("sketch").replaceChildren();
}

export function isDragging() {
  return drag !== null;
}
