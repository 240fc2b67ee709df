// The controls for values that are made of a few numbers.

/** @import {Binding, Control} from "./types.js" */

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { flagInput, numberInput } from "./inputs.js";
import { button, iconButton, menu } from "./widgets.js";

const DIE = ["1", "2", "3", "4", "5", "6"];
const SIDES_OF_THE_SPINE = ["Red", "Blue"];

/**
 * Two numbers, side by side.
 * @param {Control} kind
 * @param {Binding} binding Its value is the two, and it sets them together.
 * @param {string[]} names
 */
function pair(kind, binding, names) {
  const steppers = names.map((name, index) => {
    const input = numberInput(kind, {
      ...binding,
      label: `${binding.label}, ${name}`,
      value: binding.value[index],
      set: (number) => binding.set(binding.value.with(index, number)),
    });
    return h("div.labelled", {}, h("small", {}, name), input);
  });
  return h("div.chips", {}, steppers);
}

/**
 * The size of a base.
 * @param {Control} kind
 * @param {Binding} binding
 */
export function sidesInput(kind, binding) {
  const [wide, deep] = String(binding.value).match(/\d+/g)?.map(Number) ?? [];
  /** @param {(number | null | undefined)[]} sides */
  const set = (sides) => {
    const size = sides.map((side) => side ?? 1).join("x");
    binding.set(size === "1x1" ? null : size);
  };
  const side = { ...kind, whole: true, least: 1, default: 1 };
  return pair(side, { ...binding, value: [wide, deep], set }, ["wide", "deep"]);
}

/**
 * A bottom and a top. To give one gives both, and to empty one takes both away.
 * @param {Control} kind
 * @param {Binding} binding
 */
export function spanInput(kind, binding) {
  const isGiven = Array.isArray(binding.value);
  const value = isGiven ? binding.value : [null, null];
  /** @param {(number | null)[]} ends */
  const set = ([bottom, top]) => {
    const isEmptied = isGiven && (bottom == null || top == null);
    binding.set(isEmptied ? null : [bottom ?? 0, top ?? (bottom ?? 0) + 1]);
  };
  return pair(kind, { ...binding, value, set }, ["bottom", "top"]);
}

/** @typedef {[string, number[][]]} Roll A row of the map, with its red dice and its blue. */

/**
 * The dice that were rolled for each row.
 * @param {Control} _kind
 * @param {Binding} binding
 */
export function diceInput(_kind, binding) {
  const given = Object.entries(typeof binding.value === "object" ? (binding.value ?? {}) : {});
  /** @type {Roll[]} */
  const rolls = given.map(([row, dice]) => [row, [0, 1].map((side) => [dice?.[side] ?? 1].flat())]);
  /** @param {Roll[]} changed */
  const setAll = (changed) => {
    /** @type {(dice: number[]) => unknown} */
    const written = (dice) => (dice.length > 1 ? dice : dice[0]);
    const entries = changed.map(([row, sides]) => [row, sides.map(written)]);
    binding.set(entries.length ? Object.fromEntries(entries) : null);
  };
  const count = rolls[0]?.[1][0]?.length ?? 1;
  const every = Array.from({ length: binding.scene.view.surface.size[1] }, (_, n) => `${n + 1}`);
  const free = every.filter((row) => !rolls.some(([taken]) => taken === row));
  const next = free.find((row) => Number(row) > Number(rolls.at(-1)?.[0] ?? 0)) ?? free[0];
  const ones = SIDES_OF_THE_SPINE.map(() => Array(count).fill(1));
  const add = next && button([icon("plus"), "Add a row"], () => setAll([...rolls, [next, ones]]));
  const rows = rolls.map((roll, index) =>
    rollRow(roll, free, (changed) => setAll(rolls.toSpliced(index, 1, ...changed))),
  );
  /** @param {boolean | null} isTwo */
  const double = (isTwo) =>
    setAll(
      rolls.map(([row, sides]) => [row, sides.map(([die = 1]) => (isTwo ? [die, 1] : [die]))]),
    );
  const label = "Two dice a side";
  const box = flagInput(
    { kind: "flag", default: false },
    { ...binding, label, value: count > 1, set: double },
  );
  const two = rolls.length > 0 && h("div.field", {}, h("span", {}, label), box);
  return h("div.list", {}, rows, h("div.chips", {}, add), two);
}

/**
 * @param {Roll} roll
 * @param {string[]} free The rows that have no dice.
 * @param {(rolls: Roll[]) => void} replace
 */
function rollRow([row, sides], free, replace) {
  /** @type {[string, string][]} */
  const rows = [row, ...free]
    .toSorted((a, b) => Number(a) - Number(b))
    .map((it) => [it, `Row ${it}`]);
  const dice = sides.flatMap((side, index) =>
    side.map((die, nth) => {
      const color = SIDES_OF_THE_SPINE[index];
      const label = `Row ${row}: ${nth ? "second " : ""}${color?.toLowerCase()} die`;
      /** @type {[string, string][]} */
      const faces = DIE.map((face) => [face, `${color} ${face}`]);
      return menu(label, faces, String(die), (face) =>
        replace([[row, sides.with(index, side.with(nth, Number(face)))]]),
      );
    }),
  );
  const which = menu(`Row ${row}`, rows, row, (other) => replace([[other, sides]]));
  const remove = iconButton("close", `Remove row ${row}`, () => replace([]));
  return h("div.entry", { key: row }, h("div.chips", {}, which, dice), remove);
}
