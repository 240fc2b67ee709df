// The Setup tool: the map's size, and the words and settings of the picture and of this panel.

/** @import {Child, Scene, Tool} from "../types.js" */

import { form } from "../forms.js";
import { edit } from "../sync.js";
import { folded, section } from "../widgets.js";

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
    view.panels.length > 1 ? section(`Panel ${letter}`, panel) : folded("This panel", panel),
  ];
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
    const side = Math.min(Math.max(value ?? 1, 1), LONGEST_SIDE);
    edit({ do: "resize", across, down, [key]: side, only_here: false });
  });
}
