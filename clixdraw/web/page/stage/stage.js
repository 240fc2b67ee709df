// The board on screen: the server's drawing, with the page's handles over it.

/** @import {Drawing, Edit, Scene} from "../types.js" */

import { byId, patch } from "../dom.js";
import { pendingEdits, selectedFigure, teamColor } from "../scene.js";
import { state } from "../state.js";
import { currentTool } from "../tools/index.js";
import { isAside } from "../verdict.js";
import { iconButton } from "../widgets.js";
import { parsed, viewBox } from "./drawings.js";
import { area, base, cellArea, edgeStroke, tableShape } from "./shapes.js";
import { fit, frame, zoomIn, zoomOut } from "./viewport.js";

const HOW_TO = "Arrow keys move a cursor. Enter taps. Hold Shift and use the arrows to drag.";

/** @type {Drawing | null} */
let onScreen = null;

/** @param {Scene} scene */
export function renderStage(scene) {
  const tool = currentTool(scene);
  if (scene.view.stage !== onScreen) draw(scene.view.stage);
  const selected = selectedFigure(scene);
  const moved = scene.view.figures.filter((figure) => figure.isMoved);
  patch(byId("handles"), [
    ...pendingEdits().flatMap((edit) => pendingPaint(scene, edit)),
    ...moved.map((figure) => base("moved", figure, { fill: teamColor(scene, figure.team) })),
    ...state.faults
      .filter((fault) => !isAside(fault))
      .map((fault) => area(fault.kind === "warning" ? "warned" : "faulty", fault.outlines)),
    selected && ["ask", "figures"].includes(tool.name) && base("selected", selected),
    ...(tool.handles?.(scene) ?? []),
  ]);
  patch(byId("hint"), [state.isUnreadable ? "Mend the text to go on" : tool.hint(scene)]);
  patch(byId("zoom"), [
    iconButton("plus", "Zoom in", zoomIn),
    iconButton("minus", "Zoom out", zoomOut),
    iconButton("fit", "Show the whole board", fit),
  ]);
  patch(byId("stage-help"), [`${scene.view.words} ${HOW_TO}`]);
  byId("stage").dataset.tool = tool.name;
  byId("table").classList.toggle("is-stale", state.isUnreadable);
}

/** @param {Drawing} drawing */
function draw(drawing) {
  onScreen = drawing;
  const svg = parsed(drawing);
  const [left, top, right, bottom] = drawing.box;
  const place = { x: left, y: top, width: right - left, height: bottom - top };
  for (const [name, value] of Object.entries(place)) svg.setAttribute(name, String(value));
  svg.setAttribute("viewBox", viewBox(drawing.crop));
  byId("drawing").replaceChildren(svg);
  byId("table").style.background = drawing.paper;
  frame(drawing.box);
}

/**
 * What a stroke has covered, until the drawing shows it.
 * @param {Scene} scene
 * @param {Edit} edit
 */
function pendingPaint({ surface }, edit) {
  const at = edit.do === "paint" ? edit.at : edit.do === "erase" && edit.places;
  if (!at) return [];
  if (typeof at !== "string") return [tableShape(at)];
  return [at.includes("|") ? edgeStroke(surface, at.split(" ")) : cellArea(surface, at)];
}
