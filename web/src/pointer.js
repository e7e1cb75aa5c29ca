// Mouse, pen and touch on the board, and the zoom buttons.
import { canvas, fitBoard, redraw, view } from "./board.js";
import { onClick } from "./dom.js";
import { describeCell } from "./keyboard.js";
import { endRadius } from "./marks.js";
import { holds, positionOf } from "./scene.js";
import { store } from "./store.js";
import { beginStroke, currentTool } from "./tools.js";

/** @typedef {(event: PointerEvent) => void} Drag */

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;

/** @type {Drag | null} */
let drag = null;

/** @param {PointerEvent} event */
const positionUnder = (event) => view.positionAt(event.offsetX, event.offsetY);

/** @param {PointerEvent} event */
function endUnder(event) {
  const reach = Math.max(endRadius(view), view.cellSize / 2);
  return /** @type {const} */ (["start", "goal"]).find((end) => {
    const { x, y } = view.centreOf(positionOf(store.scene, store.scene[end]));
    return Math.max(Math.abs(x - event.offsetX), Math.abs(y - event.offsetY)) <= reach;
  });
}

/** @param {PointerEvent} previous @returns {Drag} */
function panDrag(previous) {
  return (event) => {
    view.pan(event.clientX - previous.clientX, event.clientY - previous.clientY);
    previous = event;
    redraw();
  };
}

/** @param {PointerEvent} press @returns {Drag | null} */
function dragFrom(press) {
  const end = press.button === 0 ? endUnder(press) : undefined;
  if (end) {
    const carry = beginStroke(end, positionOf(store.scene, store.scene[end]));
    return (event) => carry(view.nearestOnMap(positionUnder(event)));
  }
  const tool = press.button === RIGHT_BUTTON ? "erase" : currentTool();
  if (tool === "pan" || press.button === MIDDLE_BUTTON) return panDrag(press);
  if (!holds(store.scene, positionUnder(press))) return null;
  const stroke = beginStroke(tool, positionUnder(press));
  return (event) => stroke(positionUnder(event));
}

/** @param {PointerEvent} event */
function onMove(event) {
  if (!event.isPrimary) return;
  if (drag) drag(event);
  else canvas.style.cursor = endUnder(event) ? "grab" : "";
  describeCell(positionUnder(event));
}

/**
 * A trackpad's pinch arrives as a wheel with Ctrl. A plain wheel still scrolls the page.
 * @param {WheelEvent} event
 */
function onWheel(event) {
  if (!event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  zoom(Math.exp(-event.deltaY / 200), event.offsetX, event.offsetY);
}

/** @param {Parameters<typeof view.zoom>} how */
function zoom(...how) {
  view.zoom(...how);
  redraw();
}

export function startPointer() {
  canvas.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    canvas.setPointerCapture(event.pointerId);
    drag = dragFrom(event);
  });
  canvas.addEventListener("pointermove", onMove);
  canvas.addEventListener("lostpointercapture", (event) => event.isPrimary && (drag = null));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", onWheel, { passive: false });
  onClick("zoom-in", () => zoom(2));
  onClick("zoom-out", () => zoom(1 / 2));
  onClick("zoom-fit", fitBoard);
}
