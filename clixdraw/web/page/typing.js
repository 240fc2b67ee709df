// What every box that is typed in does.

import { takesText } from "./opening.js";
import { update } from "./state.js";

export function listenToTyping() {
  // Safari leaves the focus in a box when a button is pressed, and with it what has been typed.
  const giveUpText = (/** @type {Event} */ { target }) => {
    const focused = document.activeElement;
    const isButton = target instanceof Element && target.closest("main button");
    if (isButton && focused instanceof HTMLElement && takesText(focused)) focused.blur();
  };
  addEventListener("click", giveUpText, { capture: true });
  // A number or a name is typed over, and is seldom added to.
  addEventListener("focusin", ({ target }) => {
    const isShort = target instanceof HTMLInputElement && target.matches("[type=number], .name *");
    if (isShort) target.select();
  });
  // A box whose text was not taken shows the board's again.
  addEventListener("focusout", ({ target }) => takesText(target) && setTimeout(update));
}
