// Fills a key of the question with what is pointed at.

/** @import {Drag, Figure, Keys, Scene, XY} from "../types.js" */
/** @import {Slot} from "../state.js" */

import { withKey } from "../forms.js";
import { figureIn, figureNamed } from "../scene.js";
import { baseAt } from "../stage/bases.js";
import { inContact } from "../stage/contact.js";
import { atLevel, levelOf, sharedLevels } from "../stage/levels.js";
import { minus, plus } from "../stage/points.js";
import { pathStroke } from "../stage/strokes.js";
import { state, update } from "../state.js";
import { endAt } from "./formation.js";
import { ghostOf, moverOf, slid, withEndAt, withPath } from "./ghost.js";
import { isForFigures, setQuestion, within, withLikelyKind } from "./question.js";
import { objectAt, takesPlaceAt } from "./slots.js";

const ON_AN_EDGE = 0.2;
const UNUSED_MS = 6000;

/**
 * Says in the hint, for a while, why a tap has changed nothing.
 * @param {string} words
 * @param {Figure} [figure] The one that was tapped.
 */
export function sayUnused(words, figure) {
  const unused = { words, figure: figure?.name };
  update({ unused });
  setTimeout(() => state.unused === unused && update({ unused: null }), UNUSED_MS);
}

/**
 * @param {Scene} scene
 * @param {Slot | undefined} slot One that had no use for a tap on open ground.
 */
export function whyNotThere({ surface }, slot) {
  if (slot?.on === "open") return "No figure can stand there";
  if (slot?.on !== "object") return slot ? "No figure is there" : `This takes no ${surface.noun}`;
  return slot.takes.some(isForFigures) ? "No figure or object is there" : "No object is there";
}

/**
 * @param {Scene} scene
 * @param {Keys} question
 * @param {Slot} slot
 * @param {XY} point
 * @returns {boolean} Whether the key had a use for what is there.
 */
export function pointAt(scene, question, slot, point) {
  const changed = pointed(scene, question, slot, point);
  if (typeof changed === "string") sayUnused(changed);
  else setQuestion(scene, slot.path[0] === "target" ? withLikelyKind(scene, changed) : changed);
  return typeof changed !== "string";
}

/**
 * @param {Scene} scene
 * @param {Keys} question
 * @param {Slot} slot
 * @param {XY} point
 * @returns {Keys | string} The question as changed, or why it is not.
 */
function pointed(scene, question, slot, point) {
  const { surface, view } = scene;
  const { takes, path } = slot;
  const set = (/** @type {unknown} */ value) => within(question, path, value) ?? {};
  const old = path.reduce((value, step) => value?.[step], /** @type {any} */ (question));
  const figure = surface.figureAt(view.figures, point);
  const edge = takes.includes("edges") && surface.edgeAt(point);
  if (edge && edge.away < ON_AN_EDGE) return set(edge.name);
  const names = [old ?? []].flat().filter((name) => path[0] === "target" || figureIn(scene, name));
  if (figure && takes.includes("figures")) return set(toggled(names, figure.name));
  if (figure && takes.includes("figure")) return set(figure.name);
  if (!takesPlaceAt(scene, slot, point)) return whyNotThere(scene, slot);
  if (String(path) === "to") return withEnd(scene, question, slot, point);
  if (String(path) === "path") return withStepsTo(scene, question, point);
  return set(placeFor(scene, question, slot, point, old));
}

/**
 * @param {Scene} scene
 * @param {Keys} question
 * @param {Slot} slot
 * @param {XY} point
 * @param {unknown} old
 */
function placeFor(scene, question, { takes, path, on }, point, old) {
  const { surface, view } = scene;
  if (on === "object") return objectAt(scene, point)?.name || surface.placeAt(point);
  const named = figureNamed(view, path[1]);
  if (named)
    return path[0] === "to" ? endAt(scene, question, named, point) : baseAt(scene, named, point);
  if (!takes.includes("places") || takes.includes("figure"))
    return onLevel(scene, surface.placeAt(point), old);
  const cells = surface.cellsIn(old).map((cell) => cell.name);
  return toggled(cells, surface.nearest(point).name)?.join(" ");
}

/**
 * A tap on a bridge means its top, and each tap after that the next level down.
 * @param {Scene} scene
 * @param {string | XY} at
 * @param {unknown} old What the key held before the tap.
 */
function onLevel({ surface }, at, old) {
  const [cells, before] = [surface.cellsIn(at), surface.cellsIn(old)];
  const levels = sharedLevels(surface, cells);
  if (levels.length < 2) return at;
  const isAgain = cells.every((cell) => before.includes(cell));
  if (!isAgain) return String(at).includes("@") ? at : atLevel(surface, cells, levels.at(-1));
  const index = levels.indexOf(levelOf(surface, old) ?? 0);
  return atLevel(surface, cells, levels.at(index - 1));
}

/**
 * @param {string[]} names
 * @param {string} name
 */
function toggled(names, name) {
  const changed = names.includes(name) ? names.filter((other) => other !== name) : [...names, name];
  return changed.length ? changed : null;
}

/**
 * Where a figure or a piece ends. A small base's path would end elsewhere, so it goes.
 * @param {Scene} scene
 * @param {Keys} question
 * @param {Slot} slot
 * @param {XY} point
 */
function withEnd(scene, question, { mover }, point) {
  const { surface, view } = scene;
  const ghost = ghostOf(scene, question);
  if (ghost?.end) return withEndAt(scene, question, ghost, ghost.end, point);
  if (ghost) return { ...question, to: onLevel(scene, slid(scene, ghost, point), question.to) };
  const piece = view.objects.find(({ name }) => mover && name && name === question[mover]);
  const centres = surface.cellsIn(piece?.at).map((cell) => cell.centre);
  const by = centres[0] && minus(surface.nearest(point).centre, centres[0]);
  const cells = by && centres.map((centre) => surface.nearest(plus(centre, by)).name);
  if (cells && new Set(cells).size < cells.length) return `${piece?.name} does not fit there`;
  const to = cells?.join(" ") ?? baseAt(scene, moverOf(scene, question), point);
  return { ...withKey(question, "path", null), to: onLevel(scene, to, question.to) };
}

/**
 * A path that is tapped out goes straight from each tap to the next.
 * @param {Scene} scene
 * @param {Keys} question
 * @param {XY} point
 */
function withStepsTo(scene, question, point) {
  const { surface } = scene;
  const mover = moverOf(scene, question);
  if (!mover?.centre) return "The figure is not on the map";
  if (!surface.isGrid) {
    const sofar = Array.isArray(question.path) ? question.path : [surface.written(mover.centre)];
    return withPath(scene, question, [...sofar, baseAt(scene, mover, point)]);
  }
  const own = surface.cellsIn(mover.at);
  const last = surface.cellsIn(question.path).at(-1);
  const from = last ?? surface.nearest(point, (cell) => own.includes(cell));
  let changed = question;
  const stroke = pathStroke(surface, from.centre, (steps) => {
    const before = last
      ? String(question.path)
          .split(/[\s,]+/)
          .slice(0, -1)
      : [];
    changed = withPath(scene, question, [...before, steps].join(" "));
  });
  stroke.end(surface.nearest(point).centre);
  return changed;
}

/**
 * A drag that draws a path into a key.
 * @param {Scene} scene
 * @param {Keys} question
 * @param {Slot["path"]} key
 * @param {XY} start
 * @returns {Drag}
 */
export function drawPath(scene, question, key, start) {
  const { surface, view } = scene;
  const figure = surface.figureAt(view.figures, start);
  return pathStroke(surface, surface.isGrid ? start : (figure?.centre ?? start), (path) => {
    const end = Array.isArray(path) ? path.at(-1) : null;
    const touching = end && inContact(scene, figure, [end[0], -end[1]]);
    const drawn = touching ? [...path.slice(0, -1), touching] : path;
    const isOwn = String(key) === "path";
    setQuestion(scene, isOwn ? withPath(scene, question, drawn) : within(question, key, drawn));
    update({ slot: null });
  });
}
