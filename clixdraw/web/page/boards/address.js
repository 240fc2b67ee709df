// The address bar. Each board has its own place in the browser's history, so Back returns to it.

const LONGEST_CODE = 30_000;

function withoutCode() {
  return location.pathname + location.search;
}

/** @returns {string | undefined} The board that this place in the history was left with. */
export function idInAddress() {
  return history.state?.board;
}

export function codeInAddress() {
  return location.hash.slice(1);
}

/** @param {string} id */
export function noteInAddress(id) {
  history.replaceState({ board: id }, "");
}

/** @param {string} id */
export function addToHistory(id) {
  if (idInAddress() !== id) history.pushState({ board: id }, "", withoutCode());
}

/**
 * A link that is still being opened is left where it is.
 * @param {string} id
 * @param {string | null} code Null for a board that no link can carry.
 */
export function showCode(id, code) {
  if (idInAddress() !== id) return;
  const fragment = code && code.length <= LONGEST_CODE ? `#${code}` : "";
  history.replaceState({ board: id }, "", withoutCode() + fragment);
}
