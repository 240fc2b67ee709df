// Starts the page, and follows the browser as it comes and goes.

import { addToHistory, codeInAddress, idInAddress, noteInAddress } from "./boards/address.js";
import { newBoardHere } from "./boards/asking.js";
import { bringDraftsOver, leaveDrafts, migrated } from "./boards/drafts.js";
import { allCovers, findBoard, keepAgain, openBoard } from "./boards/keeping.js";
import { EngineError } from "./failure.js";
import { boardOfFile, catchUpWithFile, checkDisk } from "./file.js";
import { notifyOf, notifyOfAll } from "./notices.js";
import { listenForFiles } from "./pasting.js";
import { render } from "./render.js";
import { ask, setting } from "./server.js";
import { listenToShortcuts } from "./shortcuts.js";
import { keepForOffline } from "./site/offline.js";
import { plan } from "./site/plan.js";
import { renderProgress } from "./site/progress.js";
import { listenToKeys } from "./stage/cursor.js";
import { listenToPointers } from "./stage/pointers.js";
import { darkness, state, update, watch } from "./state.js";
import { refresh, showBoard } from "./sync.js";
import { listenToText } from "./text.js";
import { finishTyping, listenToTyping } from "./typing.js";
import { messageOf } from "./widgets.js";

/** Counts them, so that a slow answer cannot open a board that the user has since left. */
let arrivals = 0;

/** The file that was named, the last visit's board, or a new one. */
async function usualBoard() {
  if (state.file) return boardOfFile();
  const cover = (await allCovers()).find(({ path }) => !path);
  const kept = cover && (await findBoard(cover.id));
  return kept ? migrated(kept) : newBoardHere((await ask({ job: "start" })).text);
}

/** With the warnings that opening it gave. */
async function boardInAddress() {
  const [id, code] = [idInAddress(), codeInAddress()];
  const kept = id && (await findBoard(id));
  if (kept) return { board: await migrated(kept), warnings: [] };
  if (!code) return { board: await usualBoard(), warnings: [] };
  const { text, warnings } = await ask({ job: "open", code });
  return { board: newBoardHere(text), warnings };
}

/**
 * A bad link stays in the history, and another board is shown after it.
 * @param {unknown} error
 */
async function carryOnAfter(error) {
  const isOpen = openBoard().steps[0]?.text !== "";
  const board = isOpen ? openBoard() : await usualBoard();
  addToHistory(board.id);
  await (isOpen ? refresh() : showBoard(board));
  notifyOf(error);
}

/** Shows the board that the address stands for. */
async function arrive() {
  arrivals += 1;
  const arrival = arrivals;
  try {
    const { board, warnings } = await boardInAddress();
    if (arrival !== arrivals) return;
    noteInAddress(board.id);
    const showing = showBoard(board);
    if (warnings.length) notifyOfAll("Board opened", warnings);
    await Promise.all([showing, catchUpWithFile()]);
  } catch (error) {
    const isBadLink = error instanceof EngineError && error.isOfTheBoard && codeInAddress();
    if (!isBadLink) throw error;
    await carryOnAfter(error);
  }
}

async function start() {
  const { isHosted, largestFile, file } = await setting();
  update({ isHosted, largestFile, file: file && { name: file.name, path: file.path } });
  if (file) document.title = `${file.name} · clixdraw`;
  await bringDraftsOver();
  await arrive();
}

/** @param {() => Promise<void>} act */
async function orSayWhyNot(act) {
  update({ isBusy: true });
  try {
    await act();
  } catch (error) {
    const again = () => orSayWhyNot(act);
    update({ isBusy: false, trouble: { message: messageOf(error), action: ["Try again", again] } });
  }
}

/** Takes up what another tab, or another program, has done meanwhile. */
async function comeBack() {
  await keepAgain();
  const { id, time } = openBoard();
  const kept = await findBoard(id);
  const isNewer = kept?.format && kept.time > time && openBoard().time === time;
  if (isNewer && openBoard().id === id) await showBoard(kept);
  await checkDisk();
}

/** A phone may close a hidden page without a word. So a field gives up its text now. */
function goAway() {
  finishTyping();
  leaveDrafts();
}

watch(render);
if (plan) {
  watch(renderProgress);
  keepForOffline();
}
listenToPointers();
listenToKeys();
listenToShortcuts();
listenToText();
listenToTyping();
listenForFiles();
darkness.addEventListener("change", refresh);
addEventListener("popstate", () => orSayWhyNot(arrive));
addEventListener("focus", comeBack);
addEventListener("pagehide", goAway);
addEventListener("beforeunload", (event) => {
  goAway();
  if (state.isUnkept) event.preventDefault();
});
document.addEventListener("visibilitychange", () => document.hidden && goAway());
orSayWhyNot(start);
