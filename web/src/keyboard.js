// The keyboard on the board, and the line that says what a cell is.
import { canvas, showCursor, view } from "./board.js";
import { element } from "./dom.js";
import { cellAt, holds, kindName, placeName } from "./scene.js";
import { store } from "./store.js";
import { beginStroke, currentTool } from "./tools.js";

/** @import { Position } from "./scene.js" */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** @type {Record<string, string | undefined>} */
const TOOL_KEYS = {
  s: "start",
  S: "start",
  g: "goal",
  G: "goal",
  Delete: "erase",
  Backspace: "erase",
};
const SHIFT_STRIDE = 10;

let cursor = { row: 0, col: 0 };
/**
 * Lasts while its key is held, so that the arrows draw.
 * @type {import("./tools.js").Stroke | null}
 */
let stroke = null;

/** @param {Position} position */
export function describeCell(position) {
  const { scene } = store;
  if (!holds(scene, position)) return;
  const cell = cellAt(scene, position);
  const kind = kindName(scene, cell).replaceAll(",", ", ").replaceAll("=", " ");
  const ends = (cell === scene.start ? ", start" : "") + (cell === scene.goal ? ", goal" : "");
  element("cell").textContent = `${placeName(scene, cell)}: ${kind}${ends}`;
}

/**
 * Returns whether the key means anything here.
 * @param {KeyboardEvent} event
 */
function obey({ key, shiftKey, repeat }) {
  const arrow = ARROWS[key];
  const tool = key === " " || key === "Enter" ? currentTool() : TOOL_KEYS[key];
  if (arrow) {
    const stride = shiftKey ? SHIFT_STRIDE : 1;
    cursor = view.nearestOnMap({
      row: cursor.row + arrow[0] * stride,
      col: cursor.col + arrow[1] * stride,
    });
    stroke?.(cursor);
  } else if (tool) {
    if (!repeat && tool !== "pan") stroke = beginStroke(tool, cursor);
  } else if (key === "+" || key === "=") view.zoom(2);
  else if (key === "-") view.zoom(1 / 2);
  else return false;
  return true;
}

function followCursor() {
  view.reveal(cursor);
  showCursor(cursor);
  describeCell(cursor);
}

export function startKeyboard() {
  canvas.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !obey(event)) return;
    event.preventDefault();
    followCursor();
  });
  canvas.addEventListener("keyup", ({ key }) => ARROWS[key] || key === "Shift" || (stroke = null));
  canvas.addEventListener("focus", () => canvas.matches(":focus-visible") && followCursor());
  canvas.addEventListener("blur", () => {
    stroke = null;
    showCursor(null);
  });
  store.watch((change) => {
    if (change !== "replace") return;
    cursor = { row: 0, col: 0 };
    showCursor(null);
    element("cell").textContent = "";
  });
}
