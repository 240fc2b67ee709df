// The dialog from which a board is started.

/** @import {Draft} from "./keeping.js" */
/** @import {Drawing} from "./types.js" */

import { byId, h } from "./dom.js";
import { outstanding } from "./history.js";
import { icon } from "./icons.js";
import { chooseFile } from "./inputs.js";
import { migrated, otherDrafts } from "./keeping.js";
import { closeDialog, isDialogOpen, notifyOf, showDialog } from "./notices.js";
import { open, openBlob } from "./opening.js";
import { ask } from "./server.js";
import { thumbnail } from "./stage/drawings.js";
import { darkness, state } from "./state.js";
import { edit, replaceText } from "./sync.js";
import { button, section } from "./widgets.js";

/** @typedef {{name: string, title: string, game: string, stage: Drawing}} Entry */
/** @typedef {{starters: Entry[], maps: Entry[], examples: Entry[]}} Gallery */

const TITLE = "Start a board";
const MOST_RECENT = 5;

/** @type {Gallery} */
let gallery = { starters: [], maps: [], examples: [] };
let search = "";
let pasted = "";

export async function showGallery() {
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
    section("Choose a game", h("div.cards", {}, starters)),
    h(
      "div.chips",
      {},
      button([icon("plus"), `Empty ${title} board`], empty),
      fileButton(),
      button([icon("copy"), "Paste a grid or a link…"], () =>
        showPasteBox(
          "Paste",
          "A forum post with a typed grid, a clixdraw link, or a board",
          "Open it",
        ),
      ),
    ),
    recent(),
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

/** @param {Draft} draft */
async function reopen(draft) {
  closeDialog();
  const { text, edits } = outstanding((await migrated(draft)).steps);
  replaceText(text);
  if (edits.length) edit(...edits);
}

function recent() {
  const rows = otherDrafts().map((draft) => {
    const onclick = () => reopen(draft).catch(notifyOf);
    const when = new Date(draft.time).toLocaleString([], {
      dateStyle: "medium",
      timeStyle: "short",
    });
    return h("button.line", { type: "button", onclick }, draft.title, h("small", {}, when));
  });
  return (
    rows.length > 0 && section("Your recent boards", h("div.rows", {}, rows.slice(0, MOST_RECENT)))
  );
}

/**
 * Those of the current game or, once something is typed, those of any game that match.
 * @param {string} game
 * @param {string} title
 */
function examples(game, title) {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  /** @param {Entry} entry */
  const isWanted = (entry) => {
    const text = `${entry.name} ${entry.title}`.toLowerCase();
    return words.length ? words.every((word) => text.includes(word)) : entry.game === game;
  };
  const rows = gallery.examples.filter(isWanted).map((entry) => {
    const onclick = () => open({ job: "start", example: entry.name });
    return h(
      "button.line",
      { type: "button", onclick },
      entry.title || entry.name,
      h("small", {}, entry.name),
    );
  });
  const oninput = (/** @type {any} */ event) => {
    search = event.target.value;
    render();
  };
  const label = "Search the examples of every game";
  const box = h("input", {
    type: "search",
    "aria-label": label,
    placeholder: label,
    value: search,
    oninput,
  });
  const none = h("p.help", {}, `No ${words.length ? "" : title} example matches.`);
  return section("Examples", box, h("div.rows", {}, rows.length ? rows : none));
}

/**
 * A phone has no Ctrl+V, so there is a box to paste into. What could not be read stays, to be mended.
 * @param {string} title
 * @param {string} label
 * @param {string} action
 */
function showPasteBox(title, label, action) {
  const oninput = (/** @type {any} */ event) => {
    pasted = event.target.value;
  };
  const props = { rows: 9, "aria-label": label, placeholder: label, spellcheck: "false" };
  const openPasted = async () => {
    if (pasted.trim() && (await openBlob(new Blob([pasted])))) pasted = "";
  };
  showDialog(title, [
    h("textarea.paste", { ...props, value: pasted, oninput }),
    h("div.chips", {}, button(action, openPasted, { class: "is-primary" }), fileButton()),
  ]);
  byId("dialog").querySelector("textarea")?.focus();
}

function fileButton() {
  return button([icon("open"), "Open a file…"], async () => openBlob(await chooseFile()));
}

export function showDialBox() {
  const label = "Paste dials from HCRealms here, or open a file of dials or an OCTGN set";
  showPasteBox("Add figures from their dials", label, "Add");
}
