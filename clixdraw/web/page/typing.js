// What every box that is typed in does.

import { update } from "./state.js";

/** @type {EventTarget | null} A box that has yet to give up its text. */
let beingTyped = null;

/** @param {EventTarget | null} target */
export function takesText(target) {
  return target instanceof Element && target.matches("textarea, input:not([type=checkbox])");
}

function leaveBox() {
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && takesText(focused)) focused.blur();
}

export function finishTyping() {
  leaveBox();
  // Firefox tells of no change while its window is in the background.
  beingTyped?.dispatchEvent(new Event("change"));
}

export function listenToTyping() {
  const noteTyping = (/** @type {Event} */ { type, target }) => {
    beingTyped = type === "input" ? target : null;
  };
  addEventListener("input", noteTyping, true);
  addEventListener("change", noteTyping, true);
  // Safari leaves the focus in a box when a button is pressed, and with it what has been typed.
  const onClick = (/** @type {Event} */ { target }) => {
    if (target instanceof Element && target.closest("main button")) leaveBox();
  };
  addEventListener("click", onClick, true);
  // A number or a name is typed over, and is seldom added to.
  addEventListener("focusin", ({ target }) => {
    const isShort = target instanceof HTMLInputElement && target.matches("[type=number], .name *");
    if (isShort) target.select();
  });
  // A box whose text was not taken shows the board's again.
  addEventListener("focusout", ({ target }) => takesText(target) && setTimeout(update));
}
