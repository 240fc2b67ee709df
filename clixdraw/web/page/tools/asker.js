// Choosing the figure to ask about, and what it is asked when no question has been picked.

/** @import {Figure, Scene} from "../types.js" */

import { state, update } from "../state.js";
import * as asked from "./question.js";
import { awaitedSlot } from "./slots.js";

/**
 * A question that still awaits a tap passes to the figure. In a turn, a finished action stays,
 * and the figure takes the next.
 * @param {Scene} scene
 * @param {Figure | undefined} figure
 */
export function askAbout(scene, figure) {
  const selected = figure?.name ?? "";
  const question = asked.mainQuestion(scene);
  const kind = asked.kindNamed(scene, question.ask);
  const actions = asked.actionsOf(scene);
  const subject = asked.subjectOf(scene, question);
  const isAnother = figure && kind && subject && figure !== subject;
  const isUnfinished = !asked.currentOrder(scene) && awaitedSlot(scene, question);
  if (isAnother && isUnfinished && question.power == null) {
    update({ selected, slot: null });
    asked.setQuestion(scene, asked.blankQuestion(kind, figure));
  } else if (isAnother && actions && !isUnfinished) {
    asked.goTo({ action: actions.length, order: null, selected });
  } else if (state.order !== null) {
    asked.goTo({ order: null, selected });
  } else {
    update({ selected, slot: null, unused: null });
  }
}

/**
 * An opponent is aimed at, which in a turn is an attack. Open ground is moved to or, by a figure
 * that is not on the map, placed on.
 * @param {Scene} scene
 * @param {boolean} isAimed
 */
export function usualKind(scene, isAimed) {
  const aims = asked.actionsOf(scene) ? ["attack", "activation"] : ["line"];
  const goes = asked.asker(scene)?.centre ? ["move"] : ["place", "move"];
  return (isAimed ? aims : goes).map((name) => asked.kindNamed(scene, name)).find(Boolean);
}
