// Files that are chosen from the user's device.

/** @import {Binding, Control} from "./types.js" */

import { h } from "./dom.js";
import { notify } from "./notices.js";
import { button, iconButton } from "./widgets.js";

/** The longest side of a picture that goes inside a board, in pixels. */
const PICTURE_SIDE = 1024;
const OPAQUE = 255;
const CHOOSER = "file-chooser";

/**
 * A picture from the user's device goes inside the board, scaled down.
 * @param {Control} _kind
 * @param {Binding} binding
 */
export function imageInput(_kind, { label, value, set }) {
  const pick = async () => {
    const file = await chooseFile("image/*");
    try {
      set(await embedded(file));
    } catch {
      notify("this is not a picture that the browser can read. Choose a PNG, JPEG or WebP file");
    }
  };
  const remove = value && iconButton("close", `Remove ${label}`, () => set(null));
  const props = { "aria-label": `Choose ${label}` };
  return h("div.chips", {}, button("Choose…", pick, props), remove);
}

/** @param {File} file */
async function embedded(file) {
  const image = await createImageBitmap(file);
  const scale = Math.min(1, PICTURE_SIDE / Math.max(image.width, image.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(image.width * scale);
  canvas.height = Math.ceil(image.height * scale);
  const context = canvas.getContext("2d");
  context?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const webp = canvas.toDataURL("image/webp", 0.8);
  if (webp.startsWith("data:image/webp")) return webp;
  // Safari cannot write WebP. A PNG is too large for a photograph, and a JPEG has no clear parts.
  const pixels = context?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
  const isSolid = pixels.every((level, index) => index % 4 !== 3 || level === OPAQUE);
  return canvas.toDataURL(isSolid ? "image/jpeg" : "image/png", 0.8);
}

/**
 * @param {string} [accept]
 * @returns {Promise<File>} It never settles if the user chooses nothing.
 */
export function chooseFile(accept) {
  return new Promise((resolve) => {
    const onchange = (/** @type {any} */ { target }) => {
      if (target.files[0]) resolve(target.files[0]);
      target.remove();
    };
    const input = h("input", { id: CHOOSER, type: "file", hidden: true, accept, onchange });
    // Safari tells of a choice only if the input is in the document.
    document.getElementById(CHOOSER)?.remove();
    document.body.append(input);
    input.click();
  });
}
