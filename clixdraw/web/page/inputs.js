// The controls for single values.

/** @import {Binding, Control, Scene} from "./types.js" */

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { notify } from "./notices.js";
import { figureNamed } from "./scene.js";
import { button, chip, iconButton, labelled, menu, printed } from "./widgets.js";

const MOST_CHIPS = 3;
/** The longest side of a picture that goes inside a board, in pixels. */
const PICTURE_SIDE = 1024;
const OPAQUE = 255;
const CHOOSER = "file-chooser";
const POINTS = /^[\d\s.,()→>-]+$/;

/**
 * @param {Control} kind
 * @param {Binding} binding
 */
export function numberInput(kind, { label, value, set }) {
  const { least = -Infinity, most = Infinity } = kind;
  const number = Number(value ?? kind.default);
  /** @param {number} by */
  const step = (by) => {
    const next = Number.isNaN(number) ? Math.max(least, 1) : number + by;
    set(Math.min(Math.max(next, least), most));
  };
  const onchange = (/** @type {any} */ event) => {
    const { value: typed } = event.target;
    if (typed !== "") set(Number(typed));
    else if (kind.required) event.target.value = value ?? "";
    else set(null);
  };
  const input = h("input", {
    type: "number",
    inputmode: kind.whole ? "numeric" : "decimal",
    step: kind.whole ? 1 : "any",
    min: kind.least,
    max: kind.most,
    placeholder: kind.default ?? "–",
    "aria-label": label,
    value: String(value ?? ""),
    onchange,
  });
  const less = iconButton("minus", `${label}: less`, () => step(-1));
  const more = iconButton("plus", `${label}: more`, () => step(1));
  return h("div.joined.stepper", {}, less, input, more);
}

/**
 * A flag with no default may also be left unsaid.
 * @param {Control} kind
 * @param {Binding} binding
 */
export function flagInput(kind, { label, value, set }) {
  if (kind.default === undefined) {
    /** @type {[string, string][]} */
    const options = [
      ["", "Not given"],
      ["true", "Yes"],
      ["false", "No"],
    ];
    return menu(label, options, String(value ?? ""), (word) => set(word ? word === "true" : null));
  }
  const checked = Boolean(value ?? kind.default);
  const onchange = () => set(checked === kind.default ? !checked : null);
  const box = h("input", { type: "checkbox", "aria-label": label, checked, onchange });
  return h("label.switch", {}, box);
}

/**
 * @param {Control} kind
 * @param {Binding} binding
 */
export function choiceInput(kind, binding) {
  const { label, value, set } = binding;
  const names = kind.orFigure ? binding.scene.view.figures.map(({ name }) => name) : [];
  const choices = [...(kind.choices ?? []), ...names];
  if (kind.orNumber) return wordOrNumber({ ...kind, choices }, kind.orNumber, binding);
  if (kind.required && choices.length <= MOST_CHIPS && !kind.among) {
    const chips = choices.map((word) => chip(labelled(word), word === value, () => set(word)));
    return h("div.segments", { role: "group", "aria-label": label }, chips);
  }
  const usual = choices.includes(kind.default) ? kind.default : null;
  const words = [...new Set([...choices, ...(value == null ? [] : [shown(value)])])];
  /** @type {[string, string][]} */
  const options = words.map((word) => [word, printed(word)]);
  if (!usual && !(kind.required && value)) options.unshift(["", kind.unset ?? "Default"]);
  const choose = (/** @type {string} */ word) => set(word && word !== usual ? word : null);
  return menu(label, options, shown(value ?? usual), choose);
}

/**
 * @param {Control} kind
 * @param {Control} number
 * @param {Binding} binding
 * @returns {HTMLElement}
 */
function wordOrNumber({ choices = [], unset }, number, binding) {
  const { label, value, set } = binding;
  const { unit = "squares" } = number;
  const isNumber = value != null && !Number.isNaN(Number(value));
  const words = choiceInput(
    { kind: "choice", choices: [unit, ...choices], unset },
    {
      ...binding,
      value: isNumber ? unit : value,
      set: (word) => set(word === unit ? Math.max(number.least ?? 1, 1) : word),
    },
  );
  const stepper = isNumber && numberInput(number, { ...binding, label: `${label}, in ${unit}` });
  return h("div.chips.is-either", {}, words, stepper);
}

/**
 * @param {Control} kind
 * @param {Binding} binding
 */
export function choicesInput(kind, { label, value, set }) {
  /** @type {string[]} */
  const chosen = typeof value === "string" ? value.split(/\s*[,;]\s*/) : [value ?? []].flat();
  const setAll = (/** @type {string[]} */ words) => set(words.length ? words : null);
  const chips = chosen.map((word) => {
    const remove = () => setAll(chosen.filter((other) => other !== word));
    const props = { key: word, "aria-label": `Remove ${printed(word)}`, class: "is-tag" };
    return button([printed(word), icon("close")], remove, props);
  });
  const others = (kind.choices ?? []).filter((word) => !chosen.includes(word)).toSorted();
  /** @type {[string, string][]} */
  const options = others.map((word) => [word, labelled(word)]);
  // `Giant Reach: 3` takes the place of `Giant Reach: 2`.
  const stem = (/** @type {string} */ word) => word.replace(/: ?\d+$/, ":").toLowerCase();
  const add = (/** @type {string} */ word) =>
    setAll([...chosen.filter((other) => stem(other) !== stem(word)), word]);
  const adder =
    others.length > 0 && menu(`Add to ${label}`, [["", "Add…"], ...options], "", add, kind.groups);
  const onchange = (/** @type {any} */ { target }) => {
    const typed = target.value.trim();
    target.value = "";
    if (typed) add(typed);
  };
  const words = { "aria-label": `Type a name for ${label}`, placeholder: "Or type a name" };
  const box = kind.orText && h("input", { type: "text", autocomplete: "off", onchange, ...words });
  return h("div.chips.is-choices", {}, chips, adder, box);
}

/**
 * Words, or the names or places that could also be pointed at.
 * @param {Control} kind
 * @param {Binding} binding
 */
export function textInput(kind, { label, value, set, scene }) {
  const isWords = !kind.takes;
  const onchange = (/** @type {any} */ event) => {
    const typed = event.target.value.trim();
    set(typed && !isWords ? pointedAs(scene, kind, typed) : typed || null);
  };
  const props = { "aria-label": label, value: shown(value), onchange, autocomplete: "off" };
  if (kind.kind === "prose") return h("textarea", { ...props, rows: 2 });
  return h("input", { ...props, type: "text", autocapitalize: isWords ? null : "off" });
}

/**
 * What pointing would have given for some typed names or places. It undoes `shown`.
 * @param {Scene} scene
 * @param {Control} kind
 * @param {string} typed
 */
function pointedAs({ view, surface }, { takes }, typed) {
  if (figureNamed(view, typed)) return typed;
  if (!surface.isGrid && POINTS.test(typed)) {
    const numbers = typed.match(/-?[\d.]+/g)?.map(Number) ?? [];
    const points = numbers.flatMap((x, at) => (at % 2 ? [] : [[x, numbers[at + 1]]]));
    if (points.length && points.flat().every(Number.isFinite))
      return points.length > 1 ? points : points[0];
  }
  const names = typed.split(typed.includes(";") ? ";" : ",").map((name) => name.trim());
  return takes?.includes("figures") && names.length > 1 ? names.filter(Boolean) : typed;
}

/**
 * Any value of a board, in words.
 * @param {unknown} value
 * @returns {string}
 */
export function shown(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (value == null || typeof value !== "object") return String(value ?? "");
  if (!Array.isArray(value)) {
    const entries = Object.entries(value);
    return entries.map(([key, inner]) => `${key.replace("_", " ")} ${shown(inner)}`).join(", ");
  }
  const items = value.map(shown);
  if (value.length && value.every(Number.isFinite)) return `(${items.join(", ")})`;
  if (value.every(Array.isArray)) return items.join(" → ");
  return items.join(items.some((item) => item.includes(",")) ? "; " : ", ");
}

/**
 * A picture from the user's device goes inside the board, scaled down.
 * @param {Control} _kind
 * @param {Binding} binding
 */
export function imageInput(_kind, { label, value, set }) {
  const pick = async () => {
    const file = await chooseFile("image/*");
    try {
      set(await embedded(file));
    } catch {
      notify("this is not a picture that the browser can read. Choose a PNG, JPEG or WebP file");
    }
  };
  const remove = value && iconButton("close", `Remove ${label}`, () => set(null));
  const props = { "aria-label": `Choose ${label}` };
  return h("div.chips", {}, button("Choose…", pick, props), remove);
}

/** @param {File} file */
async function embedded(file) {
  const image = await createImageBitmap(file);
  const scale = Math.min(1, PICTURE_SIDE / Math.max(image.width, image.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(image.width * scale);
  canvas.height = Math.ceil(image.height * scale);
  const context = canvas.getContext("2d");
  context?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const webp = canvas.toDataURL("image/webp", 0.8);
  if (webp.startsWith("data:image/webp")) return webp;
  // Safari cannot write WebP. A PNG is too large for a photograph, and a JPEG has no clear parts.
  const pixels = context?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
  const isSolid = pixels.every((level, index) => index % 4 !== 3 || level === OPAQUE);
  return canvas.toDataURL(isSolid ? "image/jpeg" : "image/png", 0.8);
}

/**
 * @param {string} [accept]
 * @returns {Promise<File>} It never settles if the user chooses nothing.
 */
export function chooseFile(accept) {
  return new Promise((resolve) => {
    const onchange = (/** @type {any} */ { target }) => {
      if (target.files[0]) resolve(target.files[0]);
      target.remove();
    };
    const input = h("input", { id: CHOOSER, type: "file", hidden: true, accept, onchange });
    // Safari tells of a choice only if the input is in the document.
    document.getElementById(CHOOSER)?.remove();
    document.body.append(input);
    input.click();
  });
}
