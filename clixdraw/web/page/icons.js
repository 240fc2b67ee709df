// The page's icons, as strokes in a square of 24.

import { s } from "./dom.js";

/** @type {Record<string, string>} */
const STROKES = {
  ask: "M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-7l-4 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM10 8.7a2 2 0 1 1 2.8 1.9c-.5.2-.8.5-.8 1M12 14v.01",
  figures:
    "M12 3a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM10.3 9C10.3 13 9 15 8 17h8c-1-2-2.3-4-2.3-8M6 17h12v4H6z",
  terrain: "M2 19 9 6l4 7.4L15.5 10 22 19zM13 13.4 16 19",
  walls: "M3 5h18v14H3zM3 9.7h18M3 14.3h18M9 5v4.7M15 9.7v4.6M9 14.3V19",
  marks: "M4 20l1-4.5L16.5 4a2.1 2.1 0 0 1 3 0l.5.5a2.1 2.1 0 0 1 0 3L8.5 19zM14.5 6 18 9.5",
  erase:
    "M8 20 3.5 15.5a1.5 1.5 0 0 1 0-2L13 4a1.5 1.5 0 0 1 2 0l5.5 5.5a1.5 1.5 0 0 1 0 2L12 20zM8 20h13M8 9l7.5 7.5",
  setup:
    "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  undo: "M9 14 4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H11",
  redo: "m15 14 5-5-5-5M20 9H9.5a5.5 5.5 0 0 0 0 11H13",
  open: "M3 7a2 2 0 0 1 2-2h4l2 2.5h8a2 2 0 0 1 2 2V17a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2zM12 10.5v5M9.5 13h5",
  save: "M5 4h11l4 4v11a1 1 0 0 1-1 1H5a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1zM8 4v4h6V4M8 20v-7h8v7",
  keys: "M4 6h16a1 1 0 0 1 1 1v10a1 1 0 0 1-1 1H4a1 1 0 0 1-1-1V7a1 1 0 0 1 1-1zM7 10h.01M10.3 10h.01M13.7 10h.01M17 10h.01M8 14.5h8",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6 6 18",
  left: "m14.5 6-6 6 6 6",
  right: "m9.5 6 6 6-6 6",
  up: "m6 14.5 6-6 6 6",
  down: "m6 9.5 6 6 6-6",
  fit: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  turn: "M20 12a8 8 0 1 1-2.6-5.9L20 8.5M20 3.5v5h-5",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  point: "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12zM12 2v6M12 16v6M2 12h6M16 12h6",
  download: "M12 4v11m-5-5 5 5 5-5M4 20h16",
  share: "M12 15V4M8 7.5l4-4 4 4M8 11H5v9h14v-9h-3",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  link: "M10 14a4 4 0 0 0 5.7 0l3.1-3.1a4 4 0 0 0-5.7-5.7L12 6.3M14 10a4 4 0 0 0-5.7 0l-3.1 3.1a4 4 0 0 0 5.7 5.7l1.1-1.1",
  picture: "M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 9h.01",
  good: "m5 12.5 4.5 4.5L19 7.5",
  bad: "M7 7l10 10M17 7 7 17",
  unsure: "M12 6v8M12 18v.01",
  plain: "m9.5 6 6 6-6 6",
};

/** @param {string} name */
export function icon(name) {
  const stroke = s("path", { d: STROKES[name] ?? STROKES.plain });
  return s("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, stroke);
}

/** @param {string} color */
export function dot(color) {
  const disc = s("circle", { cx: 8, cy: 8, r: 7, fill: color });
  return s("svg.dot", { viewBox: "0 0 16 16", "aria-hidden": true }, disc);
}
