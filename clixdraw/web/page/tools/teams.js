// Which team a new figure joins, and the name that it starts with.

/** @import {Figure, Scene} from "../types.js" */

import { choose, state, update } from "../state.js";
import { edit, isOnlyHere } from "../sync.js";
import { capital } from "../widgets.js";
import { setFigure } from "./common.js";

/** @param {Scene} scene */
export function teams({ catalogue, view }) {
  return [...new Set([...catalogue.teams.map(({ name }) => name), ...view.teams])];
}

/** @param {Scene} scene */
function placed({ view }) {
  return view.figures.filter(({ centre }) => centre);
}

/**
 * @param {Scene} scene
 * @param {string} team
 */
export function chooseTeam(scene, team) {
  choose({ team: { name: team, boardId: state.boardId, onMap: placed(scene).length } });
}

/**
 * The team that was last used. But a lone figure is given an opponent, unless the user says not.
 * @param {Scene} scene
 * @returns {string}
 */
export function chosenTeam(scene) {
  const choice = state.choices.team?.boardId === state.boardId ? state.choices.team : null;
  const [lone, second] = placed(scene);
  const needsOpponent = lone && !second && !choice?.onMap;
  const all = teams(scene);
  const wanted = all.find((team) => (needsOpponent ? team !== lone.team : team === choice?.name));
  return wanted ?? all[0] ?? "blue";
}

/**
 * @param {Figure[]} figures
 * @param {string} team
 */
export function freeName(figures, team) {
  const taken = new Set(figures.map(({ name }) => name.toLowerCase()));
  let number = figures.filter((figure) => figure.team === team).length + 1;
  while (taken.has(`${team.toLowerCase()} ${number}`)) number += 1;
  return `${capital(team)} ${number}`;
}

/**
 * A name such as `Blue 2` follows the team. It cannot for one panel, since all share the name.
 * @param {Scene} scene
 * @param {Figure} figure
 * @param {string} team
 */
export function changeTeam(scene, figure, team) {
  const { name } = figure;
  if (team === figure.team && figure.keys.team) return;
  const isDefault = name.match(/^(.*) \d+$/)?.[1] === capital(figure.team);
  if (!isDefault || team === figure.team || isOnlyHere()) {
    setFigure(figure, { team });
    return;
  }
  const to = freeName(scene.view.figures, team);
  edit({ do: "figure", name, keys: { team } }, { do: "rename-figure", name, to });
  update({ selected: to });
}
