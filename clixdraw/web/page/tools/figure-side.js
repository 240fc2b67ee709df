// Beside the Figures tool: the team to place, and the selected figure's keys.

/** @import {Child, Field, Figure, Scene} from "../types.js" */

import { h, scrollSideToTop } from "../dom.js";
import { form } from "../forms.js";
import { dot, icon } from "../icons.js";
import { textInput } from "../inputs.js";
import { notify } from "../notices.js";
import { showDialBox } from "../pasting.js";
import { figureNamed, selectedFigure, teamColor } from "../scene.js";
import { LONGEST_SIDE, sidesOf, sizedBase } from "../stage/bases.js";
import { atLevel, isTaken, levelOf, sharedLevels } from "../stage/levels.js";
import { update } from "../state.js";
import { edit } from "../sync.js";
import { button, capital, chip, folded, iconButton, menu, section } from "../widgets.js";
import { figureChips, removeSelected, scopeSwitch, setFigure, turnSelected } from "./common.js";
import { clickOf, dialControl } from "./dial.js";
import { changeTeam, chooseTeam, chosenTeam, teams } from "./teams.js";

/**
 * @param {Scene} scene
 * @returns {Child[]}
 */
export function figuresSide(scene) {
  const figure = selectedFigure(scene);
  // One that waits beside the map may have a team already.
  const enlisted = figure && !figure.centre && figure.keys.team ? figure : undefined;
  const chips = teams(scene).map((team) => {
    const label = [dot(teamColor(scene, team)), capital(team)];
    const pick = () => {
      chooseTeam(scene, team);
      if (enlisted) changeTeam(scene, enlisted, team);
    };
    return chip(label, team === (enlisted?.team ?? chosenTeam(scene)), pick, { key: team });
  });
  const teamProps = { role: "group", "aria-label": "Team to place" };
  const waiting = scene.view.figures.filter(({ centre }) => !centre);
  const placed = scene.view.figures.filter(({ centre }) => centre);
  const add = button([icon("plus"), "Add from a dial…"], showDialBox);
  const select = (/** @type {Figure | undefined} */ other) => {
    update({ selected: other?.name ?? null });
    scrollSideToTop();
  };
  return [
    h("div.chips.is-row", teamProps, h("span.row-name", {}, "Next figure"), chips),
    scopeSwitch(scene),
    waiting.length > 0 && section("Not on the map", figureChips(scene, figure, select, waiting)),
    figure && figureCard(scene, figure),
    scene.catalogue.readsCards && h("div.chips", { key: "add" }, add),
    placed.length > 0 && section("Figures", figureChips(scene, figure, select, placed)),
  ];
}

/**
 * The numbers that a new figure starts with, unless its dial gives them, and the usual keys.
 * @param {Scene} scene
 * @param {Figure} figure
 * @param {Field} field
 */
function isEveryday({ catalogue }, figure, { key, isUsual }) {
  const isNumber = key in catalogue.newFigure && !(key in clickOf(figure));
  return isNumber || isUsual || ["tokens", "abilities", "factions"].includes(key);
}

/**
 * @param {Scene} scene
 * @param {Figure} figure
 */
export function figureValues(scene, figure) {
  const everyday = scene.catalogue.figure.filter((field) => isEveryday(scene, figure, field));
  const brief = everyday.map((field) => ({ ...field, help: "" }));
  const numbers = brief.filter(({ kind }) => kind === "number");
  const others = brief.filter(({ kind }) => kind !== "number");
  const tokensLast = numbers.toSorted(
    (a, b) => Number(a.key === "tokens") - Number(b.key === "tokens"),
  );
  return h("div.values", {}, figureForm(scene, figure, [...tokensLast, ...others]));
}

/**
 * A number that is stepped starts from the dial's.
 * @param {Scene} scene
 * @param {Figure} figure
 * @param {Field[]} fields
 */
function figureForm(scene, figure, fields) {
  const click = clickOf(figure);
  const fromDial = fields.map((field) =>
    field.kind === "number" && field.key in click
      ? { ...field, default: click[field.key], help: "A number here wins over the dial’s." }
      : field,
  );
  return form(scene, fromDial, figure.keys, (key, value) => setFigure(figure, { [key]: value }));
}

/**
 * @param {Scene} scene
 * @param {Figure} figure
 */
function figureCard(scene, figure) {
  const rest = scene.catalogue.figure.filter((field) => !isEveryday(scene, figure, field));
  const powers = rest.filter(({ key }) => key === "powers");
  const others = rest.filter(({ key }) => key !== "powers");
  const canTurn = figure.centre && figure.at.length !== 1;
  // The card is the same for every figure, so a new name does not rebuild it under the pointer.
  return h(
    "div.section",
    { key: "figure", role: "group", "aria-label": "Selected figure" },
    identity(scene, figure),
    levelChoice(scene, figure),
    dialControl(scene, figure),
    figureValues(scene, figure),
    baseFields(scene, figure),
    h(
      "div.chips",
      {},
      canTurn && button([icon("turn"), "Turn"], () => turnSelected(scene)),
      asideButton(scene, figure),
    ),
    folded("Its own powers", figureForm(scene, figure, powers)),
    folded("More about the figure", figureForm(scene, figure, others)),
  );
}

/**
 * @param {Scene} scene
 * @param {Figure} figure
 */
function identity(scene, figure) {
  const team = figure.centre || figure.keys.team ? figure.team : chosenTeam(scene);
  /** @type {[string, string][]} */
  const options = teams(scene).map((name) => [name, capital(name)]);
  const set = (/** @type {string | null} */ to) => rename(scene, figure, to);
  const name = { label: "Name", value: figure.name, set, path: null, scene };
  return h(
    "div.identity",
    {},
    h("label.name", {}, h("span", {}, "Name"), textInput({ kind: "text" }, name)),
    menu("Team", options, team, (to) => changeTeam(scene, figure, to)),
    iconButton("remove", "Remove", () => removeSelected(scene)),
  );
}

/**
 * For a figure on or under a bridge, or by a ladder.
 * @param {Scene} scene
 * @param {Figure} figure
 */
function levelChoice({ surface, view }, figure) {
  const cells = surface.cellsIn(figure.at);
  const levels = sharedLevels(surface, cells);
  const rungs = (cells.length === 1 && surface.data.rungs[cells[0]?.name ?? ""]) || [];
  const others = view.figures.filter((other) => other !== figure);
  /** @param {number} level */
  const words = (level) => {
    if (rungs.includes(level)) return `Rung, level ${level}`;
    if (levels.length === 1) return `Ground, level ${level}`;
    return `${level === levels.at(-1) ? "On top" : "Underneath"}, level ${level}`;
  };
  const chips = [...levels, ...rungs]
    .toSorted((a, b) => b - a)
    .map((level) => {
      const at = atLevel(surface, cells, level);
      const isOn = level === levelOf(surface, figure.at);
      const disabled = !isOn && isTaken(surface, others, at);
      return chip(words(level), isOn, () => setFigure(figure, { at }), { disabled });
    });
  const props = { key: "level", role: "group", "aria-label": "Level" };
  return chips.length > 1 && h("div.chips.is-row", props, chips);
}

/**
 * In a game that places figures, one may wait beside the map with its base's size.
 * @param {Scene} scene
 * @param {Figure} figure
 */
function asideButton({ catalogue, surface }, figure) {
  const sized = catalogue.figure.find(({ key }) => ["base", "double"].includes(key));
  if (!figure.centre || !sized) return null;
  const size = sized.key === "base" ? sidesOf(surface, figure.at).join("x") : true;
  return button("Set aside", () => {
    setFigure(figure, { at: null, [sized.key]: figure.at.length > 1 ? size : null });
    update({ selected: null });
  });
}

/**
 * @param {Scene} scene
 * @param {Figure} figure
 * @param {string | null} to
 */
function rename(scene, figure, to) {
  const namesake = figureNamed(scene.view, to);
  if (!to || (namesake && namesake.name !== figure.name)) {
    notify(
      to ? `there is already a figure named “${to}”. Type another name` : "a figure needs a name",
    );
    return;
  }
  edit({ do: "rename-figure", name: figure.name, to });
  update({ selected: to });
}

/**
 * @param {Scene} scene
 * @param {Figure} figure
 */
function baseFields(scene, figure) {
  const { surface } = scene;
  if (!figure.at.length) return [];
  /** @type {(wide: number, deep: number) => void} */
  const resize = (wide, deep) =>
    setFigure(figure, { at: sizedBase(surface, figure.at, wide, deep) });
  if (!surface.isSquare) {
    const double = { key: "double", label: "Two-hex base", help: "", kind: "flag", default: false };
    return form(scene, [double], { double: figure.at.length > 1 }, (_, isOn) =>
      resize(isOn ? 2 : 1, 1),
    );
  }
  const [wide, deep] = sidesOf(surface, figure.at);
  const side = { help: "", kind: "number", whole: true, least: 1, most: LONGEST_SIDE };
  const fields = [
    { ...side, key: "wide", label: "Base across" },
    { ...side, key: "deep", label: "Base down" },
  ];
  return form(scene, fields, { wide, deep }, (key, value) => {
    if (value === null) return;
    const sides = { wide, deep, [key]: Math.max(1, Math.round(value)) };
    resize(sides.wide, sides.deep);
  });
}
