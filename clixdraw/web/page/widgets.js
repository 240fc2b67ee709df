// Small pieces that the whole page is built from.

/** @import {Child} from "./types.js" */

import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * A key or a fixed word of the board, as a label: `leap-climb` is `Leap climb`.
 * @param {string} word
 */
export function labelled(word) {
  return capital(word.replace(/[_-]/g, " ").replace(":", ": "));
}

/**
 * As `labelled`, but a name that is already as a card prints it is left alone: `X-Men`.
 * @param {string} word
 */
export function printed(word) {
  return /^[a-z:_-]+$/.test(word) ? labelled(word) : word;
}

/**
 * One of the server's messages, as a sentence.
 * @param {string} message
 */
export function sentence(message) {
  return capital(/[.?!]$/.test(message) ? message : `${message}.`);
}

/** @param {unknown} error */
export function messageOf(error) {
  return sentence(error instanceof Error ? error.message : String(error));
}

/**
 * @param {Child | Child[]} label
 * @param {() => unknown} onclick
 * @param {Record<string, any>} [props]
 */
export function button(label, onclick, props = {}) {
  return h("button.button", { type: "button", onclick, ...props }, label);
}

/**
 * @param {string} name The icon's.
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Record<string, any>} [props]
 */
export function iconButton(name, label, onclick, props = {}) {
  const named = { key: name, "aria-label": label, title: label };
  return h("button.icon-button", { type: "button", onclick, ...named, ...props }, icon(name));
}

/**
 * A button that is on or off.
 * @param {Child | Child[]} label
 * @param {boolean} isOn
 * @param {() => unknown} onclick
 * @param {Record<string, any>} [props]
 */
export function chip(label, isOn, onclick, props = {}) {
  return h("button.chip", { type: "button", "aria-pressed": isOn, onclick, ...props }, label);
}

/**
 * @param {string} label
 * @param {[string, string][]} options Each one's value and words.
 * @param {string} value
 * @param {(value: string) => unknown} choose
 * @param {Record<string, string[]>} [groups] Further options, under their headings.
 */
export function menu(label, options, value, choose, groups = {}) {
  const onchange = (/** @type {any} */ event) => choose(event.target.value);
  const entries = options.map(([key, words]) => h("option", { value: key }, words));
  const further = Object.entries(groups).map(([heading, words]) =>
    h(
      "optgroup",
      { label: heading },
      words.map((word) => h("option", { value: word }, word)),
    ),
  );
  return h("select", { key: label, "aria-label": label, value, onchange }, entries, further);
}

/**
 * @param {string} title
 * @param {(Child | Child[])[]} children
 */
export function section(title, ...children) {
  return h("div.section", { key: title }, h("h2", {}, title), ...children);
}

/**
 * A section that is closed until it is asked for.
 * @param {string} title
 * @param {Child[]} children
 * @param {boolean} [open] Opens it without being asked.
 */
export function folded(title, children, open = false) {
  const summary = h("summary", {}, title);
  return children.length > 0 && h("details", { key: title, open }, summary, h("div", {}, children));
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(search: string) => unknown} search Called at each key.
 */
export function searchBox(label, value, search) {
  const oninput = (/** @type {any} */ event) => search(event.target.value);
  return h("input", { type: "search", "aria-label": label, placeholder: label, value, oninput });
}

/** @type {(text: string, search: string) => boolean} Whether it has every word, in any case. */
export function hasWords(text, search) {
  const words = search.toLowerCase().split(/\s+/);
  return words.every((word) => text.toLowerCase().includes(word));
}
