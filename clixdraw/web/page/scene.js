// The panel as the user has left it: the last reply, with the edits that are still on their way.
// A second tap therefore builds on the first, however slow the server is.

/** @import {Edit, Figure, Scene, SurfaceData, View} from "./types.js" */

import { outstanding } from "./history.js";
import { Surface } from "./stage/surface.js";
import { state } from "./state.js";

/** @type {WeakMap<SurfaceData, Surface>} */
const surfaces = new WeakMap();

/** @returns {Scene | null} */
export function currentScene() {
  const { view, catalogue } = state;
  if (!view || !catalogue) return null;
  const surface = surfaces.get(view.surface) ?? new Surface(view.surface);
  surfaces.set(view.surface, surface);
  const foreseen = pendingEdits().reduce((sofar, edit) => withEdit(sofar, edit, surface), view);
  return { view: foreseen, catalogue, surface };
}

export function pendingEdits() {
  return outstanding().edits.filter((edit) => edit.panel === state.view?.panel);
}

/**
 * @param {View} view
 * @param {Edit} edit
 * @param {Surface} surface
 * @returns {View}
 */
function withEdit(view, edit, surface) {
  switch (edit.do) {
    case "ask":
      return { ...view, question: edit.question };
    case "set": {
      const holder = edit.only_here ? "keys" : "board";
      return { ...view, [holder]: { ...view[holder], [edit.key]: edit.value } };
    }
    case "resize":
      return { ...view, surface: { ...view.surface, size: [edit.across, edit.down] } };
    case "figure":
      return { ...view, figures: withFigure(view.figures, edit, surface) };
    case "rename-figure": {
      /** @param {Figure} figure */
      const renamed = (figure) =>
        figure.name === edit.name ? { ...figure, name: edit.to } : figure;
      return { ...view, figures: view.figures.map(renamed) };
    }
    case "remove-figure":
      return { ...view, figures: view.figures.filter(({ name }) => name !== edit.name) };
    default:
      return view;
  }
}

/**
 * @param {Figure[]} figures
 * @param {import("./requests.js").SetFigure} edit
 * @param {Surface} surface
 */
function withFigure(figures, edit, surface) {
  const old = figures.find(({ name }) => name === edit.name);
  const blank = { name: edit.name, team: "blue", at: [], centre: null, facing: null, outlines: [] };
  /** @type {Figure} */
  const figure = { ...blank, ...old, keys: { ...old?.keys, ...edit.keys } };
  figure.team = edit.keys.team ?? figure.team;
  if (typeof edit.keys.facing === "number") figure.facing = edit.keys.facing;
  const isPlain = typeof edit.keys.at === "string" || Array.isArray(edit.keys.at);
  if (isPlain) Object.assign(figure, surface.standing(edit.keys.at), { isMoved: true });
  return old ? figures.map((other) => (other === old ? figure : other)) : [...figures, figure];
}

/** @param {Scene} scene */
export function selectedFigure({ view }) {
  return figureNamed(view, state.selected);
}

/**
 * A board may write a name in any case.
 * @param {View} view
 * @param {unknown} name
 */
export function figureNamed(view, name) {
  const wanted = typeof name === "string" ? name.toLowerCase() : null;
  return view.figures.find((figure) => figure.name.toLowerCase() === wanted);
}

/**
 * The figure that a key names, or that stands on the cell that it names.
 * @param {Scene} scene
 * @param {unknown} value
 */
export function figureIn({ view, surface }, value) {
  const [cell] = surface.cellsIn(value);
  const standsThere = (/** @type {Figure} */ { at }) => cell && surface.cellsIn(at).includes(cell);
  return figureNamed(view, value) ?? view.figures.find(standsThere);
}

/**
 * @param {Scene} scene
 * @param {string} team
 */
export function teamColor({ catalogue }, team) {
  return catalogue.teams.find(({ name }) => name === team)?.color ?? "#737b8c";
}
