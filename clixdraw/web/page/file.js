// The file that `clixdraw edit` was opened for: reading it, saving it, and changes made elsewhere.

import { askAbout, newBoardHere } from "./boards/asking.js";
import { migrated } from "./boards/drafts.js";
import { allCovers, findBoard, keep, keepBoard, keepFile, openBoard } from "./boards/keeping.js";
import { h } from "./dom.js";
import { CHANGED_ON_DISK, EngineError } from "./failure.js";
import { outstanding } from "./history.js";
import { closeDialog, mention, notify, notifyOf, showDialog } from "./notices.js";
import { ask, request } from "./server.js";
import { state, update } from "./state.js";
import { readAgain, replaceText } from "./sync.js";
import { button } from "./widgets.js";

/** @typedef {{name: string, path: string, version: string, data: string}} Sent */

/** The file as it was last read, if the open board is that file's. */
export function fileOnDisk() {
  const { file } = openBoard();
  return file && file.path === state.file?.path ? file : null;
}

export function hasUnsavedChanges() {
  const { text, edits } = outstanding();
  return text !== fileOnDisk()?.text || edits.length > 0;
}

/** @returns {Promise<Sent>} */
async function readFile() {
  return (await request("setting")).file;
}

/** @param {Sent} file */
async function contentsOf({ path, version, data }) {
  const { text } = await ask(data ? { job: "open", data } : { job: "start" });
  return { text, file: { path, version, text: data ? text : "" } };
}

/** The board that was last kept for the file, or else the file as it is. */
export async function boardOfFile() {
  const cover = (await allCovers()).find(({ path }) => path === state.file?.path);
  const kept = cover && (await findBoard(cover.id));
  if (kept) return migrated(kept);
  const { text, file } = await contentsOf(await readFile());
  return newBoardHere(text, { file });
}

/** @param {Sent} sent */
async function load(sent) {
  const { id } = openBoard();
  const { text, file } = await contentsOf(sent);
  if (id !== openBoard().id) return;
  replaceText(text);
  keepFile(file);
}

/** For a board that has just been opened, which may be ahead of its file or behind it. */
export async function catchUpWithFile() {
  if (!fileOnDisk() || !openBoard().time) return;
  if (!hasUnsavedChanges()) return takeUpChange();
  const goBack = () => readFile().then(load).catch(notifyOf);
  notify("your unsaved changes have been kept", ["Go back to the file", goBack]);
}

/** A change made in another program is taken up, unless there are changes here too. */
async function takeUpChange() {
  const file = await readFile().catch(() => null);
  const known = fileOnDisk();
  if (!file?.data || !known || file.version === known.version || hasUnsavedChanges()) return;
  await load(file).then(() => mention(`${file.name} has changed, and was read again`), notifyOf);
}

/** The files that the board names may have changed too. */
export async function checkDisk() {
  if (!state.file) return;
  await takeUpChange();
  await readAgain();
}

export async function save() {
  if (!state.file) return mention("this browser keeps every change. For a file, see Picture");
  const known = fileOnDisk();
  await (known ? write(known.version) : offerToReplace()).catch(notifyOf);
}

/** @param {string} version The one on disk that may be replaced. */
async function write(version) {
  const { id } = openBoard();
  const { path = "", name } = state.file ?? {};
  try {
    const text = await latestText();
    const saved = await request("file", { method: "PUT", body: JSON.stringify({ text, version }) });
    if (id === openBoard().id) {
      keepFile({ path, version: saved.version, text });
      keep();
    }
    update();
    mention(`${name} is saved`);
  } catch (error) {
    if (!(error instanceof EngineError && error.status === CHANGED_ON_DISK)) throw error;
    await offerChoice();
  }
}

/** With the edits that are still on their way. */
async function latestText() {
  const { text, edits } = outstanding();
  if (!edits.length) return text;
  return (await askAbout(openBoard(), { job: "show", text, edits })).text;
}

/**
 * What the file held becomes one of the user's boards.
 * @param {Sent} sent
 */
async function writeOver(sent) {
  const old = sent.data ? await contentsOf(sent).catch(() => null) : null;
  const title = `${sent.name}, before it was replaced`;
  if (old) await keepBoard(newBoardHere(old.text, { title, time: Date.now() }));
  await write(sent.version);
  // A board from elsewhere is now the file's, and so finds the files that it names.
  await readAgain();
}

/** Another board than the file's is open. */
async function offerToReplace() {
  const file = await readFile();
  if (!file.data) return writeOver(file);
  offer(`Replace ${file.name}?`, `This is another board than the one in ${file.name}.`, [
    [`Replace ${file.name} with it`, () => writeOver(file)],
    ["Leave the file alone", async () => {}],
  ]);
}

async function offerChoice() {
  const file = await readFile();
  const words = `Another program has changed ${file.name} since this page read it. If you load the file, Undo brings your version back.`;
  offer("The file has changed", words, [
    ["Save mine over it", () => writeOver(file)],
    ["Load the file", () => load(file)],
    ["Decide later", async () => {}],
  ]);
}

/**
 * @param {string} title
 * @param {string} words
 * @param {[string, () => Promise<unknown>][]} choices
 */
function offer(title, words, choices) {
  const buttons = choices.map(([label, act]) =>
    button(label, () => {
      closeDialog();
      act().catch(notifyOf);
    }),
  );
  const help = "What you replace stays under Your boards.";
  showDialog(title, [h("p", {}, words), h("div.chips", {}, buttons), h("p.help", {}, help)]);
}
