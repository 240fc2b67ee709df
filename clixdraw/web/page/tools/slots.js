// Which of a question's keys a tap is meant for.

/** @import {Field, Figure, Keys, Scene, XY} from "../types.js" */
/** @import {Slot} from "../state.js" */

import { applies, slotOf } from "../forms.js";
import { figureNamed } from "../scene.js";
import { state } from "../state.js";
import { kindOf } from "./fitting.js";
import { hasBegunToMove, memberToPlace } from "./formation.js";
import { actionsOf, currentFaults, currentOrder, isForFigures, subjectOf } from "./question.js";

/** The keys that a tap fills in unasked. Any other waits for its own button. */
const TAPPED = ["target", "to"];

/**
 * @param {Scene} scene
 * @param {Keys} question
 * @param {XY} [point] Where the tap is.
 * @returns {Slot[]}
 */
export function tappedSlots(scene, question, point) {
  const fields = kindOf(scene, question)?.fields ?? [];
  const isTapped = (/** @type {Field} */ { key, required, isTapped }) =>
    key !== "figure" && (required || isTapped || TAPPED.includes(key));
  // There is no saying where a thing goes until it has been chosen.
  const isEarly = (/** @type {Field} */ { mover }) =>
    fields.some((field) => field.key === mover && isTapped(field) && question[mover] == null);
  return fields
    .filter((field) => isTapped(field) && applies(field, question) && !isEarly(field))
    .flatMap((field) => slotsOf(field, question, point));
}

/**
 * A key's own slot, or that of its next member, or those of its next step.
 * @param {Field} field
 * @param {Keys} question
 * @param {XY} [point]
 * @returns {Slot[]}
 */
function slotsOf(field, question, point) {
  const { key, label, takes, item } = field;
  if (item && field.isPerMember) {
    const name = memberToPlace(question, point);
    return name ? [slotOf(item, [key, name], name)] : [];
  }
  if (field.kind === "list") {
    const steps = [question[key] ?? []].flat();
    const pointers = (item?.fields ?? []).filter((inner) => inner.takes);
    // A second tap on open ground is a second thought, and not a second move.
    const isRedone = (/** @type {Field} */ inner) =>
      inner.takes?.includes("path") && steps.at(-1)?.[inner.key];
    return pointers.map((inner) =>
      slotOf(inner, [key, steps.length - (isRedone(inner) ? 1 : 0), inner.key], inner.label),
    );
  }
  if (!takes) return [];
  // One tap aims at one target. Several are listed with the key's own button.
  const single = takes.map((each) => each.replace("figures", "figure"));
  return [slotOf({ ...field, takes: key === "target" ? single : takes }, [key], label)];
}

/**
 * The key that must be pointed at before there can be an answer, if any.
 * @param {Scene} scene
 * @param {Keys} question
 */
export function awaitedSlot(scene, question) {
  const slots = tappedSlots(scene, question);
  const isEmpty = (/** @type {unknown} */ key) => [question[String(key)] ?? []].flat().length === 0;
  const empty = slots.filter(({ path }) => isEmpty(path[0]));
  const isRequired = (/** @type {Slot} */ { path }) =>
    kindOf(scene, question)?.fields.some(({ key, required }) => required && key === path[0]);
  const wanted = currentFaults(scene).flatMap((fault) => fault.wanted ?? []);
  const isWanted = (/** @type {Slot} */ { path }) => wanted.includes(String(path[0]));
  // Until the engine has said, a question that has had no tap is taken to need one.
  const isUntouched = state.isBusy && empty.length === slots.length && isEmpty("path");
  return empty.find(isRequired) ?? empty.find(isWanted) ?? (isUntouched ? empty[0] : undefined);
}

/**
 * @param {Scene} scene
 * @param {Keys} question
 * @param {XY} point
 * @returns {Slot | undefined} Nothing if the question has no use for a tap there.
 */
export function slotAt(scene, question, point) {
  const slots = tappedSlots(scene, question, point);
  const figure = scene.surface.figureAt(scene.view.figures, point);
  const places = slots.filter((slot) => takesPlaceAt(scene, slot, point));
  const onlyPlaces = places.filter(({ takes }) => !takes.some(isForFigures));
  if (!figure) {
    const toBreak = question.target == null && places.find(({ takes }) => takes.includes("edges"));
    return places.find(({ on }) => on === "object") ?? (toBreak || onlyPlaces[0]) ?? places[0];
  }
  const under = onlyPlaces.find((slot) => takesPlaceUnder(scene, question, slot, figure));
  return under ?? slots.find((slot) => takesFigure(scene, question, slot, figure));
}

/**
 * @param {Scene} scene
 * @param {Slot} slot
 * @param {XY} point
 */
export function takesPlaceAt(scene, { takes, on }, point) {
  if (takes.every(isForFigures)) return false;
  if (on === "object") return Boolean(objectAt(scene, point));
  return on !== "open" || !scene.view.closed.includes(scene.surface.nearest(point).name);
}

/**
 * @param {Scene} scene
 * @param {XY} point
 */
export function objectAt({ view, surface }, point) {
  return view.objects.findLast(({ at }) => at.includes(surface.nearest(point).name));
}

/**
 * A question that must have a place takes the one under a figure too. So does a placing, from an
 * opponent or from the figure that it replaces, and a formation, from one that is moving off.
 * @param {Scene} scene
 * @param {Keys} question
 * @param {Slot} slot
 * @param {Figure} figure
 */
function takesPlaceUnder(scene, question, slot, figure) {
  if (hasBegunToMove(question, figure)) return true;
  const subject = subjectOf(scene, question);
  if (slot.required) return figure !== subject || slot.takes.includes("places");
  const isInTheWay =
    figure.team !== subject?.team || figure === figureNamed(scene.view, question.replaces);
  return question.ask === "place" && isInTheWay;
}

/**
 * A friend that is tapped is mostly the next to be asked about, and not a target.
 * @param {Scene} scene
 * @param {Keys} question
 * @param {Slot} slot
 * @param {Figure} figure
 */
function takesFigure(scene, question, { takes, whom, required, path }, figure) {
  const subject = subjectOf(scene, question);
  if (!takes.some(isForFigures) || figure === subject) return false;
  if (currentOrder(scene)) return true;
  if (figure.team !== (subject?.team ?? question.team)) return whom !== "friend";
  const isEmpty = question[String(path[0])] == null;
  if (whom === "anyone") return isEmpty || !actionsOf(scene);
  return whom ? whom === "friend" : Boolean(required && isEmpty);
}
