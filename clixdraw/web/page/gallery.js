// The dialog from which a board is started.

/** @import {Cover} from "./boards/store.js" */
/** @import {Drawing} from "./types.js" */

import { allCovers } from "./boards/keeping.js";
import { boardCard, showShelf } from "./boards/shelf.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { isDialogOpen, showDialog } from "./notices.js";
import { open } from "./opening.js";
import { fileButton, showPasteBox } from "./pasting.js";
import { ask } from "./server.js";
import { thumbnail } from "./stage/drawings.js";
import { darkness, state } from "./state.js";
import { button, hasWords, searchBox, section } from "./widgets.js";

/** @typedef {{name: string, title: string, game: string, stage: Drawing}} Entry */
/** @typedef {{starters: Entry[], maps: Entry[], examples: Entry[]}} Gallery */

const TITLE = "New or open";
const MOST_RECENT = 4;

/** @type {Gallery} */
let gallery = { starters: [], maps: [], examples: [] };
let search = "";
/** @type {Cover[]} */
let covers = [];

export async function showGallery() {
  covers = await allCovers();
  render();
  gallery = await ask({ job: "gallery", dark: darkness.matches }).catch(() => gallery);
  if (isDialogOpen(TITLE)) render();
}

function render() {
  const game = state.catalogue?.name ?? "heroclix";
  const starters = gallery.starters.map((entry) => card(entry, { game: entry.game }));
  const maps = gallery.maps.map((entry) => card(entry, { example: entry.name }));
  const title = gallery.starters.find((entry) => entry.game === game)?.title ?? "";
  const empty = () => open({ job: "start", game, empty: true });
  showDialog(TITLE, [
    recent(),
    section("Choose a game", h("div.cards", {}, starters)),
    h(
      "div.chips",
      {},
      button([icon("plus"), `Empty ${title} board`], empty),
      fileButton(),
      button([icon("copy"), "Paste a grid or a link…"], () => showPasteBox()),
    ),
    section("Maps", h("div.cards", {}, maps)),
    examples(game, title),
  ]);
}

/**
 * @param {Entry} entry
 * @param {Record<string, string>} start
 */
function card({ title, stage }, start) {
  const onclick = () => open({ job: "start", ...start });
  const picture = h("img", { src: thumbnail(stage), alt: "" });
  return h("button.card", { type: "button", key: title, onclick }, picture, title);
}

function recent() {
  const all = button(`All your boards (${covers.length})`, showShelf);
  const cards = h("div.cards.is-recent", {}, covers.slice(0, MOST_RECENT).map(boardCard));
  return covers.length > 0 && section("Your boards", cards, h("div.chips", {}, all));
}

/**
 * Those of the current game or, once something is typed, those of any game that match.
 * @param {string} game
 * @param {string} title
 */
function examples(game, title) {
  const isSearch = search.trim() !== "";
  /** @param {Entry} entry */
  const isWanted = (entry) =>
    isSearch ? hasWords(`${entry.name} ${entry.title}`, search) : entry.game === game;
  const rows = gallery.examples.filter(isWanted).map((entry) => {
    const onclick = () => open({ job: "start", example: entry.name });
    return h(
      "button.line",
      { type: "button", onclick },
      entry.title || entry.name,
      h("small", {}, entry.name),
    );
  });
  const box = searchBox("Search the examples of every game", search, (typed) => {
    search = typed;
    render();
  });
  const none = h("p.help", {}, `No ${isSearch ? "" : title} example matches.`);
  return section("Examples", box, h("div.rows", {}, rows.length ? rows : none));
}
