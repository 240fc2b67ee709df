// The Ask tool: tap a figure, then its target or where it goes, or drag its path.

/** @import {Drag, Figure, Keys, Scene, Tool, XY} from "../types.js" */
/** @import {Slot} from "../state.js" */

import { byId } from "../dom.js";
import { applies } from "../forms.js";
import { currentScene, figureNamed, selectedFigure } from "../scene.js";
import { base } from "../stage/shapes.js";
import { state, update, watch } from "../state.js";
import { answered } from "../sync.js";
import { askHint } from "./ask-hint.js";
import { askSide } from "./ask-side.js";
import { askAbout, usualKind } from "./asker.js";
import { tapWord } from "./common.js";
import { dragFigure } from "./figures.js";
import { kindOf } from "./fitting.js";
import { dragMember, isMovingTogether } from "./formation.js";
import { dragGhost, moverOf } from "./ghost.js";
import { drawPath, pointAt, sayUnused, whyNotThere } from "./pointing.js";
import * as asked from "./question.js";
import { awaitedSlot, slotAt, tappedSlots } from "./slots.js";

/** @type {Tool} */
export const askTool = {
  name: "ask",
  label: "Ask",
  key: "A",
  hint: askHint,
  side: askSide,
  tap,
  drag,
  handles,
};

// A figure that another tool left selected was not chosen to be asked about.
let lastTool = state.tool;
watch(() => {
  if (state.tool === "ask" && lastTool !== "ask") update({ selected: null, unused: null });
  lastTool = state.tool;
});

/**
 * After a turn has gone on to another action, a tap waits to learn where the figures then stand.
 * @param {Scene} scene
 * @param {XY} point
 */
async function tap(scene, point) {
  const isBehind = String(scene.view.step) !== String([state.action, state.order ?? 0]);
  if (isBehind && state.isBusy) await answered();
  const now = currentScene();
  if (now && state.tool === "ask") takeTap(now, point);
}

/**
 * @param {Scene} scene
 * @param {XY} point
 */
function takeTap(scene, point) {
  const figure = scene.surface.figureAt(scene.view.figures, point);
  const isAgain = Boolean(figure && state.unused?.figure === figure.name);
  const question = asked.activeQuestion(scene);
  const isTarget = figure && figure === figureNamed(scene.view, question?.target);
  const slot = question && !isTarget && slotAt(scene, question, point);
  update({ unused: null });
  if (!scene.surface.holds(point)) return update({ selected: "", slot: null });
  if (state.slot) return fill(scene, state.slot, point);
  if (slot) pointAt(scene, question, slot, point);
  else if (!figure) tapGround(scene, question, point);
  else if ((isTarget || isAgain) && !asked.actionsOf(scene)) askAbout(scene, figure);
  else if (!isTarget) tapFigure(scene, question, figure, point);
  byId("answers").scrollTo(0, 0);
}

/**
 * A key that takes several things stays ready for the next.
 * @param {Scene} scene
 * @param {Slot} slot
 * @param {XY} point
 */
function fill(scene, slot, point) {
  const { takes, path } = slot;
  const isUsed = pointAt(scene, asked.currentQuestion(scene), slot, point);
  const takesMore = takes.includes("places") || takes.includes("figures") || path[0] === "path";
  if (isUsed && (!takesMore || path[0] === "to")) update({ slot: null });
}

/**
 * Open ground, for which the question has no key.
 * @param {Scene} scene
 * @param {Keys | null} question
 * @param {XY} point
 */
function tapGround(scene, question, point) {
  if (question && question.ask !== "reach")
    sayUnused(whyNotThere(scene, tappedSlots(scene, question)[0]));
  else if (asked.asker(scene)) begin(scene, undefined, point);
  else sayUnused(`${tapWord()} a figure first`);
}

/**
 * A figure for which the question has no key. A friend is asked about, and an opponent aimed at.
 * @param {Scene} scene
 * @param {Keys | null} question
 * @param {Figure} figure
 * @param {XY} point
 */
function tapFigure(scene, question, figure, point) {
  const asker = asked.asker(scene);
  const actions = asked.actionsOf(scene);
  const isBareMove = question?.ask === "move" && question.path == null;
  if (asked.currentOrder(scene)) {
    if (figure !== asker) sayUnused(`${figure.name} is in the way`);
  } else if (!asker || figure.team === asker.team) {
    askAbout(scene, figure);
  } else if (actions && question && !awaitedSlot(scene, question)) {
    asked.goTo({ action: actions.length, selected: asker.name });
    tap(scene, point);
  } else if (!question || isBareMove) {
    begin(scene, figure, point);
  } else {
    const again = actions ? "" : `. ${tapWord()} again to ask about it`;
    sayUnused(`This takes no target${again}`, figure);
  }
}

/**
 * Asks the question that a tap most often means.
 * @param {Scene} scene
 * @param {Figure | undefined} figure The one that was tapped.
 * @param {XY} point
 */
function begin(scene, figure, point) {
  const kind = usualKind(scene, Boolean(figure));
  const question = kind && asked.newQuestion(scene, kind, asked.asker(scene));
  const slot = question && slotAt(scene, question, point);
  if (slot) pointAt(scene, question, slot, point);
}

/**
 * The figure that is asked about is dragged along its path. Any other is put somewhere else.
 * @param {Scene} scene
 * @param {XY} start
 * @returns {Drag | null}
 */
function drag(scene, start) {
  const { surface, view } = scene;
  update({ unused: null });
  if (state.slot?.takes.includes("path"))
    return drawPath(scene, asked.currentQuestion(scene), state.slot.path, start);
  const figure = surface.figureAt(view.figures, start);
  const isPlayedOut = asked.actionsOf(scene) || asked.currentOrder(scene);
  const question = asked.activeQuestion(scene) ?? moveBy(scene, figure);
  const own = question && dragInQuestion(scene, question, figure, start);
  return own ?? (figure && !isPlayedOut ? dragFigure(scene, figure, start) : null);
}

/**
 * A new move, if the figure is the one that has just been chosen.
 * @param {Scene} scene
 * @param {Figure | undefined} figure
 */
function moveBy(scene, figure) {
  const kind = asked.kindNamed(scene, "move");
  return kind && figure && figure === asked.asker(scene) ? asked.blankQuestion(kind, figure) : null;
}

/**
 * @param {Scene} scene
 * @param {Keys} question
 * @param {Figure | undefined} figure The one that the drag starts on.
 * @param {XY} start
 */
function dragInQuestion(scene, question, figure, start) {
  if (isMovingTogether(scene, question)) return dragMember(scene, question, start);
  const hasPath = kindOf(scene, question)?.fields.some(
    (field) => field.key === "path" && applies(field, question),
  );
  const step = tappedSlots(scene, question).find(({ takes }) => takes.includes("path"));
  const key = hasPath ? ["path"] : step?.path;
  const isMover = figure && figure === moverOf(scene, question);
  return key && isMover ? drawPath(scene, question, key, start) : dragGhost(scene, question, start);
}

/**
 * With nothing asked yet, the figures are highlighted.
 * @param {Scene} scene
 */
function handles(scene) {
  const question = asked.currentQuestion(scene);
  const figure = asked.asker(scene);
  if (!figure) return question.ask ? [] : scene.view.figures.map((it) => base("beckoning", it));
  // Until there is a verdict, nothing else shows whom the question has been aimed at.
  const isUndrawn = asked.currentFaults(scene).length > 0;
  const target = isUndrawn && figureNamed(scene.view, question.target);
  const own = selectedFigure(scene) ? [] : [base("selected", figure)];
  return target ? [...own, base("cursor", target)] : own;
}
