// "Your boards": all that this browser has kept, with a picture of each.

/** @import {Board, Cover} from "./store.js" */

import { h } from "../dom.js";
import { outstanding } from "../history.js";
import { icon } from "../icons.js";
import { isDialogOpen, notifyOf, showDialog } from "../notices.js";
import { openKept, startAfresh } from "../opening.js";
import { thumbnail } from "../stage/drawings.js";
import { darkness } from "../state.js";
import { button, hasWords, iconButton, searchBox } from "../widgets.js";
import { askAbout } from "./asking.js";
import { downloadAllBoards } from "./backup.js";
import { migrated } from "./drafts.js";
import { allCovers, findBoard, forget, keepBoard, keepCover, openBoard } from "./keeping.js";

const TITLE = "Your boards";
const AT_A_TIME = 24;

/** @type {Cover[]} */
let covers = [];
let shown = AT_A_TIME;
let search = "";
/** @type {Board[]} Those that can be brought back while the dialog stays open. */
let deleted = [];
/** @type {Set<string>} */
const drawn = new Set();

export async function showShelf() {
  [shown, search, deleted] = [AT_A_TIME, "", []];
  covers = await allCovers();
  render();
  // Unasked, a browser may clear what a site has stored. Safari does after a week away.
  if (covers.length > 1) navigator.storage?.persist?.();
}

async function reload() {
  covers = await allCovers();
  if (isDialogOpen(TITLE)) render();
}

/** @param {Cover} cover */
export function boardCard({ id, title, time, path, stage }) {
  const when = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const details = [id === openBoard().id ? "Open now" : when, path?.split(/[\\/]/).at(-1)];
  return h(
    "button.card",
    { type: "button", key: id, onclick: () => openKept(id) },
    stage ? h("img", { src: thumbnail(stage), alt: "" }) : h("i"),
    h("span", {}, title),
    h("small", {}, details.filter(Boolean).join(" · ")),
  );
}

function render() {
  const found = covers.filter(({ title }) => hasWords(title, search));
  const cards = found.slice(0, shown).map((cover) => {
    const remove = iconButton("remove", `Delete ${cover.title}`, () => deleteBoard(cover));
    return h("div.kept", { key: cover.id }, boardCard(cover), remove);
  });
  const showMore = () => {
    shown += AT_A_TIME;
    render();
  };
  showDialog(TITLE, [
    covers.length > 6 && searchBox(`Search ${covers.length} boards`, search, searchFor),
    ...deleted.map(deletedRow),
    cards.length ? h("div.cards", {}, cards) : h("p", {}, "No board is here."),
    found.length > shown && button(`Show more of the ${found.length}`, showMore),
    h(
      "p.help",
      {},
      "A board is kept here from your first change to it. Only this browser has them, and it may clear them if you stay away for long. To get them back, or to move them to another device, open the file that this saves.",
    ),
    covers.length > 0 &&
      h("div.chips", {}, button([icon("download"), "Save them all to a file"], downloadAllBoards)),
  ]);
  drawNext(found.slice(0, shown));
}

/** @param {string} typed */
function searchFor(typed) {
  search = typed;
  render();
}

/** @param {Cover} cover */
async function deleteBoard({ id, title }) {
  try {
    if (id === openBoard().id) await startAfresh();
    const board = await findBoard(id);
    await forget(id);
    if (board) deleted.push({ ...board, title });
    await reload();
  } catch (error) {
    notifyOf(error);
  }
}

/** @param {Board} board */
function deletedRow(board) {
  const bringBack = async () => {
    deleted = deleted.filter((other) => other !== board);
    drawn.delete(board.id);
    await keepBoard(board);
    await reload();
  };
  const words = h("span", {}, `“${board.title}” was deleted.`);
  return h(
    "div.line",
    { key: board.id, role: "status" },
    words,
    button("Bring it back", bringBack),
  );
}

/** @param {Board} board */
async function drawCover(board) {
  const shown = { ...outstanding(board.steps), dark: darkness.matches };
  const { view } = await askAbout(board, { job: "show", ...shown });
  if (view) await keepCover(board.id, view);
}

let isDrawing = false;

/**
 * A board that came from a file or an earlier release has no picture yet.
 * @param {Cover[]} onShow
 */
async function drawNext(onShow) {
  const cover = onShow.find(({ id, stage }) => !stage && !drawn.has(id));
  if (!cover || isDrawing) return;
  drawn.add(cover.id);
  isDrawing = true;
  try {
    const board = await findBoard(cover.id);
    if (board) await drawCover(await migrated(board));
  } catch {
    // It is listed without one.
  }
  isDrawing = false;
  await reload();
}
