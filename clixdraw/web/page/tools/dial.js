// A figure's dial: the click that shows, with its values and powers.

/** @import {Figure, Keys, Scene} from "../types.js" */

import { h } from "../dom.js";
import { form } from "../forms.js";
import { button, labelled, printed } from "../widgets.js";
import { setFigure } from "./common.js";

const VALUES = ["speed", "attack", "defense", "damage"];

/**
 * Empty if it has no dial.
 * @param {Figure} figure
 * @returns {Keys}
 */
export function clickOf({ dial, keys }) {
  return dial?.[(keys.click ?? 1) - 1] ?? {};
}

/**
 * @param {Scene} scene
 * @param {Figure} figure
 */
export function dialControl(scene, figure) {
  const { dial, keys, unmodelled = [] } = figure;
  if (!dial?.length) return null;
  const click = clickOf(figure);
  const bounds = { whole: true, least: 1, most: dial.length };
  const field = {
    key: "click",
    label: "Click",
    help: `Of ${dial.length} on ${figure.name}’s dial.`,
    kind: "number",
  };
  /** @type {(key: string, value: number | null) => void} */
  const turn = (_, to) =>
    to !== null && setFigure(figure, { click: Math.min(Math.max(Math.round(to), 1), dial.length) });
  const values = VALUES.map((key) => {
    const isHidden = keys[key] != null && click[key] != null && keys[key] !== click[key];
    const shown = [
      isHidden && h("s", {}, String(click[key])),
      String(keys[key] ?? click[key] ?? "–"),
    ];
    return h("div", {}, h("dt", {}, labelled(key)), h("dd", {}, shown));
  });
  const own = VALUES.filter((key) => keys[key] != null && click[key] != null);
  const restore = () => setFigure(figure, Object.fromEntries(own.map((key) => [key, null])));
  return h(
    "div.dial",
    { role: "group", "aria-label": "Dial" },
    form(scene, [{ ...field, ...bounds }], { click: keys.click ?? 1 }, turn),
    h("dl", {}, values),
    h("p", {}, click.abilities?.map(printed).join(" · ") || "No powers on this click"),
    unmodelled.length > 0 && h("p.help", {}, `Not modelled: ${unmodelled.join(" · ")}`),
    own.length > 0 && button("Use the dial’s values", restore),
  );
}
