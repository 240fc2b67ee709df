// The file that `clixdraw edit` was opened for: reading it, saving it, and changes made elsewhere.

import { h } from "./dom.js";
import { outstanding, restoreSteps } from "./history.js";
import { draftToResume, fileOnDisk, keepFile } from "./keeping.js";
import { closeDialog, mention, notify, notifyOf, showDialog } from "./notices.js";
import { ask, request, ServerError } from "./server.js";
import { update } from "./state.js";
import { refresh, replaceText } from "./sync.js";
import { button } from "./widgets.js";

/** @typedef {{name: string, path: string, version: string, data: string}} Sent */

export function hasUnsavedChanges() {
  const { text, edits } = outstanding();
  return text !== fileOnDisk()?.text || edits.length > 0;
}

/** @param {Sent} file */
async function load(file) {
  const { text } = await ask(file.data ? { job: "open", data: file.data } : { job: "start" });
  replaceText(text);
  keepFile({ path: file.path, version: file.version, text: file.data ? text : "" });
}

/**
 * Carries on from any changes that were never saved.
 * @param {Sent} file
 */
export async function startWithFile(file) {
  document.title = `${file.name} · clixdraw`;
  const draft = await draftToResume(file.path);
  if (!draft?.file) return load(file);
  restoreSteps(draft.steps);
  keepFile(draft.file);
  if (!hasUnsavedChanges() && draft.file.version !== file.version) return load(file);
  if (hasUnsavedChanges()) {
    notify("your unsaved changes have been kept", ["Go back to the file", () => load(file)]);
  }
  return refresh();
}

/** A change made in another program is taken up, unless there are changes here too. */
export async function checkDisk() {
  const known = fileOnDisk();
  if (!known || hasUnsavedChanges()) return;
  const { file } = await request("setting").catch(() => ({ file: null }));
  if (!file?.data || file.version === fileOnDisk()?.version || hasUnsavedChanges()) return;
  await load(file).then(
    () => mention("the file changed on disk, and has been read again"),
    notifyOf,
  );
}

/** @param {string} [version] The one on disk that may be replaced. */
export async function save(version) {
  const known = fileOnDisk();
  if (!known) return;
  try {
    const text = await latestText();
    const body = JSON.stringify({ text, version: version ?? known.version });
    const saved = await request("file", { method: "PUT", body });
    keepFile({ ...known, version: saved.version, text });
    update();
    mention("Saved");
  } catch (error) {
    if (error instanceof ServerError && error.status === 409) await offerChoice().catch(notifyOf);
    else notifyOf(error);
  }
}

/** With the edits that are still on their way. */
async function latestText() {
  const { text, edits } = outstanding();
  return edits.length ? (await ask({ job: "show", text, edits })).text : text;
}

async function offerChoice() {
  /** @type {{file: Sent}} */
  const { file } = await request("setting");
  /** @param {() => Promise<unknown>} act */
  const choose = (act) => () => {
    closeDialog();
    act().catch(notifyOf);
  };
  showDialog("The file has changed", [
    h(
      "p",
      {},
      `Another program has changed ${file.name} since this page read it. Which do you want?`,
    ),
    h(
      "div.chips",
      {},
      button(
        "Save mine over it",
        choose(() => save(file.version)),
      ),
      button(
        "Load the file",
        choose(() => load(file)),
      ),
      button("Decide later", closeDialog),
    ),
    h("p.help", {}, "If you load the file, Undo brings your version back."),
  ]);
}
