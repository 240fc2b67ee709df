// The Terrain and Walls tools. Their brushes are whatever the game's map can hold.

/** @import {Brush, Child, Keys, Scene, Tool, XY} from "../types.js" */

import { h } from "../dom.js";
import { form } from "../forms.js";
import { pendingEdits } from "../scene.js";
import { thumbnail } from "../stage/drawings.js";
import { cellStroke, freehand, shapeStroke } from "../stage/strokes.js";
import { edgesStroke } from "../stage/walls.js";
import { choose, state } from "../state.js";
import { edit, wantSwatches } from "../sync.js";
import { capital, chip } from "../widgets.js";
import { scopeSwitch, tapWord } from "./common.js";

const FORMS = ["rectangle", "circle", "freehand"];
/** How far, in inches, an outline may stray from the hand that drew it. */
const OUTLINE_SLACK = 0.15;

export const terrainTool = painter("terrain", "T", (brush) => brush.on !== "edges");
export const wallsTool = painter("walls", "W", (brush) => brush.on === "edges");

/**
 * @param {string} name
 * @param {string} key
 * @param {(brush: Brush) => boolean} isOwn
 * @returns {Tool}
 */
function painter(name, key, isOwn) {
  /** @param {Scene} scene */
  const brushes = (scene) => scene.catalogue.brushes.filter(isOwn);
  /** @param {Scene} scene */
  const chosen = (scene) => {
    const chosen = brushes(scene).find((brush) => brush.name === state.choices[name]);
    return /** @type {Brush} */ (chosen ?? brushes(scene)[0]);
  };
  return {
    name,
    label: capital(name),
    key,
    suits: (scene) => brushes(scene).length > 0,
    hint: (scene) => hint(chosen(scene)),
    side: (scene) => side(scene, brushes(scene), chosen(scene), name),
    tap: (scene, point) => tap(scene, chosen(scene), point),
    drag: (scene, start) => drag(scene, chosen(scene), start),
  };
}

/** @param {Brush} brush */
function hint(brush) {
  if (brush.on === "shapes") return `Drag to draw ${brush.label.toLowerCase()}`;
  if (brush.on === "edges") return `${tapWord()} a grid line, or drag along one`;
  return `${tapWord()} or drag to paint. Again takes it off`;
}

/**
 * The level, team or kind that the brush lays. What it needs has a first value, so it always works.
 * @param {Scene} scene
 * @param {Brush} brush
 * @returns {Keys}
 */
function optionsOf(scene, brush) {
  const chosen = state.choices[`${scene.view.game} ${brush.name}`] ?? {};
  const given = Object.entries(chosen).filter(([, value]) => value != null);
  const isNamed = brush.layout === "listed" && "name" in brush.first;
  const name = isNamed ? { name: freeName(scene, brush) } : {};
  return { ...brush.first, ...name, ...Object.fromEntries(given) };
}

/**
 * Each stroke lays a piece of its own, unless the user names one to add to.
 * @param {Scene} scene
 * @param {Brush} brush
 */
function freeName({ view }, brush) {
  const pending = pendingEdits().map((edit) => edit.do === "paint" && edit.options);
  const laid = [view.map[brush.name] ?? [], pending].flat();
  let number = 1;
  while (laid.some((piece) => piece?.name === `Piece ${number}`)) number += 1;
  return `Piece ${number}`;
}

/**
 * @param {Scene} scene
 * @param {Brush} brush
 * @param {unknown} at
 */
function paint(scene, brush, at) {
  edit({ do: "paint", brush: brush.name, options: optionsOf(scene, brush), at });
}

/**
 * On a table, a tap lays a small piece.
 * @param {Scene} scene
 * @param {Brush} brush
 * @param {XY} point
 */
function tap(scene, brush, point) {
  const { surface } = scene;
  if (!surface.holds(point)) return;
  if (brush.on === "shapes") {
    const [x = 0, y = 0] = /** @type {XY} */ (surface.placeAt(point));
    const line = [
      [x - 1, y],
      [x + 1, y],
    ];
    const piece =
      state.choices.form === "circle"
        ? { circle: [x, y, 1] }
        : { rect: [x - 1, y - 1, x + 1, y + 1] };
    paint(scene, brush, brush.lines ? line : piece);
    return;
  }
  const at = brush.on === "edges" ? surface.edgeAt(point)?.name : surface.nearest(point).name;
  if (at) paint(scene, brush, at);
}

/**
 * @param {Scene} scene
 * @param {Brush} brush
 * @param {XY} start
 */
function drag(scene, brush, start) {
  const { surface } = scene;
  const finish = (/** @type {unknown} */ at) => paint(scene, brush, at);
  if (brush.on === "places") return cellStroke(surface, start, finish);
  if (brush.on === "edges") return edgesStroke(surface, start, finish);
  const shape = brush.lines ? "line" : (state.choices.form ?? FORMS[0]);
  if (shape !== "freehand") return shapeStroke(surface, start, shape, finish);
  return freehand(
    surface,
    start,
    OUTLINE_SLACK,
    (corners) => corners.length > 3 && finish(corners.slice(0, -1)),
  );
}

/**
 * @param {Scene} scene
 * @param {Brush[]} brushes
 * @param {Brush} chosen
 * @param {string} tool
 * @returns {Child[]}
 */
function side(scene, brushes, chosen, tool) {
  wantSwatches();
  const tiles = brushes.map((brush) => {
    const swatch = state.swatches[brush.name];
    const picture = swatch ? h("img", { src: thumbnail(swatch), alt: "" }) : h("i");
    const onclick = () => choose({ [tool]: brush.name });
    const props = { type: "button", key: brush.name, "aria-pressed": brush === chosen, onclick };
    return h("button.brush", props, picture, brush.label);
  });
  const options = optionsOf(scene, chosen);
  const kept = `${scene.view.game} ${chosen.name}`;
  /** @type {(key: string, value: any) => void} */
  const set = (key, value) => choose({ [kept]: { ...state.choices[kept], [key]: value } });
  const shapes = FORMS.map((name) =>
    chip(capital(name), name === (state.choices.form ?? FORMS[0]), () => choose({ form: name })),
  );
  const hasShapes = chosen.on === "shapes" && !chosen.lines;
  return [
    h("div.brushes", { role: "group", "aria-label": "Brushes" }, tiles),
    hasShapes && h("div.segments.is-full", { role: "group", "aria-label": "Shape" }, shapes),
    h(
      "div.section",
      { key: chosen.name },
      form(scene, chosen.options, options, set),
      h("p.help", {}, chosen.help),
    ),
    scopeSwitch(scene),
  ];
}
