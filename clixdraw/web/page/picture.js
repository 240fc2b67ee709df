// The finished picture, and the ways to take it away.

/** @import {Child, Scene} from "./types.js" */

import { byId, h, patch } from "./dom.js";
import { outstanding } from "./history.js";
import { icon } from "./icons.js";
import { fileOnDisk } from "./keeping.js";
import { styleMenu } from "./menus.js";
import { mention, notify, notifyOf, showDialog } from "./notices.js";
import { ask, home } from "./server.js";
import { state, update } from "./state.js";
import { pictureFields } from "./tools/setup.js";
import { button, capital, messageOf, section, sentence } from "./widgets.js";

/** @type {Record<string, string>} */
const FORUMS = { bbcode: "BBCode forum", text: "Plain text" };
/** @type {Record<string, string>} */
const MEDIA_TYPES = { png: "image/png", svg: "image/svg+xml", board: "application/json" };

let preview = { text: "", address: "", alt: "", failure: "" };
let wanted = "";

export function renderPreview() {
  if (state.tab !== "picture") {
    if (preview.failure) wanted = ""; // so that coming back tries again
    return;
  }
  const { text } = outstanding();
  if (!state.isBusy && !state.trouble && text !== wanted) fetchPreview(text);
  const isCurrent = preview.text === text && !state.isBusy;
  const { address, alt, failure } = preview;
  const image = address && h("img", { src: address, alt, class: isCurrent ? null : "is-stale" });
  const frame = { tabindex: 0, role: "group", "aria-label": "The picture" };
  patch(byId("preview"), [h("div.paper", frame, failure ? h("p", {}, failure) : image)]);
}

/** @param {string} text */
async function fetchPreview(text) {
  wanted = text;
  const fresh = { text, address: "", alt: "", failure: "" };
  try {
    const reply = await ask({ job: "export", text, what: "svg" });
    fresh.address = URL.createObjectURL(new Blob([reply.text], { type: MEDIA_TYPES.svg }));
    fresh.alt = reply.alt;
  } catch (error) {
    fresh.failure = `There is no picture yet: ${messageOf(error)}`;
  }
  if (wanted !== text) return;
  URL.revokeObjectURL(preview.address);
  preview = fresh;
  update();
}

function fileStem() {
  const name = fileOnDisk()?.path.split(/[\\/]/).at(-1) ?? "board";
  return name.replace(/(\.clix)?\.\w+$/, "");
}

/**
 * @param {string} what
 * @returns {Promise<{blob: Blob, warnings?: string[]}>}
 */
async function made(what) {
  const { text, edits } = outstanding();
  const type = MEDIA_TYPES[what] ?? "text/plain";
  const server = state.isHosted ? home() : null;
  try {
    const reply = await ask({
      job: "export",
      text,
      edits,
      what,
      server,
    });
    if (what === "link") return { blob: new Blob([`${home()}#${reply.text}`], { type }) };
    const content = reply.text ?? Uint8Array.from(atob(reply.data), (c) => c.charCodeAt(0));
    return { blob: new Blob([content], { type }), warnings: reply.warnings };
  } catch (error) {
    // The text can always be taken away, even from a faulty board or with the server gone.
    if (what === "board") return { blob: new Blob([text], { type }) };
    throw error;
  }
}

/** @param {string} what */
async function download(what) {
  try {
    const address = URL.createObjectURL((await made(what)).blob);
    const name = `${fileStem()}.${what === "board" ? "clix.json" : what}`;
    h("a", { href: address, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(address), 60_000);
  } catch (error) {
    notifyOf(error);
  }
}

/**
 * @param {string} what
 * @param {string} done What to say afterwards.
 */
async function copy(what, done) {
  const type = what === "png" ? "image/png" : "text/plain";
  const making = made(what);
  const blob = making.then((content) => new Blob([content.blob], { type }));
  try {
    // Safari lets the clipboard be written only during the tap, so it is given a promise.
    await navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
    mention(done);
  } catch {
    blob.then(showTextToCopy, notifyOf);
  }
  const { warnings } = await making.catch(() => ({ warnings: [] }));
  if (warnings?.length) notify(warnings.map(sentence).join(" "));
}

/**
 * For a browser that keeps the clipboard from a page, as all do without HTTPS.
 * @param {Blob} blob
 */
async function showTextToCopy(blob) {
  const isPicture = blob.type === "image/png";
  const content = isPicture
    ? h("img.by-hand", { src: URL.createObjectURL(blob), alt: preview.alt })
    : h("textarea", {
        readonly: true,
        rows: 8,
        "aria-label": "Text to copy",
        value: await blob.text(),
      });
  showDialog("Copy this", [
    h("p", {}, "This browser did not let the page copy it for you."),
    content,
  ]);
  if (content instanceof HTMLTextAreaElement) content.select();
}

/**
 * @param {string} what
 * @param {string} label
 */
function exportRow(what, label) {
  const named = (/** @type {string} */ verb) => ({ "aria-label": `${verb} ${label}` });
  const props = { ...named("Download"), class: what === "png" ? "is-primary" : null };
  return h(
    "div.take-away",
    { key: what },
    h("span", {}, label),
    button([icon("copy"), "Copy"], () => copy(what, `${label} copied`), named("Copy")),
    button([icon("download"), "Download"], () => download(what), props),
  );
}

/**
 * @param {Scene} scene
 * @returns {Child[]}
 */
export function pictureSide(scene) {
  const attach = state.isHosted ? "" : ". Attach the PNG to it";
  const forums = scene.catalogue.forums.map((forum) => {
    const label = FORUMS[forum] ?? capital(forum);
    return button([icon("copy"), label], () =>
      copy(forum, `Post copied${forum === "text" ? "" : attach}`),
    );
  });
  const aboutLink = state.isHosted
    ? "Whoever opens it gets this board, and can change their own copy."
    : "It carries the whole board. Paste it into any clixdraw page, or give it to a command.";
  const aboutPosts = state.isHosted
    ? "The picture, the question and the ruling, ready to paste. There is nothing to upload."
    : "The question and the ruling, ready to paste beside the PNG.";
  return [
    section(
      "Take it away",
      exportRow("png", "PNG"),
      exportRow("svg", "SVG"),
      exportRow("board", "Board"),
    ),
    section("Copy a post", h("p.help", {}, aboutPosts), h("div.chips", {}, forums)),
    section(
      "Share a link",
      h("p.help", {}, aboutLink),
      h(
        "div.chips",
        {},
        button([icon("link"), "Copy the link"], () => copy("link", "Link copied")),
      ),
    ),
    section("Words and look", h("div.on-phone", {}, styleMenu(scene)), pictureFields(scene)),
  ];
}
