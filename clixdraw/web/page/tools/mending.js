// What mends a fault: the controls that it names, or a button that leads to them.

/** @import {Child, Fault, Field, Scene} from "../types.js" */

import { byId, h } from "../dom.js";
import { form, withKey } from "../forms.js";
import { currentScene, figureNamed, pendingEdits } from "../scene.js";
import { choose, state, update } from "../state.js";
import { edit, refresh, showPanel } from "../sync.js";
import { button } from "../widgets.js";
import { kindOf } from "./fitting.js";
import * as asked from "./question.js";
import { tappedSlots } from "./slots.js";

/** The controls stay where they were put until the question changes, so that a finger can go on. */
let raised = { about: "", own: new Set(), ofFigures: new Map() };

/**
 * All but those which only say that the next tap has yet to come. The hint asks for that.
 * @param {Scene} scene
 */
export function faultsToSay(scene) {
  const slots = tappedSlots(scene, asked.currentQuestion(scene));
  const isOutdated = pendingEdits().some((each) => each.do === "ask");
  const isEmptyTurn = asked.actionsOf(scene)?.length === 0;
  const here = asked.currentFaults(scene);
  /** @param {Fault} fault */
  const isForATap = (fault) =>
    here.includes(fault) && slots.some(({ path }) => fault.wanted?.includes(String(path[0])));
  return state.faults.filter(
    (fault) => !(fault.asked && fault.isAwaited && (isOutdated || isEmptyTurn || isForATap(fault))),
  );
}

/**
 * The controls that the faults have named, and the question's keys that are among them.
 * @param {Scene} scene
 * @param {Fault[]} faults
 * @returns {{controls: Child, keys: Set<string>}}
 */
export function mendingControls(scene, faults) {
  const question = asked.currentQuestion(scene);
  const fields = kindOf(scene, question)?.fields.filter(({ key }) => key !== "figure") ?? [];
  const about = String([
    state.boardId,
    state.panel,
    asked.currentStep(scene),
    question.ask,
    question.figure,
  ]);
  if (raised.about !== about) raised = { about, own: new Set(), ofFigures: new Map() };
  const before = raised.own.size;
  if (!state.isBusy) for (const fault of faults) raise(scene, fault, fields);
  // A control that has moved up beside its fault is followed there.
  if (raised.own.size > before) requestAnimationFrame(() => byId("answers").scrollTo(0, 0));
  /** @type {(key: string, value: any) => void} */
  const set = (key, value) => asked.setQuestion(scene, withKey(question, key, value) ?? {});
  const own = form(
    scene,
    fields.filter(({ key }) => raised.own.has(key)),
    question,
    set,
    [],
  );
  const others = [...raised.ofFigures].flatMap(([name, keys]) => figureRows(scene, name, keys));
  const rows = [...own, ...others];
  return { controls: rows.length > 0 && h("div.group", { key: "mend" }, rows), keys: raised.own };
}

/**
 * A key that both have, such as the speed, is better given to the figure.
 * @param {Scene} scene
 * @param {Fault} fault
 * @param {Field[]} fields The question's.
 */
function raise(scene, fault, fields) {
  const isHere = asked.currentFaults(scene).includes(fault);
  if (fault.kind !== "fault" || (fault.step && !isHere)) return;
  for (const key of [fault.key, ...(fault.keys ?? [])]) {
    const isFigures = key !== "at" && scene.catalogue.figure.some((field) => field.key === key);
    if (fault.figure && isFigures && key !== fault.key)
      raised.ofFigures.set(
        fault.figure,
        new Set([...(raised.ofFigures.get(fault.figure) ?? []), key]),
      );
    else if (isHere && fields.some((field) => field.key === key)) raised.own.add(key);
  }
}

/**
 * @param {Scene} scene
 * @param {string} name
 * @param {Set<string>} keys
 */
function figureRows(scene, name, keys) {
  const figure = figureNamed(scene.view, name);
  const fields = scene.catalogue.figure
    .filter(({ key }) => figure && keys.has(key))
    .map((field) => ({ ...field, label: `${name}’s ${field.label.toLowerCase()}`, help: "" }));
  return form(scene, fields, figure?.keys ?? {}, (key, value) =>
    edit({ do: "figure", name, keys: { [key]: value } }),
  );
}

/**
 * @param {Fault} fault
 * @returns {HTMLElement[]}
 */
export function mendButtons(fault) {
  const scene = currentScene();
  if (!scene || state.isUnreadable || fault.kind === "unmet") return [];
  const { figure, keys = [], step, offers = [] } = fault;
  const isOnShow = state.tab === "board" && state.tool === "ask" && fault.asked;
  const isWhole = step?.every((index) => index === null);
  const isHere = isOnShow && (isWhole || String(step) === String(asked.currentStep(scene)));
  if (step && !isHere) return [button("Go to the question", () => goToQuestion(fault))];
  const brush = scene.catalogue.brushes.find(
    ({ name, on }) => on === "places" && keys.includes(name),
  );
  if (brush && step) {
    const paint = () => {
      choose({ terrain: brush.name });
      goToTool({ tool: "terrain" });
    };
    return [button(`Paint ${brush.label}`, paint)];
  }
  if (figure && (!step || keys.includes("at"))) {
    const isOpen = state.tab === "board" && state.tool === "figures" && state.selected === figure;
    const open = () => goToTool({ tool: "figures", selected: figure });
    return [button(`Go to ${figure}`, open, { disabled: isOpen })];
  }
  /** @param {string} value */
  const use = (value) =>
    asked.setQuestion(scene, { ...asked.currentQuestion(scene), [fault.key ?? ""]: value });
  return offers.map(([value, words]) => button(words, () => use(value)));
}

/** @param {Partial<typeof state>} place */
function goToTool(place) {
  update({ tab: "board", slot: null, ...place });
  refresh();
}

/** @param {Fault} fault */
function goToQuestion({ panel, step = [] }) {
  showPanel(panel ?? 0);
  goToTool({ tool: "ask", action: step[0] ?? 0, order: step[1] ?? null });
}
