// The row of menus and panels above the board.

/** @import {Edit, Scene} from "./types.js" */

import { byId, h, patch } from "./dom.js";
import { icon } from "./icons.js";
import { open } from "./opening.js";
import { state, update } from "./state.js";
import { edit, isOnlyHere, showPanel } from "./sync.js";
import { setEdition } from "./verdict.js";
import { button, capital, chip, iconButton, menu } from "./widgets.js";

/** @param {Scene} scene */
export function renderMenus(scene) {
  const { view, catalogue } = scene;
  /** @type {[string, string][]} */
  const games = catalogue.games.map(({ name, title }) => [name, title]);
  const editions = editionOptions(scene);
  patch(byId("menus"), [
    menu("Game", games, view.game, (game) => open({ job: "start", game })),
    menu("Edition", editions, view.edition, (edition) => setEdition(view.keys, edition)),
    h("div.on-desktop", {}, styleMenu(scene)),
    ...panelButtons(scene),
  ]);
}

/**
 * @param {Scene} scene
 * @returns {[string, string][]}
 */
export function editionOptions({ catalogue }) {
  return catalogue.editions.map(({ name, label }) => [name, capital(label)]);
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

/**
 * The choice to change one panel alone shows here, whichever tool is in hand. A tap ends it.
 * @param {Scene} scene
 */
function panelButtons({ view }) {
  const { panel } = state;
  const count = view.panels.length;
  const chips = view.panels.map(({ letter, title }, index) => {
    const isAlone = index === panel && isOnlyHere();
    const label = isAlone ? `Only ${letter} is being changed` : `Panel ${letter}`;
    const props = { "aria-label": label, title: title || null, class: isAlone ? "is-alone" : null };
    const choose = () => (isAlone ? update({ onlyHere: false }) : showPanel(index));
    return chip(isAlone ? `Only ${letter}` : letter, index === panel, choose, props);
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
    class: "is-quiet add-panel",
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
  return [addButton, count > 1 && h("div.panels", props, h("div.letters", {}, chips), forSeveral)];
}
