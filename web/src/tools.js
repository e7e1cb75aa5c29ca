// What each tool does to the scene. A stroke is one use of a tool, and one step of undo.
import { element, wholeNumberIn } from "./dom.js";
import { FLOOR, SOLID, cellAt, holds } from "./scene.js";
import { store } from "./store.js";

/** @import { Position } from "./scene.js" */
/** @typedef {(position: Position) => void} Stroke */

const ERASER = { strength: FLOOR, cost: 1 };

export function currentTool() {
  return /** @type {HTMLInputElement} */ (element("tools").querySelector(":checked")).value;
}

/** @param {string} tool */
function paintOf(tool) {
  if (tool === "wall") return { strength: wholeNumberIn("strength"), cost: 1 };
  if (tool === "terrain") return { strength: FLOOR, cost: wholeNumberIn("terrain-cost") };
  return tool === "solid" ? { strength: SOLID, cost: 1 } : ERASER;
}

/**
 * A fast pointer skips cells between events.
 * @param {Position} from
 * @param {Position} to
 */
function lineBetween(from, to) {
  const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col), 1);
  return Array.from({ length: steps + 1 }, (_, i) => ({
    row: Math.round(from.row + ((to.row - from.row) * i) / steps),
    col: Math.round(from.col + ((to.col - from.col) * i) / steps),
  }));
}

/**
 * A stroke that begins on its own paint erases.
 * @param {string} tool
 * @param {Position} origin
 * @returns {Stroke}
 */
function paintStroke(tool, origin) {
  const chosen = paintOf(tool);
  const first = cellAt(store.scene, origin);
  const painted =
    store.scene.strengths[first] === chosen.strength && store.scene.costs[first] === chosen.cost;
  const { strength, cost } = painted ? ERASER : chosen;
  let previous = origin;
  return (position) => {
    const { scene } = store;
    for (const step of lineBetween(previous, position).filter((at) => holds(scene, at))) {
      scene.strengths[cellAt(scene, step)] = strength;
      scene.costs[cellAt(scene, step)] = cost;
    }
    previous = position;
    store.announce("edit");
  };
}

/** @param {"start" | "goal"} end @returns {Stroke} */
function endStroke(end) {
  return (position) => {
    if (!holds(store.scene, position)) return;
    store.scene[end] = cellAt(store.scene, position);
    store.announce("edit");
  };
}

/**
 * Uses the tool at `origin`, and returns how to carry on.
 * @param {string} tool
 * @param {Position} origin
 */
export function beginStroke(tool, origin) {
  store.remember("edit");
  const stroke = tool === "start" || tool === "goal" ? endStroke(tool) : paintStroke(tool, origin);
  stroke(origin);
  let latest = origin;
  // Moving within a cell must not restart the searches.
  return (/** @type {Position} */ position) => {
    if (position.row !== latest.row || position.col !== latest.col) stroke(position);
    latest = position;
  };
}

export function startTools() {
  element("tools").addEventListener("change", () => {
    element("editor").dataset.tool = currentTool();
  });
}
