// The board on screen: the server's drawing, with the page's handles over it.

/** @import {Drawing, Edit, Figure, Scene} from "../types.js" */

import { byId, patch } from "../dom.js";
import { isAside } from "../faults.js";
import { pendingEdits, selectedFigure, teamColor } from "../scene.js";
import { state } from "../state.js";
import { currentTool } from "../tools/index.js";
import { iconButton } from "../widgets.js";
import { parsed, viewBox } from "./drawings.js";
import { measureRulers } from "./rulers.js";
import { area, base, cellArea, edgeStroke, tableShape } from "./shapes.js";
import { bringIntoView, fit, followAction, frame, isInView, zoomIn, zoomOut } from "./viewport.js";
import { actionPoints } from "./where-to-look.js";

const HOW_TO = "Arrow keys move a cursor. Enter taps. Hold Shift and use the arrows to drag.";

/** @type {Drawing | null} */
let onScreen = null;
let shown = { boardId: "", panel: 0 };
/** @type {string | null} */
let lastSelected = null;

/** @param {Scene} scene */
export function renderStage(scene) {
  const tool = currentTool(scene);
  if (scene.view.stage !== onScreen) draw(scene);
  const selected = selectedFigure(scene);
  if (selected && state.selected !== lastSelected) seek(selected);
  lastSelected = state.selected;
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

/**
 * A figure that was chosen by its name may be anywhere. One that was tapped stays under the finger.
 * @param {Figure} figure
 */
function seek({ centre, outlines }) {
  if (centre && !outlines.flat().some(isInView)) bringIntoView(centre);
}

/** @param {Scene} scene */
function draw(scene) {
  const { stage: drawing, surface, panel } = scene.view;
  onScreen = drawing;
  const svg = parsed(drawing);
  const [left, top, right, bottom] = drawing.box;
  const place = { x: left, y: top, width: right - left, height: bottom - top };
  for (const [name, value] of Object.entries(place)) svg.setAttribute(name, String(value));
  svg.setAttribute("viewBox", viewBox(drawing.crop));
  byId("drawing").replaceChildren(svg);
  byId("table").style.background = drawing.paper;
  measureRulers(scene.surface);
  const drawn = { box: drawing.box, unit: 2 * surface.radius, action: actionPoints(scene) };
  frame(drawn, shown.boardId !== state.boardId);
  if (shown.panel !== panel) followAction();
  shown = { boardId: state.boardId, panel };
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
