// The Figures tool: place, drag, turn and resize.

/** @import {Drag, Figure, Scene, Tool, XY} from "../types.js" */

import { scrollSideToTop } from "../dom.js";
import { selectedFigure, teamColor } from "../scene.js";
import { baseAt, sidesOf, sizedBase } from "../stage/bases.js";
import { restingSpot } from "../stage/contact.js";
import { isTaken } from "../stage/levels.js";
import { distance, minus, plus, turned } from "../stage/points.js";
import { base, knob, stroke } from "../stage/shapes.js";
import { update } from "../state.js";
import { edit } from "../sync.js";
import { setFigure, tapWord } from "./common.js";
import { figuresSide } from "./figure-side.js";
import { chooseTeam, chosenTeam, freeName } from "./teams.js";

/** How near its knob a drag must start. On a figure, it is more likely meant to move that. */
const KNOB_REACH = { onGround: 0.36, onFigure: 0.2 };
const FACING_STEP = 5;

/** @type {Tool} */
export const figuresTool = {
  name: "figures",
  label: "Figures",
  key: "F",
  hint(scene) {
    const figure = selectedFigure(scene);
    const who = figure && !figure.centre ? figure.name : `a ${chosenTeam(scene)} figure`;
    return `${tapWord()} to place ${who}, or drag one`;
  },
  side: figuresSide,
  tap,
  drag,
  handles(scene) {
    const at = knobOf(scene, selectedFigure(scene));
    return at ? [knob(at)] : [];
  },
};

/**
 * @param {Scene} scene
 * @param {XY} point
 */
function tap(scene, point) {
  const { surface, view, catalogue } = scene;
  const figure = surface.figureAt(view.figures, point);
  const selected = selectedFigure(scene);
  scrollSideToTop();
  if (figure && figure === selected) {
    const others = view.figures.filter((other) => other !== figure);
    const beneath = surface.isGrid ? surface.figureAt(others, point) : undefined;
    update({ selected: (beneath ?? figure).name });
  } else if (figure || !surface.holds(point)) {
    update({ selected: figure?.name ?? null });
  } else if (selected && !selected.centre) {
    putDown(scene, selected, point);
  } else {
    const team = chosenTeam(scene);
    const name = freeName(view.figures, team);
    edit({
      do: "figure",
      name,
      keys: { team, at: standAt(scene, undefined, point), ...catalogue.newFigure },
    });
    chooseTeam(scene, team);
    update({ selected: name });
  }
}

/**
 * One that has no team joins the chosen one, and the next of those is then ready to be placed.
 * @param {Scene} scene
 * @param {Figure} figure
 * @param {XY} point
 */
function putDown(scene, figure, point) {
  const isNew = (/** @type {Figure} */ { centre, keys }) => !centre && !keys.team && !keys.role;
  setFigure(figure, {
    ...(isNew(figure) && { team: chosenTeam(scene) }),
    at: standAt(scene, figure, point),
    ...(figure.keys.base && { base: null }),
    ...(figure.keys.double && { double: null }),
  });
  if (isNew(figure)) chooseTeam(scene, chosenTeam(scene));
  const next = scene.view.figures.find((other) => other !== figure && isNew(other));
  if (next && isNew(figure)) update({ selected: next.name });
}

/**
 * Where a figure stands, if the part of it at `held` is put down on a point.
 * @param {Scene} scene
 * @param {Figure | undefined} figure
 * @param {XY} point
 * @param {XY} [held]
 */
function standAt(scene, figure, point, held) {
  if (scene.surface.isGrid) return baseAt(scene, figure, point, held);
  const dot = held && figure?.centre ? plus(figure.centre, minus(point, held)) : point;
  return restingSpot(scene, figure, dot);
}

/**
 * A figure under a bridge is dragged in place of the one on top, if it is selected.
 * @param {Scene} scene
 * @param {XY} start
 */
function drag(scene, start) {
  const { surface, view } = scene;
  const selected = selectedFigure(scene);
  const figure =
    surface.figureAt(selected ? [selected] : [], start) ?? surface.figureAt(view.figures, start);
  const at = knobOf(scene, selected);
  const reach = figure ? KNOB_REACH.onFigure : KNOB_REACH.onGround;
  if (selected && at && distance(at, start) < reach) {
    return surface.isGrid ? dragCorner(scene, selected) : dragFacing(selected);
  }
  if (figure) update({ selected: figure.name });
  return figure ? dragFigure(scene, figure, start) : null;
}

/**
 * @param {Scene} scene
 * @param {Figure} figure
 * @param {XY} start
 */
export function dragFigure(scene, figure, start) {
  return dragBase(scene, figure, (point) => standAt(scene, figure, point, start));
}

/**
 * @param {Scene} scene
 * @param {Figure} figure
 */
function dragCorner(scene, figure) {
  const first = scene.surface.cellsIn(figure.at)[0]?.centre ?? [0, 0];
  return dragBase(scene, figure, (point) => {
    const [wide = 1, deep = 1] = minus(point, first).map((span) =>
      Math.max(1, Math.round(span + 0.5)),
    );
    return sizedBase(scene.surface, figure.at, wide, deep);
  });
}

/**
 * A base is not dropped on another.
 * @param {Scene} scene
 * @param {Figure} figure
 * @param {(point: XY) => string | XY} baseFor
 * @returns {Drag}
 */
function dragBase(scene, figure, baseFor) {
  const { surface, view } = scene;
  const others = view.figures.filter(({ name }) => name !== figure.name);
  const isFree = (/** @type {unknown} */ at) => !isTaken(surface, others, at);
  return {
    move(point) {
      const at = baseFor(point);
      const fill = teamColor(scene, figure.team);
      return [base(isFree(at) ? "moved" : "faulty", surface.standing(at), { fill })];
    },
    end(point) {
      const at = baseFor(point);
      if (isFree(at)) setFigure(figure, { at });
    },
  };
}

/**
 * @param {Figure} figure
 * @returns {Drag}
 */
function dragFacing(figure) {
  const centre = figure.centre ?? [0, 0];
  return {
    move: (point) => [stroke("trail", [[centre, point]]), knob(point)],
    end(point) {
      const [x, y] = minus(point, centre);
      const degrees = (Math.atan2(x, -y) * 180) / Math.PI + 360;
      setFigure(figure, { facing: (Math.round(degrees / FACING_STEP) * FACING_STEP) % 360 });
    },
  };
}

/**
 * The handle that resizes a base on squares, or turns one on a table.
 * @param {Scene} scene
 * @param {Figure | undefined} figure
 * @returns {XY | null}
 */
function knobOf({ surface }, figure) {
  if (!figure?.centre) return null;
  if (surface.isSquare) {
    const [wide, deep] = sidesOf(surface, figure.at);
    return plus(figure.centre, [wide / 2, deep / 2]);
  }
  if (surface.isGrid) return null;
  const ahead = turned([0, -surface.data.radius - 0.45], ((figure.facing ?? 0) * Math.PI) / 180);
  return plus(figure.centre, ahead);
}
