// What is shown while a static site's engine loads.

import { allCovers, openBoard } from "../boards/keeping.js";
import { byId, h, patch } from "../dom.js";
import { thumbnail } from "../stage/drawings.js";
import { state, update } from "../state.js";

/** The picture that a kept board was left with, until the engine has drawn it afresh. */
let poster = { id: "", address: "" };

export function renderProgress() {
  const { progress } = state;
  const view = state.isOpening || state.boardId !== openBoard().id ? null : state.view;
  const isWaiting = progress !== null || (!state.view && state.isBusy);
  if (!view && poster.id !== openBoard().id) findPoster(openBoard().id);
  const bar = h("progress", { value: progress ?? 1, "aria-label": "Loading the rules" });
  const picture = !view && poster.address && h("img", { src: poster.address, alt: "" });
  const card = h("div.progress", {}, h("span", {}, "Loading the rules…"), bar);
  byId("loading").classList.toggle("is-alone", !view);
  patch(byId("loading"), isWaiting ? [picture, card] : []);
}

/** @param {string} id */
async function findPoster(id) {
  poster = { id, address: "" };
  const stage = (await allCovers()).find((cover) => cover.id === id)?.stage;
  if (!stage || poster.id !== id) return;
  poster = { id, address: thumbnail(stage) ?? "" };
  update();
}
