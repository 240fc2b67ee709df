// Beside the finished picture: the ways to take it away.

/** @import {Child, Scene} from "./types.js" */

import { askAbout } from "./boards/asking.js";
import { downloadBoards } from "./boards/backup.js";
import { openBoard } from "./boards/keeping.js";
import { h } from "./dom.js";
import { download, stemOf } from "./downloads.js";
import { fileOnDisk } from "./file.js";
import { outstanding } from "./history.js";
import { icon } from "./icons.js";
import { styleMenu } from "./menus.js";
import { mention, notify, showDialog } from "./notices.js";
import { notifyWhyNot } from "./preview.js";
import { home } from "./server.js";
import { plan } from "./site/plan.js";
import { state } from "./state.js";
import { readAgain } from "./sync.js";
import { pictureFields } from "./tools/setup.js";
import { button, capital, section, sentence } from "./widgets.js";

/** @type {Record<string, string>} */
const FORUMS = { bbcode: "BBCode forum", text: "Plain text" };
/** @type {Record<string, string>} */
const MEDIA_TYPES = { png: "image/png", svg: "image/svg+xml", board: "application/json" };

const PNG_COPIED = "PNG copied. Unlike a downloaded one, it does not carry its board";

/** Whether a post can show its picture from an address here. */
function servesPictures() {
  return state.isHosted && !plan;
}

function fileStem() {
  const name = fileOnDisk() && state.file?.name;
  return name ? name.replace(/(\.clix)?\.\w+$/, "") : stemOf(openBoard().title);
}

/**
 * @param {string} what
 * @returns {Promise<{blob: Blob, warnings?: string[]}>}
 */
async function made(what) {
  const type = MEDIA_TYPES[what] ?? "text/plain";
  const server = servesPictures() ? home() : null;
  const editor = state.isHosted ? home() : null;
  const reply = await askAbout(openBoard(), {
    job: "export",
    ...outstanding(),
    what,
    server,
    editor,
  });
  // It was made from the files as they are now, so the screen must show those too.
  if (state.file) readAgain();
  if (what === "link") return { blob: new Blob([`${home()}#${reply.text}`], { type }) };
  const content = reply.text ?? Uint8Array.from(atob(reply.data), (c) => c.charCodeAt(0));
  return { blob: new Blob([content], { type }), warnings: reply.warnings };
}

/** @param {string} what */
async function takeAway(what) {
  try {
    const { blob } = await made(what);
    download(blob, `${fileStem()}.${what === "board" ? "clix.json" : what}`);
  } catch (error) {
    if (what === "board") takeAwayAsItIs();
    else notifyWhyNot(error);
  }
}

/** The work can always be taken away, even from a faulty board or with the engine gone. */
function takeAwayAsItIs() {
  const { text, edits } = outstanding();
  if (!edits.length) {
    download(new Blob([text], { type: MEDIA_TYPES.board }), `${fileStem()}.clix.json`);
    return;
  }
  downloadBoards([openBoard()], `${fileStem()}.boards.json`);
  notify(
    "your last changes are in this file, but only the editor can open it. It is then under Your boards",
  );
}

function canShare() {
  return Boolean(navigator.canShare?.({ files: [new File([], "a.png", { type: "image/png" })] }));
}

/** Hands the PNG to another app. */
async function sharePicture() {
  try {
    const { blob } = await made("png");
    await share(new File([blob], `${fileStem()}.png`, { type: blob.type }));
  } catch (error) {
    notifyWhyNot(error);
  }
}

/** @param {File} file */
async function share(file) {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    // A phone shares only just after a tap, and drawing may have taken longer than that.
    notify("the picture is ready", ["Share it", () => share(file)]);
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
    blob.then(showTextToCopy, notifyWhyNot);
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
    ? h("img.by-hand", { src: URL.createObjectURL(blob), alt: "The picture" })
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
    button(
      [icon("copy"), "Copy"],
      () => copy(what, what === "png" ? PNG_COPIED : `${label} copied`),
      named("Copy"),
    ),
    button([icon("download"), "Download"], () => takeAway(what), props),
  );
}

/**
 * @param {Scene} scene
 * @returns {Child[]}
 */
export function pictureSide(scene) {
  const attach = servesPictures() ? "" : ". Attach the PNG to it";
  const forums = scene.catalogue.forums.map((forum) => {
    const label = FORUMS[forum] ?? capital(forum);
    return button([icon("copy"), label], () =>
      copy(forum, `Post copied${forum === "text" ? "" : attach}`),
    );
  });
  const aboutLink = state.isHosted
    ? "Whoever opens it gets this board, and can change their own copy."
    : "It carries the whole board. Paste it into any clixdraw page, or give it to a command.";
  const aboutPosts = servesPictures()
    ? "The picture, the question and the ruling, ready to paste. There is nothing to upload."
    : "The question and the ruling, ready to paste. Attach the PNG to them.";
  return [
    section(
      "Take it away",
      canShare() && button([icon("share"), "Share the picture…"], sharePicture),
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
