// What `clixdraw web` wrote into the page. A page that has a server has no plan.

/**
 * @typedef {object} Plan
 * @property {number} largestFile
 * @property {object} pyodide What it says of itself.
 * @property {Record<"loader" | "module" | "wasm" | "python" | "packages", string>} downloads
 * @property {number} bytes Of the downloads.
 * @property {[Record<string, unknown>, string][]} ready Jobs, and the files that hold their replies.
 */

const tag = document.querySelector('meta[name="clixdraw-site"]');

/** @type {Plan | null} */
export const plan = JSON.parse(tag?.getAttribute("content") ?? "null");
