// The finished picture, as the Picture tab shows it.

import { askAbout } from "./boards/asking.js";
import { openBoard } from "./boards/keeping.js";
import { byId, h, patch } from "./dom.js";
import { EngineError } from "./failure.js";
import { outstanding } from "./history.js";
import { notify } from "./notices.js";
import { state, update } from "./state.js";
import { messageOf, sentence } from "./widgets.js";

let preview = { text: "", address: "", alt: "", failure: "" };
let wanted = "";

export function renderPreview() {
  if (state.tab !== "picture") {
    if (preview.failure) wanted = ""; // so that coming back tries again
    return;
  }
  const { text } = outstanding();
  if (!state.isBusy && !state.trouble && keyOf(text) !== wanted) fetchPreview(text);
  const isCurrent = preview.text === text && !state.isBusy;
  const { address, alt, failure } = preview;
  const image = address && h("img", { src: address, alt, class: isCurrent ? null : "is-stale" });
  const frame = { tabindex: 0, role: "group", "aria-label": "The picture" };
  patch(byId("preview"), [h("div.paper", frame, failure ? h("p", {}, failure) : image)]);
}

/** @param {string} text */
function keyOf(text) {
  return `${state.diskVersion} ${text}`;
}

/** @param {string} text */
async function fetchPreview(text) {
  const key = keyOf(text);
  wanted = key;
  const fresh = { text, address: "", alt: "", failure: "" };
  try {
    const reply = await askAbout(openBoard(), { job: "export", text, what: "svg" });
    fresh.address = URL.createObjectURL(new Blob([reply.text], { type: "image/svg+xml" }));
    fresh.alt = reply.alt;
  } catch (error) {
    fresh.failure = `There is no picture yet. ${whyNoPicture(error)}`;
  }
  if (wanted !== key) return;
  URL.revokeObjectURL(preview.address);
  preview = fresh;
  update();
}

/**
 * A fault on screen says where it is, which a refusal does not.
 * @param {unknown} error
 */
function whyNoPicture(error) {
  const isRefusal = error instanceof EngineError && error.isOfTheBoard;
  const fault = isRefusal && state.faults.find(({ kind }) => kind !== "warning");
  return fault ? sentence(fault.words) : messageOf(error);
}

/** @param {unknown} error */
export function notifyWhyNot(error) {
  notify(whyNoPicture(error));
}
