// The board by keyboard alone. Arrows move a cursor, Enter taps, and Shift with arrows drags.

/** @import {Scene, XY} from "../types.js" */

import { byId } from "../dom.js";
import { speak } from "../notices.js";
import { currentScene, selectedFigure } from "../scene.js";
import { currentTool } from "../tools/index.js";
import * as hand from "./gestures.js";
import { plus, times } from "./points.js";
import { area, stroke } from "./shapes.js";
import { circle } from "./surface.js";
import { bringIntoView } from "./viewport.js";

/** @type {Record<string, XY>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const stage = byId("stage");
/** @type {XY | null} */
let cursor = null;

/**
 * @param {Scene} scene
 * @returns {XY}
 */
function cursorOn(scene) {
  if (cursor && scene.surface.holds(cursor)) return cursor;
  const figure = selectedFigure(scene) ?? scene.view.figures.find(({ centre }) => centre);
  const [left, top, right, bottom] = scene.view.stage.map;
  const point = figure?.centre ?? [(left + right) / 2, (top + bottom) / 2];
  return scene.surface.isGrid ? scene.surface.nearest(point).centre : point;
}

/**
 * The cursor moves from cell to cell. With the Walls tool it stops on the edges between them too.
 * @param {Scene} scene
 * @param {XY} from
 * @param {XY} arrow
 */
function stepped(scene, from, arrow) {
  const { surface } = scene;
  if (!surface.isGrid) return plus(from, times(arrow, 0.5));
  if (isOnEdges(scene)) return plus(from, times(arrow, surface.isSquare ? 0.5 : 0.25));
  // Hexes above and below lie half a step aside. Leaning by turns keeps to one column.
  const row = Math.round(from[1] / (Math.sqrt(3) / 2) - 2 / 3);
  const lean = surface.isSquare || arrow[1] === 0 ? 0 : 0.3 - 0.6 * (row % 2);
  return surface.nearest(plus(plus(from, arrow), [lean, 0])).centre;
}

/** @param {Scene} scene */
function isOnEdges(scene) {
  return ["walls", "erase"].includes(currentTool(scene).name);
}

/**
 * @param {Scene} scene
 * @param {XY} point
 */
function show(scene, point) {
  const { surface, view } = scene;
  const edge = surface.isGrid && isOnEdges(scene) ? surface.edgeAt(point) : null;
  const marks = [area("cursor", [circle(point, 0.12)])];
  let words = String(surface.placeAt(point));
  if (edge && edge.away < 0.3) {
    marks.push(stroke("cursor", [surface.endsOf(edge.name)]));
    words = `Between ${edge.name.replace("|", " and ")}`;
  } else if (surface.isGrid) {
    marks.push(area("cursor", [surface.outlineOf(surface.nearest(point))]));
  }
  byId("cursor").replaceChildren(...marks);
  speak([words, surface.figureAt(view.figures, point)?.name].filter(Boolean).join(", "));
  bringIntoView(point);
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  const scene = currentScene();
  const arrow = ARROWS[event.key];
  const isTap = event.key === "Enter" || event.key === " ";
  if (!scene || event.ctrlKey || event.metaKey || event.altKey || !(arrow || isTap)) return;
  event.preventDefault();
  const from = cursorOn(scene);
  cursor = from;
  if (arrow) {
    const to = stepped(scene, from, arrow);
    if (scene.surface.holds(to)) cursor = to;
    if (event.shiftKey && !hand.isDragging()) hand.startDrag(from);
    hand.moveDrag(cursor);
  } else if (hand.isDragging()) {
    hand.endDrag(cursor);
  } else {
    hand.tap(cursor);
  }
  show(scene, cursor);
}

export function listenToKeys() {
  stage.addEventListener("keydown", keyDown);
  stage.addEventListener("keyup", (event) => {
    if (event.key === "Shift" && cursor) hand.endDrag(cursor);
  });
  stage.addEventListener("focus", () => {
    const scene = currentScene();
    if (!scene || !stage.matches(":focus-visible")) return;
    cursor = cursorOn(scene);
    show(scene, cursor);
  });
  stage.addEventListener("pointerup", () => {
    cursor = null;
  });
  stage.addEventListener("blur", () => byId("cursor").replaceChildren());
}
