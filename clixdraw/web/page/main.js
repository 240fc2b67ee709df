// Starts the page.

import { checkDisk, startWithFile } from "./file.js";
import { restoreSteps } from "./history.js";
import { draftToResume, forgetOldDrafts, isReturning } from "./keeping.js";
import { listenForFiles, open } from "./opening.js";
import { render } from "./render.js";
import { ask, request } from "./server.js";
import { listenToShortcuts } from "./shortcuts.js";
import { listenToKeys } from "./stage/cursor.js";
import { listenToPointers } from "./stage/pointers.js";
import { darkness, update, watch } from "./state.js";
import { refresh, replaceText } from "./sync.js";
import { listenToText } from "./text.js";
import { messageOf } from "./widgets.js";

/** With the file that was named, a link's board, the last visit's, or a new one. */
async function start() {
  const { isHosted, largestFile, file } = await request("setting");
  update({ isHosted, largestFile, trouble: null });
  forgetOldDrafts();
  if (file) return startWithFile(file);
  const draft = await draftToResume(null);
  const code = location.hash.slice(1);
  const isNewLink = code && !isReturning();
  if (draft) restoreSteps(draft.steps);
  if (isNewLink && (await open({ job: "open", code }))) return;
  return draft ? refresh() : replaceText((await ask({ job: "start" })).text);
}

async function startOrSayWhyNot() {
  try {
    await start();
  } catch (error) {
    const message = messageOf(error);
    update({ isBusy: false, trouble: { message, action: ["Try again", startOrSayWhyNot] } });
  }
}

watch(render);
listenToPointers();
listenToKeys();
listenToShortcuts();
listenToText();
listenForFiles();
darkness.addEventListener("change", refresh);
addEventListener("focus", checkDisk);
startOrSayWhyNot();
