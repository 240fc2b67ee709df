// The Marks tool: the author's own arrows, notes, rings and shading.

/** @import {Child, Drag, Field, Keys, Scene, Tool, XY} from "../types.js" */

import { h } from "../dom.js";
import { form } from "../forms.js";
import { dot } from "../icons.js";
import { figureNamed } from "../scene.js";
import { baseAt } from "../stage/bases.js";
import { distance } from "../stage/points.js";
import { base, stroke } from "../stage/shapes.js";
import { cellStroke, shapeStroke } from "../stage/strokes.js";
import { choose, state } from "../state.js";
import { edit } from "../sync.js";
import { capital, chip, folded, iconButton, section } from "../widgets.js";
import { tapWord } from "./common.js";

/** The marks that run from one place to another. */
const JOINING = ["arrow", "measure"];
/** The marks that are words, at a place. */
const WORDED = ["note", "label"];

/** @type {Tool} */
export const marksTool = { name: "marks", label: "Marks", key: "M", hint, side, tap, drag };

/**
 * The keys that say what a mark is. The others say how it looks.
 * @param {Scene} scene
 */
function kinds({ catalogue }) {
  const all = catalogue.marks.filter((field) => field.takes || WORDED.includes(field.key));
  return [...new Set([...all.filter(({ key }) => key === "arrow"), ...all])];
}

/** @param {Scene} scene */
function chosenKind(scene) {
  const chosen = kinds(scene).find(({ key }) => key === state.choices.mark);
  return /** @type {Field} */ (chosen ?? kinds(scene)[0]);
}

/** @param {Scene} scene */
function hint(scene) {
  const { key } = chosenKind(scene);
  if (JOINING.includes(key)) return "Drag from one place to another";
  if (key === "ghost") return "Drag a figure to where its outline goes";
  return WORDED.includes(key)
    ? `${tapWord()} where the ${key} goes`
    : `${tapWord()} or drag over what to mark`;
}

/**
 * With several panels, a mark is for the one on show.
 * @param {Scene} scene
 * @param {Keys} mark
 */
function add(scene, mark) {
  const { color, legend, text, dashed } = state.choices.markLooks ?? {};
  const looks = { color, legend, ...("arrow" in mark ? { text, dashed } : {}) };
  const given = Object.entries(looks).filter(([, value]) => value != null);
  const onlyHere = scene.view.panels.length > 1;
  edit({ do: "add-mark", mark: { ...mark, ...Object.fromEntries(given) }, only_here: onlyHere });
}

/**
 * @param {Scene} scene
 * @param {XY} point
 */
function tap(scene, point) {
  const { surface, view } = scene;
  const { key, label } = chosenKind(scene);
  if (!surface.holds(point) || JOINING.includes(key) || key === "ghost") return;
  const at = surface.figureAt(view.figures, point)?.name ?? surface.placeAt(point);
  add(
    scene,
    WORDED.includes(key) ? { [key]: state.choices.markWords ?? label, at } : { [key]: at },
  );
}

/**
 * @param {Scene} scene
 * @param {XY} start
 * @returns {Drag | null}
 */
function drag(scene, start) {
  const { surface } = scene;
  const { key } = chosenKind(scene);
  if (key === "ghost") return dragGhost(scene, start);
  if (WORDED.includes(key)) return null;
  const finish = (/** @type {unknown} */ at) => add(scene, { [key]: at });
  if (!JOINING.includes(key)) {
    return surface.isGrid
      ? cellStroke(surface, start, finish)
      : shapeStroke(surface, start, "rectangle", finish);
  }
  return {
    move: (point) => [stroke("trail", [[start, point]])],
    end(point) {
      const ends = [surface.placeAt(start), surface.placeAt(point)];
      if (String(ends[0]) !== String(ends[1])) finish(surface.isGrid ? ends.join(" ") : ends);
    },
  };
}

/**
 * @param {Scene} scene
 * @param {XY} start
 * @returns {Drag | null}
 */
function dragGhost(scene, start) {
  const figure = scene.surface.figureAt(scene.view.figures, start);
  if (!figure) return null;
  const at = (/** @type {XY} */ point) => baseAt(scene, figure, point, start);
  return {
    move: (point) => [base("wet", scene.surface.standing(at(point)))],
    end: (point) => add(scene, { ghost: figure.name, at: at(point) }),
  };
}

/**
 * @param {Scene} scene
 * @returns {Child[]}
 */
function side(scene) {
  const kind = chosenKind(scene);
  const chips = kinds(scene).map((field) =>
    chip(field.label, field === kind, () => choose({ mark: field.key })),
  );
  const looks = state.choices.markLooks ?? {};
  /** @type {(key: string, value: any) => void} */
  const setLook = (key, value) => choose({ markLooks: { ...looks, [key]: value } });
  const colors = scene.catalogue.colors.map(({ name, color }) => {
    const isOn = looks.color === name;
    return chip(dot(color), isOn, () => setLook("color", isOn ? null : name), {
      "aria-label": capital(name),
      class: "is-round",
    });
  });
  const words = { key: "words", label: "Words", help: "", kind: "text" };
  const wanted = kind.key === "arrow" ? ["text", "dashed", "legend"] : ["legend"];
  const others = scene.catalogue.marks.filter(({ key }) => wanted.includes(key));
  return [
    h("div.chips.is-row", { role: "group", "aria-label": "Kind of mark" }, chips),
    h(
      "div.section",
      {},
      WORDED.includes(kind.key) &&
        form(scene, [words], { words: state.choices.markWords }, (_, markWords) =>
          choose({ markWords }),
        ),
      h("div.chips.is-row", { role: "group", "aria-label": "Colour" }, colors),
      folded("More about the mark", form(scene, others, looks, setLook)),
    ),
    markList(scene),
  ];
}

/** @param {Scene} scene */
export function allMarks({ view }) {
  return [
    ...view.marks.everywhere.map((mark) => ({ mark, only_here: false })),
    ...view.marks.here.map((mark) => ({ mark, only_here: true })),
  ].filter(({ mark }) => mark && typeof mark === "object");
}

/**
 * @param {Scene} scene
 * @param {Keys} written
 */
function markWords(scene, written) {
  const mark = lowerKeys(written);
  const kind = kinds(scene).find(({ key }) => mark[key] != null);
  if (!kind) return "An unfinished mark";
  const value = mark[kind.key];
  const what = WORDED.includes(kind.key) ? `“${value}”` : placeWords(value);
  return `${kind.label}: ${what}${mark.at == null ? "" : ` at ${placeWords(mark.at)}`}`;
}

/** @type {(keys: Keys) => Keys} A board may write a key in any case. */
const lowerKeys = (keys) =>
  Object.fromEntries(Object.entries(keys).map(([key, value]) => [key.toLowerCase(), value]));

/**
 * @param {any} place A name, some cells, or a point or a shape of a table.
 * @returns {string}
 */
function placeWords(place) {
  if (!place || typeof place !== "object") {
    return String(place).replace(/(?<=\d) ?@ ?(\d+)/g, " (level $1)");
  }
  if (Array.isArray(place)) {
    if (place.every(Number.isFinite)) return `(${place.join(", ")})`;
    return place.map(placeWords).join(", ");
  }
  const { rect, circle, touching } = lowerKeys(place);
  if (Array.isArray(rect)) return `${placeWords(rect.slice(0, 2))} to ${placeWords(rect.slice(2))}`;
  if (Array.isArray(circle)) return `a circle round ${placeWords(circle.slice(0, 2))}`;
  return touching ? `${touching}’s side` : "an area";
}

/** @param {Scene} scene */
export function markList(scene) {
  const rows = allMarks(scene).map((entry) => {
    const words = markWords(scene, entry.mark);
    const remove = iconButton("close", `Remove ${words}`, () =>
      edit({ do: "remove-mark", ...entry }),
    );
    return h("li.entry", {}, h("span", {}, words), remove);
  });
  return rows.length > 0 && section("Marks", h("ul", {}, rows));
}

/**
 * The latest mark that names the place at a point, or the figure there.
 * @param {Scene} scene
 * @param {XY} point
 */
export function markAt(scene, point) {
  const { surface, view } = scene;
  const figure = surface.figureAt(view.figures, point);
  /** @type {(value: any) => boolean} */
  const isThere = (value) => {
    if (figure && figureNamed(view, value)?.name === figure.name) return true;
    if (surface.isGrid)
      return surface.holds(point) && surface.cellsIn(value).includes(surface.nearest(point));
    if (!Array.isArray(value)) return false;
    return typeof value[0] === "number"
      ? distance([value[0], -value[1]], point) < 0.5
      : value.some(isThere);
  };
  /** @type {(mark: Keys) => unknown} */
  const placeOf = (mark) =>
    mark.at ??
    kinds(scene)
      .map(({ key }) => mark[key])
      .find(Boolean);
  return allMarks(scene).findLast(({ mark }) => isThere(placeOf(mark)));
}
