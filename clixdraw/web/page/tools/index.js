// The tools, and the one that is chosen.

/** @import {Scene, Tool} from "../types.js" */

import { byId, h, patch, scrollSideToTop } from "../dom.js";
import { icon } from "../icons.js";
import { state, update } from "../state.js";
import { refresh } from "../sync.js";
import { askTool } from "./ask.js";
import { eraseTool } from "./erase.js";
import { figuresTool } from "./figures.js";
import { marksTool } from "./marks.js";
import { setupTool } from "./setup.js";
import { terrainTool, wallsTool } from "./terrain.js";

export const TOOLS = [
  askTool,
  figuresTool,
  terrainTool,
  wallsTool,
  marksTool,
  eraseTool,
  setupTool,
];

/** @param {Scene} scene */
function toolsForGame(scene) {
  return TOOLS.filter((tool) => tool.suits?.(scene) ?? true);
}

/** @param {Scene} scene */
export function currentTool(scene) {
  return toolsForGame(scene).find((tool) => tool.name === state.tool) ?? askTool;
}

/** @param {Tool} tool */
export function chooseTool(tool) {
  update({ tool: tool.name, tab: "board", slot: null });
  if (state.action > 0 || state.order) refresh();
  scrollSideToTop();
}

/** @param {Scene} scene */
export function renderTools(scene) {
  const buttons = toolsForGame(scene).map((tool) => {
    const props = {
      type: "button",
      key: tool.name,
      title: `${tool.label} (${tool.key})`,
      "aria-pressed": state.tab !== "picture" && tool === currentTool(scene),
      onclick: () => chooseTool(tool),
    };
    return h("button.tool", props, icon(tool.name), tool.label);
  });
  patch(byId("tools"), buttons);
}
