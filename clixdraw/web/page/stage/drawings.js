// The server's drawings, as elements and as small pictures.

/** @import {Box, Drawing} from "../types.js" */

/** @param {Drawing} drawing */
export function parsed(drawing) {
  const svg = new DOMParser().parseFromString(drawing.svg, "image/svg+xml").documentElement;
  svg.querySelector("title")?.remove();
  return svg;
}

/** @param {Box} box */
export function viewBox([left, top, right, bottom]) {
  return `${left} ${top} ${right - left} ${bottom - top}`;
}

/** @type {WeakMap<Drawing, string>} */
const addresses = new WeakMap();

/**
 * The address of a drawing's map alone, for an `img`.
 * @param {Drawing} drawing
 */
export function thumbnail(drawing) {
  const known = addresses.get(drawing);
  if (known) return known;
  const { crop, box, map } = drawing;
  const scale = (crop[2] - crop[0]) / (box[2] - box[0]);
  const pixels = map.map((side, i) => (crop[i] ?? 0) + (side - (box[i] ?? 0)) * scale);
  const svg = parsed(drawing);
  svg.setAttribute("viewBox", viewBox(/** @type {Box} */ (pixels)));
  svg.removeAttribute("width");
  svg.removeAttribute("height");
  const text = new XMLSerializer().serializeToString(svg);
  addresses.set(drawing, `data:image/svg+xml,${encodeURIComponent(text)}`);
  return addresses.get(drawing);
}
