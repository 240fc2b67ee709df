// The row of menus and panels above the board.

/** @import {Edit, Scene} from "./types.js" */

import { byId, h, patch } from "./dom.js";
import { icon } from "./icons.js";
import { open } from "./opening.js";
import { state } from "./state.js";
import { edit, showPanel } from "./sync.js";
import { setEdition } from "./verdict.js";
import { button, capital, chip, iconButton, menu } from "./widgets.js";

/** @param {Scene} scene */
export function renderMenus(scene) {
  const { view, catalogue } = scene;
  /** @type {[string, string][]} */
  const games = catalogue.games.map(({ name, title }) => [name, title]);
  /** @type {[string, string][]} */
  const editions = catalogue.editions.map(({ name, label }) => [name, capital(label)]);
  patch(byId("menus"), [
    menu("Game", games, view.game, (game) => open({ job: "start", game })),
    menu("Edition", editions, view.edition, (edition) => setEdition(view.keys, edition)),
    h("div.on-desktop", {}, styleMenu(scene)),
    panelStrip(scene),
  ]);
}

/** @param {Scene} scene */
export function styleMenu({ view, catalogue }) {
  const [usual = ""] = catalogue.styles;
  const { style = usual } = view.board;
  /** @type {[string, string][]} */
  const options = catalogue.styles.map((name) => [name, `${capital(name)} style`]);
  const isOwn = !catalogue.styles.includes(style ?? usual);
  if (isOwn) options.push(["", "Its own style"]);
  /** @param {string} name */
  const choose = (name) =>
    edit({ do: "set", key: "style", value: name === usual ? null : name, only_here: false });
  return menu("Style", options, isOwn ? "" : (style ?? usual), choose);
}

/** @param {Scene} scene */
function panelStrip({ view }) {
  const { panel } = state;
  const count = view.panels.length;
  const chips = view.panels.map(({ letter, title }, index) => {
    const props = { "aria-label": `Panel ${letter}`, title: title || null };
    return chip(letter, index === panel, () => showPanel(index), props);
  });
  /** @type {(change: Edit, then: number) => () => void} */
  const change = (edited, then) => () => {
    edit(edited);
    showPanel(then);
  };
  /** @type {(name: string, label: string, to: number) => HTMLElement} */
  const mover = (name, label, to) =>
    iconButton(name, label, change({ do: "move-panel", to }, to), {
      disabled: to < 0 || to >= count,
    });
  const add = change({ do: "add-panel" }, panel + 1);
  const addButton = button([icon("plus"), h("span", {}, "Add a panel")], add, {
    class: "is-quiet",
    "aria-label": "Add a panel",
  });
  const forSeveral = [
    mover("left", "Move this panel earlier", panel - 1),
    mover("right", "Move this panel later", panel + 1),
    iconButton(
      "remove",
      "Remove this panel",
      change({ do: "remove-panel" }, Math.max(0, panel - 1)),
    ),
  ];
  const props = { role: "group", "aria-label": "Panels" };
  return h("div.panels", props, count > 1 && chips, addButton, count > 1 && forSeveral);
}
