// A turn, built action by action, and the orders that a controlled figure is given.

/** @import {Child, Figure, Keys, QuestionKind, Scene} from "../types.js" */

import { h } from "../dom.js";
import { form, withKey } from "../forms.js";
import { icon } from "../icons.js";
import { shown } from "../inputs.js";
import { figureIn } from "../scene.js";
import { state, update } from "../state.js";
import { edit } from "../sync.js";
import { currentRuling } from "../verdict.js";
import { button, iconButton, printed, section } from "../widgets.js";
import {
  actionsOf,
  blankQuestion,
  currentOrder,
  goTo,
  kindNamed,
  mainQuestion,
  setActions,
  setMainQuestion,
} from "./question.js";
import { awaitedSlot } from "./slots.js";

/**
 * The question that was being asked becomes the first action.
 * @param {Scene} scene
 * @param {QuestionKind} kind
 */
export function startTurn(scene, kind) {
  const { view } = scene;
  const actions = view.question.ask ? [view.question] : [];
  // One that is not finished goes on being built.
  const action = awaitedSlot(scene, view.question) ? 0 : actions.length;
  update({ action, order: null, selected: actions.length ? null : state.selected });
  edit({ do: "ask", question: { ask: kind.name, actions } });
}

/**
 * @typedef {object} Sequence Some actions, of which one is being built.
 * @property {string} noun
 * @property {Keys[]} actions
 * @property {number | null} current
 * @property {number | undefined} failed The number of the first that is illegal.
 * @property {(index: number) => Partial<typeof state>} at What makes one the current one.
 * @property {(actions: Keys[]) => void} set
 */

/** @param {Scene} scene */
export function turnList(scene) {
  const actions = actionsOf(scene);
  if (!actions) return null;
  const isAdding = state.action >= actions.length;
  /** @type {Sequence} */
  const turn = {
    noun: "action",
    actions,
    current: state.action,
    failed: currentRuling(scene)?.facts.failed,
    at: (action) => ({ action, order: null }),
    set: (changed) => setActions(scene, changed),
  };
  const rows = actions.map((action, index) => row(turn, action, index));
  const next = h(
    "li.action.is-next",
    {},
    h("span.number", {}, String(actions.length + 1)),
    "Choose who acts next, and how",
  );
  return section("The turn", h("ol.actions", {}, rows, isAdding && next));
}

/** @param {Scene} scene */
export function addActionButton(scene) {
  const count = actionsOf(scene)?.length ?? 0;
  const add = () => goTo({ action: count, order: null });
  return state.action < count && button([icon("plus"), "Add an action"], add, { key: "add" });
}

/**
 * The keys of the turn itself.
 * @param {Scene} scene
 */
export function turnDetails(scene) {
  const { question } = scene.view;
  const fields = actionsOf(scene) ? (kindNamed(scene, question.ask)?.fields ?? []) : [];
  /** @type {(key: string, value: any) => void} */
  const set = (key, value) => edit({ do: "ask", question: withKey(question, key, value) ?? {} });
  return fields.length > 0 && section("The whole turn", form(scene, fields, question, set));
}

/**
 * It stands in for the other questions, which are not offered while an order is being given.
 * @param {Scene} scene
 */
export function leaveOrder(scene) {
  const kind = currentOrder(scene) && kindNamed(scene, mainQuestion(scene).ask);
  if (!kind) return null;
  const back = button([icon("left"), `Back to ${kind.label}`], () => goTo({ order: null }));
  return h("div.chips", { key: "back" }, back);
}

/** @param {Scene} scene */
export function orderList(scene) {
  const main = mainQuestion(scene);
  const kind = kindNamed(scene, main.ask);
  const targets = [main.target].flat().flatMap((target) => figureIn(scene, target) ?? []);
  if (!kind?.orders.length || !targets.length) return null;
  /** @type {Keys[]} */
  const actions = main.actions ?? [];
  const ruling = currentRuling(scene);
  /** @type {Sequence} */
  const orders = {
    noun: "order",
    actions,
    current: state.order,
    failed: (actionsOf(scene) ? ruling?.facts.actions?.[state.action] : ruling)?.facts?.failed,
    at: (order) => ({ order }),
    set: (changed) =>
      setMainQuestion(scene, withKey(main, "actions", changed.length ? changed : null) ?? {}),
  };
  /** @type {(figure: Figure, ask: string) => Child} */
  const adder = (figure, ask) => {
    const order = kindNamed(scene, ask);
    const add = () => {
      update({ order: actions.length, selected: null, slot: null });
      if (order) orders.set([...actions, blankQuestion(order, figure)]);
    };
    return button([icon("plus"), `Make ${figure.name} ${ask}`], add);
  };
  const rows = actions.map((action, index) => row(orders, action, index));
  const adders = targets.flatMap((figure) => kind.orders.map((ask) => adder(figure, ask)));
  return section(
    `Under ${kind.label}`,
    rows.length > 0 && h("ol.actions", {}, rows),
    h("div.chips", {}, adders),
  );
}

/**
 * @param {Sequence} sequence
 * @param {Keys} action
 * @param {number} index
 */
function row({ noun, actions, current, failed, at, set }, action, index) {
  const number = index + 1;
  const hasFailed = failed === number;
  const who = shown(action.figure ?? action.members);
  const aim = shown(
    action.target ?? (action.members ? null : action.to) ?? action.at ?? endOf(action.path),
  );
  const words = [
    h("b", {}, printed(String(action.ask === "use" ? action.power : action.ask))),
    ` ${who}${aim ? ` → ${aim}` : ""}`,
  ];
  const props = {
    type: "button",
    "aria-pressed": index === current,
    onclick: () => goTo(at(index)),
  };
  const mark = h("span.number", { "data-tone": hasFailed ? "bad" : null }, String(number));
  /** @type {(changed: Keys[], then: number) => () => void} */
  const change = (changed, then) => () => {
    update({ ...at(then), selected: null, slot: null });
    set(changed);
  };
  const others = actions.toSpliced(index, 1);
  const earlier = change(others.toSpliced(index - 1, 0, action), index - 1);
  return h(
    "li.action",
    {},
    h("button", props, mark, h("span", {}, words, hasFailed && " (illegal)")),
    index > 0 && iconButton("up", `Do ${noun} ${number} earlier`, earlier),
    iconButton("close", `Remove ${noun} ${number}`, change(others, others.length)),
  );
}

/** @param {any} path */
function endOf(path) {
  return (typeof path === "string" ? path.trim().split(/\s+/) : [path].flat()).at(-1);
}
