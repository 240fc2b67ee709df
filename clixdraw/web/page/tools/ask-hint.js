// The line under the board, which says what the next tap of the Ask tool will do.

/** @import {Keys, Scene} from "../types.js" */
/** @import {Slot} from "../state.js" */

import { sharedLevels } from "../stage/levels.js";
import { state } from "../state.js";
import { usualKind } from "./asker.js";
import { tapWord } from "./common.js";
import { kindOf } from "./fitting.js";
import { isMovingTogether, memberToPlace } from "./formation.js";
import { ghostOf, moverOf } from "./ghost.js";
import * as asked from "./question.js";
import { awaitedSlot, tappedSlots } from "./slots.js";

/** @param {Scene} scene */
export function askHint(scene) {
  const question = asked.activeQuestion(scene);
  const asker = asked.asker(scene);
  const hasFigures = scene.view.figures.some(({ centre }) => centre);
  if (state.unused) return state.unused.words;
  if (state.slot) return `${tapWord()} the board for “${state.slot.label}”`;
  if (question && kindOf(scene, question)) return questionHint(scene, question);
  if (!asker && !hasFigures) return "Put a figure down with the Figures tool";
  if (!asker && asked.actionsOf(scene)) return `${tapWord()} who takes action ${state.action + 1}`;
  if (!asker) return `${tapWord()} a figure to ask about it`;
  if (usualKind(scene, false)?.name === "place") return `${tapWord()} where it would be placed`;
  if (asker.at.length > 1) return `Drag its path, or ${tapWord().toLowerCase()} an opponent to aim`;
  return `${tapWord()} a ${scene.surface.noun} to move, or an opponent to aim`;
}

/**
 * @param {Scene} scene
 * @param {Keys} question
 */
function questionHint(scene, question) {
  const awaited = awaitedSlot(scene, question);
  const isStuck = !awaited && !state.isBusy && asked.currentFaults(scene).length > 0;
  if (isStuck) return "No verdict yet. The note says why";
  if (isMovingTogether(scene, question)) return formationHint(question);
  const aimedAt = scene.surface.cellsIn(question.to ?? question.target);
  if (sharedLevels(scene.surface, aimedAt).length > 1)
    return `${tapWord()} it again for another level`;
  const ghost = ghostOf(scene, question);
  if (ghost && !awaited)
    return ghost.end ? "Slide or turn the ghost" : "Slide the ghost, or drag the figure’s path";
  const slots = tappedSlots(scene, question);
  const slot = awaited ?? slots.find(({ path }) => path[0] === "to") ?? slots[0];
  if (slot) return slotHint(scene, question, slot);
  if (asked.actionsOf(scene)) return `${tapWord()} who acts next`;
  if (question.ask === "reach") return `${tapWord()} a ${scene.surface.noun} to move there`;
  return "Drag a figure, and the answer follows";
}

/** @param {Keys} question */
function formationHint(question) {
  const next = memberToPlace(question);
  if (!next) return "Drag a ghost to where it should end";
  if (question.to != null) return `${tapWord()} where ${next} ends`;
  return `${tapWord()} its friends, then where ${next} ends`;
}

/**
 * @param {Scene} scene
 * @param {Keys} question
 * @param {Slot} slot
 */
function slotHint(scene, question, { path, takes, on, whom, label }) {
  const { noun } = scene.surface;
  const [key] = path;
  if (whom === "friend") return `${tapWord()} friends to add them, or a target`;
  if (takes.includes("edges")) return `${tapWord()} the ${noun} or the wall to destroy`;
  if (on === "object") return `${tapWord()} the figure or the object to move`;
  if (path.length > 1) return `${tapWord()} a ${noun} or an opponent for the next step`;
  if (key === "to" && asked.actionsOf(scene) && !awaitedSlot(scene, question))
    return `${tapWord()} where it ends, or who acts next`;
  if (key === "to") return wayHint(scene, question);
  if (takes.includes("places")) return `${tapWord()} each ${noun}. Again takes it off`;
  if (question[String(key)] == null)
    return awaitedSlot(scene, question)
      ? `${tapWord()} the ${label.toLowerCase()}`
      : `${tapWord()} a ${label.toLowerCase()} to ask about it alone`;
  if (asked.actionsOf(scene)) return `${tapWord()} another target, or who acts next`;
  return `${tapWord()} a target, or drag a figure`;
}

/**
 * @param {Scene} scene
 * @param {Keys} question
 */
function wayHint(scene, question) {
  const hasPath = kindOf(scene, question)?.fields.some(({ key }) => key === "path");
  if (!hasPath) return `${tapWord()} where it goes`;
  const isBig = (moverOf(scene, question)?.at.length ?? 0) > 1;
  return isBig
    ? `Drag one ${scene.surface.noun} of its base along a path`
    : `${tapWord()} where it ends, or drag its path`;
}
