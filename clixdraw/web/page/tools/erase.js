// The Erase tool. A tap takes off the topmost thing, and a drag the topmost kind of thing.

/** @import {Scene, Tool, XY} from "../types.js" */

import { h } from "../dom.js";
import { figureNamed } from "../scene.js";
import { along, distance, plus, simplified, turned } from "../stage/points.js";
import { cellArea, edgeStroke, stroke } from "../stage/shapes.js";
import { edgeNear, sweep } from "../stage/strokes.js";
import { edit } from "../sync.js";
import { section } from "../widgets.js";
import { scopeSwitch, tapWord } from "./common.js";
import { allMarks, markAt, markList } from "./marks.js";

/** How far from a wall or an arrow a tap may land and still mean it, in squares or inches. */
const REACH = 0.22;

/** @type {Tool} */
export const eraseTool = {
  name: "erase",
  label: "Erase",
  key: "E",
  hint: () => `${tapWord()} anything to take it off, or drag`,
  side: (scene) => [
    section("Erase", h("p.help", {}, "Only what is on top goes. Undo brings anything back.")),
    scopeSwitch(scene),
    markList(scene),
  ],
  tap,
  drag,
};

/**
 * @param {Scene} scene
 * @param {XY} point
 */
function tap(scene, point) {
  const { surface, view } = scene;
  const mark = lineMarkAt(scene, point) ?? markAt(scene, point);
  const figure = surface.figureAt(view.figures, point)?.name;
  if (mark) {
    edit({ do: "remove-mark", ...mark });
  } else if (surface.isGrid && surface.holds(point)) {
    const places = surface.nearest(point).name;
    edit({ do: "erase", places, edges: edgesAt(scene, point).join(" "), figure });
  } else if (figure) {
    edit({ do: "remove-figure", name: figure });
  } else if (surface.holds(point)) {
    edit({ do: "erase", points: [surface.written(point)] });
  }
}

/**
 * The edges within reach, the nearest first. At a corner there are several.
 * @param {Scene} scene
 * @param {XY} point
 */
function edgesAt({ surface }, point) {
  const around = [0, 1, 2, 3, 4, 5, 6, 7].map((eighth) =>
    plus(point, turned([2 * REACH, 0], (eighth * Math.PI) / 4)),
  );
  const edges = new Set([point, ...around].flatMap((at) => surface.edgeAt(at)?.name ?? []));
  const away = (/** @type {string} */ edge) => distanceToLine(surface.endsOf(edge), point);
  return [...edges].filter((edge) => away(edge) < REACH).sort((a, b) => away(a) - away(b));
}

/**
 * The latest arrow or measure that passes a point.
 * @param {Scene} scene
 * @param {XY} point
 */
function lineMarkAt(scene, point) {
  return allMarks(scene).findLast(({ mark }) => {
    const [, stops] = Object.entries(mark).find(([key]) => /^(arrow|measure)$/i.test(key)) ?? [];
    return distanceToLine(pointsOf(scene, stops), point) < REACH;
  });
}

/**
 * Where an arrow's stops are: figures, cells, or points of a table.
 * @param {Scene} scene
 * @param {unknown} stops
 * @returns {XY[]}
 */
function pointsOf(scene, stops) {
  const { surface, view } = scene;
  if (Array.isArray(stops)) {
    const isPoint = typeof stops[0] === "number";
    return isPoint ? [[stops[0], -stops[1]]] : stops.flatMap((stop) => pointsOf(scene, stop));
  }
  if (typeof stops !== "string") return [];
  const names = view.figures
    .map(({ name }) => `${name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")}(?!\\w)`)
    .sort((a, b) => b.length - a.length);
  const place = surface.isGrid ? "[\\w@]+" : "[\\d.]+ ?, ?[\\d.]+";
  const words = stops.match(new RegExp([...names, place].join("|"), "gi")) ?? [];
  return words.flatMap((word) => {
    const centre = figureNamed(view, word)?.centre;
    if (centre) return [centre];
    if (surface.isGrid) return surface.cellsIn(word).map((cell) => cell.centre);
    return pointsOf(scene, word.split(",").map(Number));
  });
}

/**
 * @param {XY[]} corners
 * @param {XY} point
 */
function distanceToLine(corners, point) {
  const points = corners.flatMap((corner, index) => along(corners[index - 1] ?? corner, corner));
  return Math.min(...[...corners, ...points].map((at) => distance(at, point)));
}

/**
 * @param {Scene} scene
 * @param {XY} start
 */
function drag({ surface }, start) {
  const [places, edges] = [new Set(), new Set()];
  /** @type {XY[]} */
  const points = [];
  /** @param {XY} point */
  const visit = (point) => {
    if (!surface.holds(point)) return;
    points.push(point);
    if (!surface.isGrid) return;
    places.add(surface.nearest(point).name);
    const edge = edgeNear(surface, point);
    if (edge) edges.add(edge);
  };
  const sketch = () =>
    surface.isGrid
      ? [cellArea(surface, [...places]), edgeStroke(surface, [...edges])]
      : [stroke("trail", [simplified(points, 0.05)])];
  return sweep(start, visit, sketch, () => {
    if (surface.isGrid)
      edit({ do: "erase", places: [...places].join(" "), edges: [...edges].join(" ") });
    else if (points.length)
      edit({ do: "erase", points: points.map((point) => surface.written(point)) });
  });
}
