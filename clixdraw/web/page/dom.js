// Builds elements, and brings those on screen up to date without losing focus or typing.
// Text is only ever put in as text.

/** @import {Child} from "./types.js" */

const SVG = "http://www.w3.org/2000/svg";
const HANDLERS = ["onclick", "onchange", "oninput", "onkeydown"];

/** @type {WeakMap<Node, Record<string, any>>} */
const propsOf = new WeakMap();

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

export function scrollSideToTop() {
  byId("answers").scrollTo(0, 0);
}

/**
 * @param {string} tag With any classes, as in `button.chip`.
 * @param {Record<string, any>} [props] Attributes and handlers. `key` tells like elements apart.
 * @param {(Child | Child[])[]} children
 */
export function h(tag, props = {}, ...children) {
  const [name = "div", ...classes] = tag.split(".");
  return fill(document.createElement(name), classes, props, children);
}

/**
 * As `h`, inside an SVG.
 * @param {string} tag
 * @param {Record<string, any>} [props]
 * @param {(Child | Child[])[]} children
 */
export function s(tag, props = {}, ...children) {
  const [name = "g", ...classes] = tag.split(".");
  return fill(document.createElementNS(SVG, name), classes, props, children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {string[]} classes
 * @param {Record<string, any>} props
 * @param {(Child | Child[])[]} children
 */
function fill(element, classes, props, children) {
  for (const [name, value] of Object.entries(props)) {
    const isProperty = HANDLERS.includes(name) || ["key", "value", "checked"].includes(name);
    const isOff = value == null || (value === false && !name.startsWith("aria-"));
    if (!isProperty && !isOff) element.setAttribute(name, String(value));
  }
  if (classes.length) element.classList.add(...classes);
  element.append(...nodes(children.flat()));
  setProperties(element, props);
  return element;
}

/**
 * @param {any} element
 * @param {Record<string, any>} props
 */
function setProperties(element, props) {
  const old = propsOf.get(element);
  propsOf.set(element, props);
  for (const name of HANDLERS) element[name] = props[name] ?? null;
  if ("checked" in props) element.checked = props.checked;
  const isTyping = element === document.activeElement && element.tagName !== "SELECT";
  if ("value" in props && !(isTyping && old?.value === props.value)) element.value = props.value;
}

/** @param {Child[]} children */
function nodes(children) {
  return children.flatMap((child) => {
    if (!child) return [];
    return typeof child === "string" ? document.createTextNode(child) : child;
  });
}

/**
 * Makes the children of `parent` match `children`, keeping the elements that it can.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, children) {
  const unused = [...parent.childNodes];
  const wanted = nodes(children).map((fresh) => {
    const index = unused.findIndex((old) => isSameKind(old, fresh));
    const [old] = index < 0 ? [] : unused.splice(index, 1);
    return old ? renew(old, fresh) : fresh;
  });
  for (const old of unused) old.remove();
  wanted.forEach((node, index) => {
    const there = parent.childNodes[index] ?? null;
    if (there !== node) parent.insertBefore(node, there);
  });
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function isSameKind(old, fresh) {
  /** @param {Node} node */
  const kind = (node) => (node instanceof Element ? node.classList[0] : "");
  const isSameKey = propsOf.get(old)?.key === propsOf.get(fresh)?.key;
  return old.nodeName === fresh.nodeName && kind(old) === kind(fresh) && isSameKey;
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function renew(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  for (const name of old.getAttributeNames()) {
    // Whether a `details` is open is the user's choice.
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patch(old, [...fresh.childNodes]);
  setProperties(old, propsOf.get(fresh) ?? {});
  return old;
}
