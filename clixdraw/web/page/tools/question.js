// The question that is being built: the panel's own, one action of its turn, or an order, which is
// an action that the target of either is made to take.

/** @import {Field, Figure, Keys, QuestionKind, Scene, XY} from "../types.js" */
/** @import {Slot} from "../state.js" */

import { withKey } from "../forms.js";
import { figureIn, figureNamed } from "../scene.js";
import { baseAt } from "../stage/bases.js";
import { distance } from "../stage/points.js";
import { state, update } from "../state.js";
import { edit } from "../sync.js";
import { fitted, kindOf } from "./fitting.js";

/** The keys that a tap fills in unasked. Any other waits for its own button. */
const TAPPED = ["target", "to"];
const ON_AN_EDGE = 0.2;

/**
 * @param {Scene} scene
 * @param {unknown} name
 */
export function kindNamed({ catalogue }, name) {
  return catalogue.questions.find((kind) => kind.name === name);
}

/**
 * Null unless the panel asks about a turn.
 * @param {Scene} scene
 * @returns {Keys[] | null}
 */
export function actionsOf(scene) {
  const { question } = scene.view;
  return kindNamed(scene, question.ask)?.hasActions ? (question.actions ?? []) : null;
}

/**
 * The question or the action, even while one of its orders is being built.
 * @param {Scene} scene
 * @returns {Keys}
 */
export function mainQuestion(scene) {
  const actions = actionsOf(scene);
  return actions ? (actions[state.action] ?? {}) : scene.view.question;
}

/**
 * @param {Scene} scene
 * @returns {Keys | undefined}
 */
export function currentOrder(scene) {
  return state.order === null ? undefined : mainQuestion(scene).actions?.[state.order];
}

/** @param {Scene} scene */
export function currentQuestion(scene) {
  return currentOrder(scene) ?? mainQuestion(scene);
}

/**
 * @param {Scene} scene
 * @param {Keys} changed
 */
export function setQuestion(scene, changed) {
  const question = fitted(scene, currentQuestion(scene), changed);
  const path = currentOrder(scene) ? ["actions", state.order ?? 0] : [];
  if (!subjectOf(scene, question)) update({ selected: null });
  if (!path.length) update({ order: null });
  setMainQuestion(scene, within(mainQuestion(scene), path, question));
}

/**
 * @param {Scene} scene
 * @param {Keys} question
 */
export function setMainQuestion(scene, question) {
  const actions = actionsOf(scene);
  if (!actions) {
    edit({ do: "ask", question });
    return;
  }
  const action = Math.min(state.action, actions.length);
  update({ action });
  setActions(scene, actions.toSpliced(action, 1, question));
}

/**
 * @param {Scene} scene
 * @param {Keys[]} actions
 */
export function setActions({ view }, actions) {
  edit({ do: "ask", question: { ...view.question, actions } });
}

/**
 * The key that says whom a question is about.
 * @param {QuestionKind} kind
 */
export function subjectField(kind) {
  const isGroup = (/** @type {Field} */ field) =>
    field.required && field.takes?.includes("figures");
  return kind.fields.find((field) => field.key === "figure") ?? kind.fields.find(isGroup);
}

/**
 * @param {Scene} scene
 * @param {Keys} question
 */
export function subjectOf(scene, question) {
  const kind = kindNamed(scene, question.ask);
  const key = kind && subjectField(kind)?.key;
  return key ? figureNamed(scene.view, [question[key]].flat()[0]) : undefined;
}

/**
 * A new question, with whatever the one before it said that still applies.
 * @param {Scene} scene
 * @param {QuestionKind} kind
 * @param {Figure | undefined} figure
 * @param {Keys} [given] Any keys that it starts with.
 */
export function newQuestion(scene, kind, figure, given = {}) {
  const old = currentQuestion(scene);
  const isSameFigure = figure && subjectOf(scene, old)?.name === figure.name;
  /** @type {Keys} */
  const question = { ask: kind.name };
  // A target that can be left out is, since the question then shows all that it could reach.
  const { fields } = kindOf(scene, { ask: kind.name, figure: figure?.name, ...given }) ?? kind;
  const isMove = fields.some(({ key }) => key === "path");
  const isAimedAlike = Boolean(figureIn(scene, [old.target].flat()[0]));
  const kept = (/** @type {Field} */ { key, required }) =>
    key === "target"
      ? required || (isMove && isAimedAlike)
      : isMove && ["to", "path"].includes(key);
  for (const field of fields) {
    const isKept = isSameFigure && field.kind === "pointer" && kept(field);
    const value = isKept ? old[field.key] : firstValue(field, kind, figure);
    if (value != null) question[field.key] = value;
  }
  return withLikelyKind(scene, { ...question, ...given });
}

/**
 * A new question that takes nothing from the one before it.
 * @param {QuestionKind} kind
 * @param {Figure} figure
 * @returns {Keys}
 */
export function blankQuestion(kind, figure) {
  const given = kind.fields.map((field) => [field.key, firstValue(field, kind, figure)]);
  return { ask: kind.name, ...Object.fromEntries(given.filter(([, value]) => value != null)) };
}

/** @param {{takes?: string[]}} field */
export function takesEdges({ takes }) {
  return Boolean(takes?.includes("edges"));
}

/**
 * @param {Field} field
 * @param {QuestionKind} kind
 * @param {Figure | undefined} figure
 */
function firstValue(field, kind, figure) {
  if (field.key === subjectField(kind)?.key)
    return field.key === "figure" ? figure?.name : figure && [figure.name];
  if (!field.required) return null;
  if (field.kind === "list") return [];
  return field.kind === "number" ? Math.max(field.least ?? 1, 1) : field.choices?.[0];
}

/**
 * An attack is taken to be close if its target is near, until the user says otherwise.
 * @param {Scene} scene
 * @param {Keys} question
 */
function withLikelyKind(scene, question) {
  const field = kindNamed(scene, question.ask)?.fields.find(({ key }) => key === "kind");
  const ranged = field?.choices?.find((choice) => choice.startsWith("range"));
  const subject = subjectOf(scene, question);
  if (!field?.required || !ranged || !subject || question.target == null) return question;
  const target = figureNamed(scene.view, question.target);
  /** @type {(figure: Figure) => XY[]} */
  const spots = ({ at, centre }) =>
    at.length ? scene.surface.cellsIn(at).map((cell) => cell.centre) : [centre ?? [0, 0]];
  const reach = scene.surface.isGrid ? 1.5 : 2 * scene.surface.data.radius + 0.1;
  const isNear =
    target && spots(subject).some((a) => spots(target).some((b) => distance(a, b) < reach));
  return { ...question, kind: isNear ? "close" : ranged };
}

/**
 * The key that must be pointed at before there can be an answer, if any.
 * @param {QuestionKind} kind
 * @param {Keys} question
 */
export function awaitedField(kind, question) {
  const pointers = kind.fields.filter((field) => field.kind === "pointer");
  const missing = pointers.find((field) => field.required && question[field.key] == null);
  const usual = pointers.filter(({ key }) => [...TAPPED, "path"].includes(key));
  // A fault in a detail that the user has given is not mended by the next tap.
  const details = kind.fields.filter(({ key }) => key !== "figure" && key in question);
  const faults = state.faults.filter((fault) => fault.asked && fault.kind === "fault");
  const isFaulted =
    state.isBusy || faults.some((fault) => !details.some(({ key }) => key === fault.key));
  const hasNone = usual.every(({ key }) => question[key] == null);
  const firstUsual = usual.find(({ key }) => key === "target") ?? usual[0];
  return missing ?? (isFaulted && hasNone ? firstUsual : undefined);
}

/**
 * The key that a tap on a figure, or on open ground, is most likely meant for.
 * @param {Scene} scene
 * @param {Keys} question
 * @param {Figure | undefined} figure
 * @returns {Slot | undefined}
 */
export function likelySlot(scene, question, figure) {
  const slots = (kindOf(scene, question)?.fields ?? [])
    .filter((field) => field.key !== "figure" && (field.required || TAPPED.includes(field.key)))
    .flatMap((field) => slotsOf(field, question));
  const isFigure = (/** @type {string} */ kind) => kind.startsWith("figure");
  if (!figure) {
    const places = slots.filter(({ takes }) => !takes.every(isFigure));
    const toBreak = question.target == null ? places.find(takesEdges) : undefined;
    return toBreak ?? places.find(({ takes }) => !takes.some(isFigure)) ?? places[0];
  }
  // A friend joins a formation, and an opponent is its target.
  const isOpponent = figure.team !== subjectOf(scene, question)?.team;
  const figures = slots.filter(({ takes }) => takes.some(isFigure));
  return figures.find(({ path }) => (path[0] === "target") === isOpponent) ?? figures[0];
}

/**
 * A key's own slot or, for a list of steps, those of the next step.
 * @param {Field} field
 * @param {Keys} question
 * @returns {Slot[]}
 */
function slotsOf({ key, label, takes, item, kind }, question) {
  if (kind === "list") {
    const next = [key, [question[key] ?? []].flat().length];
    const inner = (item?.fields ?? []).flatMap((field) => slotsOf(field, {}));
    return inner.map((slot) => ({ ...slot, path: [...next, ...slot.path] }));
  }
  if (!takes) return [];
  // One tap aims at one target. Several are listed with the key's own button.
  const single = takes.map((each) => each.replace("figures", "figure"));
  return [{ path: [key], label, takes: key === "target" ? single : takes }];
}

/**
 * Fills a key of the question with what lies at a point.
 * @param {Scene} scene
 * @param {Keys} question
 * @param {Slot} slot
 * @param {XY} point
 */
export function pointAt(scene, question, slot, point) {
  const old = slot.path.reduce((value, step) => value?.[step], /** @type {any} */ (question));
  const value = pointedValue(scene, question, slot, point, old);
  if (value === undefined) return;
  const aimed = withValue(question, slot.path, value);
  setQuestion(scene, slot.path[0] === "target" ? withLikelyKind(scene, aimed) : aimed);
}

/**
 * @param {Scene} scene
 * @param {Keys} question
 * @param {Slot} slot
 * @param {XY} point
 * @param {any} old
 */
function pointedValue(scene, question, { takes, path }, point, old) {
  const { surface, view } = scene;
  const figure = surface.figureAt(view.figures, point);
  const edge = takes.includes("edges") && surface.edgeAt(point);
  if (edge && edge.away < ON_AN_EDGE) return edge.name;
  const names = [old ?? []].flat().filter((name) => path[0] === "target" || figureIn(scene, name));
  if (figure && takes.includes("figures")) return toggled(names, figure.name);
  if (figure && takes.includes("figure")) return figure.name;
  if (takes.every((kind) => kind.startsWith("figure") || kind === "edges")) return undefined;
  const isBase = takes.includes("base") || path[0] === "to";
  if (isBase) return baseAt(scene, moverOf(scene, question, path), point);
  if (takes.includes("places") && !takes.includes("figure")) {
    const cells = surface.cellsIn(old).map((cell) => cell.name);
    return toggled(cells, surface.nearest(point).name)?.join(" ") ?? null;
  }
  return surface.placeAt(point);
}

/**
 * The figure whose base a key holds: one that the key names, or one that is moved by another.
 * @param {Scene} scene
 * @param {Keys} question
 * @param {Slot["path"]} path
 */
function moverOf(scene, question, path) {
  const hasPath = kindNamed(scene, question.ask)?.fields.some(({ key }) => key === "path");
  const moved = hasPath ? undefined : figureNamed(scene.view, question.target);
  return figureNamed(scene.view, path[1]) ?? moved ?? subjectOf(scene, question);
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
 * A copy of the question with one value set. A new `to` outdates a `path`, and the reverse.
 * @param {Keys} question
 * @param {Slot["path"]} path
 * @param {any} value
 * @returns {Keys}
 */
export function withValue(question, path, value) {
  const outdated = { to: "path", path: "to" }[String(path)];
  return within(outdated ? withKey(question, outdated, null) : question, path, value);
}

/**
 * @param {any} holder
 * @param {Slot["path"]} path
 * @param {any} value
 * @returns {any}
 */
function within(holder, [step, ...rest], value) {
  if (step === undefined) return value;
  const inner = within(holder?.[step], rest, value);
  if (typeof step === "number") return [holder ?? []].flat().toSpliced(step, 1, inner);
  return withKey(holder ?? {}, step, inner);
}
