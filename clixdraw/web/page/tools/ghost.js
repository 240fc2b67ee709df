// The ghost of a big base, where its move ends. As at the table, the chosen square goes along the
// path, and the base is then turned or slid about it. Only the engine says whether it may be.

/** @import {Child, Drag, Figure, Keys, Scene, XY} from "../types.js" */
/** @import {Cell, Surface} from "../stage/surface.js" */

import { withKey } from "../forms.js";
import { icon } from "../icons.js";
import { figureIn } from "../scene.js";
import { baseAt, sidesOf, turnedBase } from "../stage/bases.js";
import { distance, middle, minus, plus, turned } from "../stage/points.js";
import { cellArea } from "../stage/shapes.js";
import { pathStroke } from "../stage/strokes.js";
import { button } from "../widgets.js";
import { kindOf } from "./fitting.js";
import { currentStep, setQuestion, subjectOf } from "./question.js";

/**
 * @typedef {object} Ghost
 * @property {Figure} figure
 * @property {Cell[]} cells
 * @property {Cell | undefined} end The last of its path, if it has one.
 * @property {boolean} isTrailed Whether it lies on the last two steps of that path.
 */

/**
 * The figure whose way a question's `to` and `path` give.
 * @param {Scene} scene
 * @param {Keys} question
 */
export function moverOf(scene, question) {
  const key = kindOf(scene, question)?.fields.find(({ key }) => key === "to")?.mover;
  return key && question[key] != null ? figureIn(scene, question[key]) : subjectOf(scene, question);
}

/**
 * Null for a small base, and for a big one that has not been sent anywhere.
 * @param {Scene} scene
 * @param {Keys | null} question
 * @returns {Ghost | null}
 */
export function ghostOf(scene, question) {
  const { surface } = scene;
  const figure = question && moverOf(scene, question);
  if (!figure || !surface.isGrid) return null;
  const steps = surface.cellsIn(question.path);
  const end = figure.at.length > 1 ? steps.at(-1) : undefined;
  const isTrailed = Boolean(kindOf(scene, question)?.fields.some((field) => field.isTrailed));
  const given = surface.cellsIn(question.to);
  const cells = given.length || !end ? given : impliedBy(scene, figure, steps, isTrailed);
  return cells.length > 1 ? { figure, cells, end, isTrailed } : null;
}

/**
 * Where a path alone leaves a base: as the ruling draws it or, until that comes, unturned.
 * @param {Scene} scene
 * @param {Figure} figure
 * @param {Cell[]} steps
 * @param {boolean} isTrailed
 */
function impliedBy(scene, figure, steps, isTrailed) {
  const { surface, view } = scene;
  const [first, end] = [steps[0], steps.at(-1)];
  if (!first || !end) return [];
  if (isTrailed) {
    const before = steps.at(-2) ?? first;
    return [surface.nearest(before.centre, (cell) => isBeside(cell, end)), end];
  }
  const facts = currentStep(scene).reduce(
    (outer, index) => (index === null ? outer : outer?.actions?.[index]?.facts),
    view.ruling?.facts,
  );
  const ruled = surface.cellsIn(facts?.to);
  const isCurrent = ruled.length === figure.at.length && ruled.includes(end);
  return isCurrent ? ruled : surface.cellsIn(baseAt(scene, figure, end.centre, first.centre));
}

/** @type {(a: Cell, b: Cell) => boolean} */
const isBeside = (a, b) => a !== b && distance(a.centre, b.centre) < 1.1;

/** @type {(cells: Cell[]) => XY} */
const centreOf = (cells) => middle(cells.map((cell) => cell.centre));

/**
 * A new path keeps the end that was chosen for a big base, if the two still go together.
 * @param {Scene} scene
 * @param {Keys} question
 * @param {unknown} path
 * @returns {Keys}
 */
export function withPath(scene, question, path) {
  const ghost = ghostOf(scene, { ...question, path });
  const isKept = ghost?.end && !ghost.isTrailed && ghost.cells.includes(ghost.end);
  return { ...withKey(question, "to", isKept ? question.to : null), path };
}

/**
 * @param {Scene} scene
 * @param {Keys} question
 * @param {Ghost} ghost
 * @param {Cell} end The last of its path.
 * @param {XY} point
 * @returns {Keys | string} The question with the base on that point, or why it cannot be there.
 */
export function withEndAt(scene, question, ghost, end, point) {
  const { surface } = scene;
  const { cells } = ghost;
  const tapped = surface.nearest(point);
  const tooFar = `The path ends on ${end.name}. Drag another`;
  if (cells.includes(tapped)) return "It ends there already";
  if (ghost.isTrailed) {
    if (cells.some((cell) => cell !== end && isBeside(cell, tapped)))
      return withLastStep(scene, question, ghost, tapped);
    return isBeside(end, tapped)
      ? withPath(scene, question, `${stepsOf(question).join(" ")} ${tapped.name}`)
      : tooFar;
  }
  const covering = placings(surface, ghost, end).filter((each) => each.includes(tapped));
  const nearest = nearestTo(centreOf(cells), covering);
  return nearest ? { ...question, to: block(nearest) } : tooFar;
}

/**
 * A ghost with no path goes anywhere, unturned.
 * @param {Scene} scene
 * @param {Ghost} ghost
 * @param {XY} point
 * @param {XY} [held]
 */
export function slid(scene, { figure, cells }, point, held) {
  return baseAt(scene, { ...figure, at: cells.map((cell) => cell.name) }, point, held);
}

/**
 * Every way that a rectangular base can lie over a square, unturned first.
 * @param {Surface} surface
 * @param {Ghost} ghost
 * @param {Cell} square
 */
function placings(surface, { cells }, square) {
  const [wide, deep] = sidesOf(
    surface,
    cells.map((cell) => cell.name),
  );
  /** @type {(across: number, down: number) => Cell[][]} */
  const lying = (across, down) =>
    cells.map((_, n) => {
      const first = minus(square.centre, [n % across, Math.floor(n / across)]);
      const last = plus(first, [across - 1, down - 1]);
      return surface.block(surface.nearest(first), surface.nearest(last));
    });
  return [...lying(wide, deep), ...lying(deep, wide)].filter((it) => it.length === cells.length);
}

/** @type {(point: XY, bases: Cell[][]) => Cell[] | undefined} */
const nearestTo = (point, bases) =>
  bases.toSorted((a, b) => distance(centreOf(a), point) - distance(centreOf(b), point))[0];

/** @type {(cells: Cell[]) => string} */
const block = (cells) => `${cells[0]?.name}:${cells.at(-1)?.name}`;

/** @type {(question: Keys) => string[]} */
const stepsOf = ({ path }) =>
  [path]
    .flat()
    .join(" ")
    .trim()
    .split(/[\s,]+/);

/**
 * A trailed base turns by its leading end taking another last step.
 * @param {Scene} scene
 * @param {Keys} question
 * @param {Ghost} ghost
 * @param {Cell} cell
 */
function withLastStep(scene, question, { cells, end }, cell) {
  const before = stepsOf(question).slice(0, -1);
  const tail = cells.filter((it) => it !== end && it !== scene.surface.cellsIn(before).at(-1));
  return withPath(scene, question, [...before, ...tail.map((it) => it.name), cell.name].join(" "));
}

/**
 * The base turned clockwise, as little as will keep it on the map.
 * @param {Scene} scene
 * @param {Keys} question
 * @param {Ghost} ghost
 * @returns {Keys}
 */
function withGhostTurned(scene, question, ghost) {
  const { surface } = scene;
  const { cells, end, isTrailed } = ghost;
  if (!end) return { ...question, to: turnedBase(surface, question.to) };
  const pivot = (isTrailed && cells.find((cell) => cell !== end)) || end;
  const sides = surface.data.cell.length;
  for (let turns = 1; turns < sides; turns += 1) {
    const angle = (2 * Math.PI * turns) / sides;
    const centres = cells.map(({ centre }) =>
      plus(pivot.centre, turned(minus(centre, pivot.centre), angle)),
    );
    const lands = surface.cells.filter((cell) =>
      centres.some((it) => distance(it, cell.centre) < 0.1),
    );
    if (lands.length < cells.length) continue;
    const head = lands.find((cell) => cell !== pivot) ?? end;
    return isTrailed
      ? withLastStep(scene, question, ghost, head)
      : { ...question, to: block(lands) };
  }
  return question;
}

/**
 * @param {Scene} scene
 * @param {Keys} question
 * @param {XY} start
 * @returns {Drag | null} Null unless it starts on the ghost.
 */
export function dragGhost(scene, question, start) {
  const { surface } = scene;
  const ghost = ghostOf(scene, question);
  if (!ghost?.cells.includes(surface.nearest(start))) return null;
  const { cells, end } = ghost;
  if (end && ghost.isTrailed) {
    const before = stepsOf(question).slice(0, -1);
    return pathStroke(surface, end.centre, (steps) =>
      setQuestion(scene, withPath(scene, question, [...before, steps].join(" "))),
    );
  }
  const ways = end ? placings(surface, ghost, end) : [];
  /** @param {XY} point */
  const at = (point) => {
    const nearest = nearestTo(plus(centreOf(cells), minus(point, start)), ways);
    return nearest ? block(nearest) : slid(scene, ghost, point, start);
  };
  return {
    move: (point) => [cellArea(surface, at(point))],
    end: (point) => setQuestion(scene, { ...question, to: at(point) }),
  };
}

/**
 * @param {Scene} scene
 * @param {Keys | null} question
 * @returns {Child[]}
 */
export function ghostButtons(scene, question) {
  const ghost = ghostOf(scene, question);
  if (!question || !ghost) return [];
  const [wide, deep] = sidesOf(scene.surface, question.to);
  const turn = () => setQuestion(scene, withGhostTurned(scene, question, ghost));
  const to = ghost.cells.map((cell) => cell.name).join(" ");
  const clear = () => setQuestion(scene, { to, ...withKey(question, "path", null) });
  const canTurn = ghost.end || wide !== deep || !scene.surface.isSquare;
  return [
    canTurn && button([icon("turn"), "Turn the base"], turn, { key: "turn" }),
    ghost.end && button("Drop the path", clear, { key: "clear" }),
  ];
}
