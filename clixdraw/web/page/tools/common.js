// What several tools share.

/** @import {Figure, Keys, Scene} from "../types.js" */

import { h } from "../dom.js";
import { currentStep } from "../history.js";
import { dot } from "../icons.js";
import { mention } from "../notices.js";
import { figureNamed, selectedFigure, teamColor } from "../scene.js";
import { turnedBase } from "../stage/bases.js";
import { state, update } from "../state.js";
import { answered, edit, OFFER_TO_UNDO } from "../sync.js";
import { chip } from "../widgets.js";

const touching = matchMedia("(pointer: coarse)");

/** `Tap`, or `Click` where there is a mouse. */
export function tapWord() {
  return touching.matches ? "Tap" : "Click";
}

/**
 * Whether a change is for every panel. A board with one panel has no such choice.
 * @param {Scene} scene
 */
export function scopeSwitch({ view }) {
  const letter = view.panels[view.panel]?.letter;
  const chips = [
    chip("Every panel", !state.onlyHere, () => update({ onlyHere: false })),
    chip(`Only panel ${letter}`, state.onlyHere, () => update({ onlyHere: true })),
  ];
  const props = { key: "scope", role: "group", "aria-label": "Changes are for" };
  return view.panels.length > 1 && h("div.segments.is-full", props, chips);
}

/**
 * @param {Scene} scene
 * @param {Figure | undefined} selected
 * @param {(figure: Figure | undefined) => void} select
 * @param {Figure[]} [figures]
 */
export function figureChips(scene, selected, select, figures = scene.view.figures) {
  const chips = figures.map((figure) => {
    const isOn = figure.name === selected?.name;
    const label = [dot(teamColor(scene, figure.team)), figure.name];
    return chip(label, isOn, () => select(isOn ? undefined : figure));
  });
  return h("div.chips", { role: "group", "aria-label": "Figures" }, chips);
}

/**
 * @param {Figure} figure
 * @param {Keys} keys
 */
export function setFigure({ name }, keys) {
  edit({ do: "figure", name, keys });
}

/** @param {Scene} scene */
export function turnSelected(scene) {
  const figure = selectedFigure(scene);
  if (!figure?.centre) return;
  if (scene.surface.isGrid) setFigure(figure, { at: turnedBase(scene.surface, figure.at) });
  else setFigure(figure, { facing: ((figure.facing ?? 0) + 45) % 360 });
}

/** @param {Scene} scene */
export async function removeSelected(scene) {
  const figure = selectedFigure(scene);
  if (!figure) return;
  update({ selected: null, notice: null });
  edit({ do: "remove-figure", name: figure.name });
  const step = currentStep();
  await answered();
  const isGone = state.view && !figureNamed(state.view, figure.name)?.centre;
  // If more went with it, the engine has said so.
  if (isGone && !state.notice && currentStep() === step) {
    mention(`${figure.name} removed`, OFFER_TO_UNDO);
  }
}
