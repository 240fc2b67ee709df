// Forms for any of a board's keys, built from the server's description of them.

/** @import {Binding, Child, Control, Field, Keys, Scene} from "./types.js" */
/** @import {Slot} from "./state.js" */

import { diceInput, sidesInput, spanInput } from "./compound-inputs.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import {
  choiceInput,
  choicesInput,
  flagInput,
  imageInput,
  numberInput,
  textInput,
} from "./inputs.js";
import { state, update } from "./state.js";
import { button, chip, iconButton, menu } from "./widgets.js";

/** @type {Control} */
const TEXT = { kind: "text" };
const WIDE = ["prose", "choices", "list", "keyed", "group", "dice", "sides", "span"];

/**
 * @param {Scene} scene
 * @param {Field[]} fields
 * @param {Keys} values
 * @param {(key: string, value: any) => void} set
 * @param {Slot["path"] | null} [path]
 */
export function form(scene, fields, values, set, path = null) {
  const wanted = fields.filter((field) => applies(field, values) || values[field.key] != null);
  return wanted.map((field) =>
    row(field, {
      label: field.label,
      value: values[field.key],
      set: (value) => set(field.key, value),
      path: path && [...path, field.key],
      scene,
    }),
  );
}

/**
 * @param {Field} field
 * @param {Keys} values
 */
export function applies({ needs }, values) {
  const value = needs && values[needs.key];
  return !needs || (value != null && (needs.values?.includes(String(value).toLowerCase()) ?? true));
}

/**
 * A form's changed values, less any that the change ousts, or leaves with no meaning.
 * @param {Field[]} fields
 * @param {Keys} old
 * @param {Keys | null} changed
 */
export function settled(fields, old, changed) {
  let values = changed;
  for (const { key, ousts } of fields) {
    if (ousts && old[key] == null && values?.[key] != null) values = withKey(values, ousts, null);
  }
  for (const field of fields) {
    if (values && applies(field, old) && !applies(field, values))
      values = withKey(values, field.key, null);
  }
  return values;
}

/**
 * @param {Field} field
 * @param {Binding} binding
 */
function row(field, binding) {
  const help = field.help && h("small", {}, field.help);
  return h(
    "div.field",
    { key: field.key, class: WIDE.includes(field.kind) ? "is-wide" : null },
    h("div.field-name", {}, h("span", {}, field.label), help),
    control(field, binding),
  );
}

/**
 * @param {Control} kind
 * @param {Binding} binding
 * @returns {Child}
 */
function control(kind, binding) {
  const makers = {
    number: numberInput,
    flag: flagInput,
    choice: choiceInput,
    choices: choicesInput,
    image: imageInput,
    dice: diceInput,
    sides: sidesInput,
    span: spanInput,
    pointer,
    group,
    list,
    keyed,
  };
  const make = makers[/** @type {keyof typeof makers} */ (kind.kind)] ?? textInput;
  return make(kind, binding);
}

/**
 * A value that can be typed, or tapped on the board.
 * @param {Control} kind
 * @param {Binding} binding
 */
function pointer(kind, binding) {
  const { path, label, value } = binding;
  const words = kind.words ?? [];
  const isWord = words.some(([word]) => word === value);
  const typed = textInput(kind, isWord ? { ...binding, value: null } : binding);
  if (!path) return typed;
  const isArmed = String(state.slot?.path) === String(path);
  const arm = () => update({ slot: isArmed ? null : slotOf(kind, path, label) });
  const point = iconButton("point", `Point at ${label}`, arm, { "aria-pressed": isArmed });
  const canClear = value != null && !isWord && !kind.required;
  const clear = canClear && iconButton("close", `Clear ${label}`, () => binding.set(null));
  const joined = h("div.joined.is-pointer", {}, typed, clear, point);
  const chips = words.map(([word, name]) =>
    chip(name, word === value, () => {
      update({ slot: null });
      binding.set(word === value ? null : word);
    }),
  );
  return chips.length ? h("div.chips.is-either", {}, joined, chips) : joined;
}

/**
 * @param {Control} kind
 * @param {Slot["path"]} path
 * @param {string} label
 * @returns {Slot}
 */
export function slotOf(kind, path, label) {
  return { ...kind, path, label, takes: kind.takes ?? [] };
}

/**
 * @param {Control} kind
 * @param {Binding} binding
 */
function group(kind, { value, set, path, scene }) {
  const keys = value && typeof value === "object" ? value : {};
  const setKey = (/** @type {string} */ key, /** @type {any} */ inner) =>
    set(settled(kind.fields ?? [], keys, withKey(keys, key, inner)));
  return h("div.group", {}, form(scene, kind.fields ?? [], keys, setKey, path));
}

/**
 * @param {Control} kind
 * @param {Binding} binding
 */
function list(kind, binding) {
  const { item = TEXT, required, first } = kind;
  /** @type {any[]} */
  const items = [binding.value ?? []].flat();
  const setAll = (/** @type {any[]} */ all) => binding.set(all.length || required ? all : null);
  const rows = items.map((value, index) => {
    const label = `${binding.label} ${index + 1}`;
    const set = (/** @type {any} */ inner) => setAll(items.with(index, inner));
    const inner = { ...binding, label, value, set, path: binding.path && [...binding.path, index] };
    const remove = iconButton("close", `Remove ${label}`, () => setAll(items.toSpliced(index, 1)));
    return h("li.entry", {}, first ? control(item, inner) : listItem(item, inner), remove);
  });
  const add = first
    ? button([icon("plus"), `Add to ${binding.label}`], () =>
        setAll([...items, named(first, items)]),
      )
    : adder(item, binding, items);
  return h("div.list", {}, rows.length > 0 && h("ol", {}, rows), add);
}

/**
 * A new item, numbered so that no other has its name.
 * @param {Keys} first
 * @param {any[]} items
 */
function named(first, items) {
  let number = items.length + 1;
  while (items.some((item) => item?.name === `${first.name} ${number}`)) number += 1;
  return { ...first, name: `${first.name} ${number}` };
}

/**
 * An item with keys of its own shows those that it has, and offers the others.
 * @param {Control} item
 * @param {Binding} binding
 */
function listItem(item, binding) {
  const { value } = binding;
  if (!item.fields || !value || typeof value !== "object") return control(TEXT, binding);
  const given = item.fields.filter((field) => field.key in value || field.required);
  const others = item.fields.filter((field) => !given.includes(field));
  const more = h(
    "details",
    {},
    h("summary", {}, "More"),
    group({ ...item, fields: others }, binding),
  );
  return h("div", {}, group({ ...item, fields: given }, binding), more);
}

/**
 * Buttons that start a new item: one for each key that can be pointed at, or switched on.
 * @param {Control} item
 * @param {Binding} binding
 * @param {any[]} items
 */
function adder(item, { label, set, path }, items) {
  const starters = (item.fields ?? []).filter(
    (field) =>
      (path && field.kind === "pointer") || (field.kind === "flag" && field.default === false),
  );
  /** @param {Field} field */
  const start = (field) => {
    if (field.kind === "flag") set([...items, { [field.key]: true }]);
    else if (path) update({ slot: slotOf(field, [...path, items.length, field.key], field.label) });
  };
  const buttons = starters.map((field) => button([icon("plus"), field.label], () => start(field)));
  const blank = button([icon("plus"), `Add to ${label}`], () =>
    set([...items, item.fields ? {} : ""]),
  );
  return h("div.chips", {}, buttons.length ? buttons : blank);
}

/**
 * An object whose keys are the author's own, such as where each rider is set down.
 * @param {Control} kind
 * @param {Binding} binding
 */
function keyed(kind, binding) {
  const { label, value, path, scene } = binding;
  const { item = TEXT, orBare } = kind;
  const entries = byName(value);
  /** @param {Keys} changed */
  const setAll = (changed) => {
    const names = Object.keys(changed);
    const isBare = Object.values(changed).every((inner) => inner == null);
    if (!isBare) binding.set(changed);
    else binding.set(orBare && names.length ? names : null);
  };
  /** @param {string} name */
  const remove = (name) =>
    setAll(Object.fromEntries(Object.entries(entries).filter(([other]) => other !== name)));
  /** @type {(name: string, inner: any) => void} */
  const set = (name, inner) =>
    inner == null && !orBare ? remove(name) : setAll({ ...entries, [name]: inner });
  const rows = Object.entries(entries).map(([name, inner]) => {
    const entry = { label: name, value: inner, path: path && [...path, name], scene };
    const input = control(
      { ...item, required: !orBare },
      { ...entry, set: (changed) => set(name, changed) },
    );
    const drop = iconButton("remove", `Remove ${name}`, () => remove(name));
    return h("div.entry", { key: name }, h("span", {}, name), input, drop);
  });
  /** @param {string} name */
  const add = (name) => {
    if (orBare) set(name, null);
    else if (!path || !item.takes) set(name, item.fields ? {} : "");
    else update({ slot: slotOf(item, [...path, name], `${label}: ${name}`) });
  };
  const names = scene.view.figures.map(({ name }) => name).filter((name) => !(name in entries));
  const options = names.map((name) => /** @type {[string, string]} */ ([name, name]));
  return h(
    "div.list",
    {},
    rows,
    menu(`Add to ${label}`, [["", "Add a figure…"], ...options], "", add),
  );
}

/**
 * A board may give names alone, where it has nothing to say of each.
 * @param {any} value
 * @returns {Keys}
 */
export function byName(value) {
  if (value && typeof value === "object" && !Array.isArray(value)) return value;
  return Object.fromEntries([value ?? []].flat().map((name) => [name, null]));
}

/**
 * A copy with one key set or taken out, or null if that leaves nothing.
 * @param {Keys} keys
 * @param {string} key
 * @param {any} value
 */
export function withKey(keys, key, value) {
  const changed = Object.entries({ ...keys, [key]: value }).filter(([, kept]) => kept != null);
  return changed.length ? Object.fromEntries(changed) : null;
}
