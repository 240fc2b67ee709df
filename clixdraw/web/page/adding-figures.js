// Adds the figures in some dials, or in a set, to the board.

/** @import {Keys} from "./types.js" */

import { h, scrollSideToTop } from "./dom.js";
import { closeDialog, mention, notifyOfAll, showDialog } from "./notices.js";
import { figureNamed } from "./scene.js";
import { leavePictureTab, state, update } from "./state.js";
import { answered, edit, OFFER_TO_UNDO } from "./sync.js";
import { button, hasWords, searchBox } from "./widgets.js";

/** @typedef {{id: string, keys: Keys, warnings: string[]}} Card */

/** More than this many are offered, and not added unasked. */
const FEW = 5;

/**
 * @param {Card[]} cards
 * @param {string[]} warnings Those that are about the whole file.
 */
export function addCards(cards, warnings) {
  if (cards.length > FEW) pick(cards, warnings);
  else add(cards, warnings);
}

/**
 * The first is left selected, so that one tap puts it on the map.
 * @param {Card[]} cards
 * @param {string[]} warnings
 */
async function add(cards, warnings) {
  closeDialog();
  const before = state.view;
  leavePictureTab();
  update({ tool: "figures", slot: null, notice: null, sheet: "usual" });
  edit({ do: "add-figures", figures: cards.map(({ keys }) => keys) });
  await answered();
  const added = state.view?.figures.filter(({ name }) => before && !figureNamed(before, name));
  if (!added?.[0]) return;
  update({ selected: added[0].name });
  scrollSideToTop();
  const news = `${added.length > 1 ? `${added.length} figures` : added[0].name} added`;
  const all = [...warnings, ...cards.flatMap((card) => card.warnings)];
  if (all.length) notifyOfAll(news, all);
  else mention(news, OFFER_TO_UNDO);
}

/**
 * @param {Card[]} cards
 * @param {string[]} warnings
 */
function pick(cards, warnings) {
  /** @type {Set<Card>} */
  const picked = new Set();
  let search = "";
  /** @param {Card} card */
  const row = (card) => {
    const { name, points, keywords = [] } = card.keys;
    const text = [name, card.id, ...keywords].join(" ");
    const onclick = () => {
      if (!picked.delete(card)) picked.add(card);
      render();
    };
    const props = { type: "button", key: card, "aria-pressed": picked.has(card), onclick };
    const detail = [card.id.length < 12 && card.id, points && `${points} points`].filter(Boolean);
    const isWanted = hasWords(text, search);
    return isWanted && h("button.line", props, name, h("small", {}, detail.join(" · ")));
  };
  const searchFor = (/** @type {string} */ typed) => {
    search = typed;
    render();
  };
  const render = () => {
    const rows = cards.map(row).filter(Boolean);
    const words = `Add ${picked.size} ${picked.size === 1 ? "figure" : "figures"}`;
    const props = { class: "is-primary", disabled: picked.size === 0 };
    showDialog("Pick the figures to add", [
      searchBox(`Search ${cards.length} figures`, search, searchFor),
      h("div.rows", {}, rows.length ? rows : h("p.help", {}, "No figure matches.")),
      h(
        "div.dialog-foot",
        {},
        button(words, () => add([...picked], warnings), props),
      ),
    ]);
  };
  render();
}
