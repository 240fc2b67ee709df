// Hands a file to the user.

import { h } from "./dom.js";

const LONGEST_STEM = 60;

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function download(blob, name) {
  const address = URL.createObjectURL(blob);
  h("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/**
 * `May Thor move to C4?` is `may-thor-move-to-c4`.
 * @param {string} title
 */
export function stemOf(title) {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["board"];
  return [...words.join("-")].slice(0, LONGEST_STEM).join("").replace(/-$/, "");
}
