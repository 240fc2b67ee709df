// Hexes with several places to stand, as under and on a bridge. A board writes one as `E4@7`.

/** @import {Figure} from "../types.js" */
/** @import {Cell, Surface} from "./surface.js" */

/**
 * The levels that all the cells have, lowest first.
 * @param {Surface} surface
 * @param {Cell[]} cells
 */
export function sharedLevels({ data }, cells) {
  const [first = [], ...others] = cells.map(({ name }) => data.levels[name] ?? []);
  return first.filter((level) => others.every((levels) => levels.includes(level)));
}

/**
 * A figure for which no level is written is on the lowest.
 * @param {Surface} surface
 * @param {unknown} at
 * @returns {number | undefined}
 */
export function levelOf(surface, at) {
  const given = String(at).match(/@ ?(\d+)/);
  return given ? Number(given[1]) : sharedLevels(surface, surface.cellsIn(at))[0];
}

/** @type {(surface: Surface, cell: Cell) => boolean} */
const isStacked = ({ data }, { name }) => (data.levels[name]?.length ?? 0) > 1;

/**
 * @param {Surface} surface
 * @param {Cell[]} cells
 * @param {number | undefined} level
 */
export function atLevel(surface, cells, level) {
  /** @type {(cell: Cell) => boolean} */
  const isPlain = (cell) =>
    level === undefined ||
    (!isStacked(surface, cell) && Boolean(surface.data.levels[cell.name]?.includes(level)));
  return cells.map((cell) => (isPlain(cell) ? cell.name : `${cell.name}@${level}`)).join(" ");
}

/**
 * A base lands on top, which is what the board shows. One that is on or under a bridge stays so.
 * @param {Surface} surface
 * @param {Cell[]} cells
 * @param {unknown} from Where it has stood until now.
 */
export function landingLevel(surface, cells, from) {
  const levels = sharedLevels(surface, cells);
  const wasStacked = surface.cellsIn(from).some((cell) => isStacked(surface, cell));
  return levels.find((level) => wasStacked && level === levelOf(surface, from)) ?? levels.at(-1);
}

/**
 * Whether a base would stand on another figure's.
 * @param {Surface} surface
 * @param {Figure[]} others
 * @param {unknown} at
 */
export function isTaken(surface, others, at) {
  const cells = surface.cellsIn(at);
  return others.some(
    (other) =>
      surface.cellsIn(other.at).some((cell) => cells.includes(cell)) &&
      levelOf(surface, other.at) === levelOf(surface, at),
  );
}

/** @param {string} text Places as a board writes them. */
export function withLevelsInWords(text) {
  return text.replace(/\b([A-Z]+\d+) ?@ ?(\d+)/gi, "$1 (level $2)");
}

/** @param {string} text Places as a player types them. */
export function withLevelsAsWritten(text) {
  return text.replace(/\b([A-Z]+\d+) *\(? *(?:at )?level *(\d+)(?: *\))?/gi, "$1@$2");
}
