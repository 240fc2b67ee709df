// The Setup tool: the map's size, and the words and settings of the picture and of this panel.

/** @import {Child, Scene, Tool} from "../types.js" */

import { h } from "../dom.js";
import { form } from "../forms.js";
import { editionOptions } from "../menus.js";
import { notify } from "../notices.js";
import { edit } from "../sync.js";
import { folded, menu, section } from "../widgets.js";

const LONGEST_SIDE = 128;

/** @type {Tool} */
export const setupTool = {
  name: "setup",
  label: "Setup",
  key: "S",
  hint: () => "Set the map's size and the picture's words",
  side,
};

/**
 * @param {Scene} scene
 * @returns {Child[]}
 */
function side(scene) {
  const { view, catalogue } = scene;
  /** @type {(key: string, value: any) => void} */
  const setPanel = (key, value) => edit({ do: "set", key, value, only_here: true });
  /** @type {(key: string, value: any) => void} */
  const setMap = (key, value) => edit({ do: "set-map", key, value, only_here: false });
  const panelFields = catalogue.panel.filter(({ key }) => key !== "after" || view.panel > 0);
  const inPanel = catalogue.play.map((field) => ({ ...field, label: `${field.label}, here` }));
  const panel = form(scene, [...panelFields, ...inPanel], view.keys, setPanel);
  const play = catalogue.play.map((field) => ({ ...field, default: false }));
  const letter = view.panels[view.panel]?.letter;
  return [
    section("Map", sizeFields(scene), form(scene, catalogue.map, view.map, setMap)),
    play.length > 0 && section("Game", form(scene, play, view.board, setOnBoard)),
    section("Picture", pictureFields(scene)),
    view.panels.length > 1
      ? section(`Panel ${letter}`, editionRow(scene), panel)
      : folded("This panel", panel),
  ];
}

/** @param {Scene} scene */
function editionRow(scene) {
  const { view } = scene;
  const label = "Edition, here";
  /** @param {string} name */
  const choose = (name) => edit({ do: "set", key: "rules", value: name || null, only_here: true });
  const own = view.keys.rules == null ? "" : view.edition;
  return h(
    "div.field",
    {},
    h("div.field-name", {}, label),
    menu(label, [["", "As the board"], ...editionOptions(scene)], own, choose),
  );
}

/**
 * The words and the look of the whole picture.
 * @param {Scene} scene
 */
export function pictureFields(scene) {
  return form(scene, scene.catalogue.board, scene.view.board, setOnBoard);
}

/** @type {(key: string, value: any) => void} */
const setOnBoard = (key, value) => edit({ do: "set", key, value, only_here: false });

/** @param {Scene} scene */
function sizeFields(scene) {
  const [across, down] = scene.view.surface.size;
  const { isGrid } = scene.surface;
  const side = { help: "", kind: "number", whole: isGrid, least: 1, most: LONGEST_SIDE };
  const fields = [
    { ...side, key: "across", label: isGrid ? "Columns" : "Inches across" },
    { ...side, key: "down", label: isGrid ? "Rows" : "Inches deep" },
  ];
  return form(scene, fields, { across, down }, (key, value) => {
    if (value === null) return;
    const isSide = value >= 1 && value <= LONGEST_SIDE && (!isGrid || Number.isInteger(value));
    if (isSide) edit({ do: "resize", across, down, [key]: value, only_here: false });
    else notify(`give a ${isGrid ? "whole " : ""}number from 1 to ${LONGEST_SIDE}`);
  });
}
