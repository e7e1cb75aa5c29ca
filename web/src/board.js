// The canvas: keeps what it shows, and redraws at most once a frame.
import { element } from "./dom.js";
import { drawGround, drawLabels, groundBitmap } from "./ground.js";
import { drawBroken, drawCursor, drawEnds, drawRoute } from "./marks.js";
import { store } from "./store.js";
import { Viewport } from "./viewport.js";

/** @import { Position, Route } from "./scene.js" */

/** A line with more corners is too slow to stroke, so its cells are coloured instead. */
const MAX_CORNERS = 20_000;

export const canvas = /** @type {HTMLCanvasElement} */ (element("board"));
export const view = new Viewport();

/**
 * @type {{ route: Route | null,  cursor: Position | null, bitmap:
 * OffscreenCanvas | null }}
 */
const shown = { route: null, cursor: null, bitmap: null };
let frame = 0;

const isIntricate = () => (shown.route?.corners.length ?? 0) > MAX_CORNERS;

function draw() {
  frame = 0;
  const { scene } = store;
  const { route, cursor } = shown;
  canvas.width = Math.round(view.width * devicePixelRatio);
  canvas.height = Math.round(view.height * devicePixelRatio);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(devicePixelRatio, devicePixelRatio);
  Object.assign(pen, {
    lineJoin: "round",
    lineCap: "round",
    textAlign: "center",
    textBaseline: "middle",
  });
  shown.bitmap ??= groundBitmap(scene, route && isIntricate() ? route.cells : new Uint32Array());
  drawGround(pen, view, scene, shown.bitmap);
  if (route && !isIntricate()) drawRoute(pen, view, scene, route);
  drawLabels(pen, view, scene);
  if (route) drawBroken(pen, view, scene, route.broken);
  drawEnds(pen, view, scene);
  if (cursor) drawCursor(pen, view, cursor);
}

export function redraw() {
  frame ||= requestAnimationFrame(draw);
}

function repaintGround() {
  shown.bitmap = null;
  redraw();
}

export function fitBoard() {
  view.fit(canvas.getBoundingClientRect(), store.scene);
  redraw();
}

/** @param {Route | null} route */
export function showRoute(route) {
  if (isIntricate()) repaintGround();
  shown.route = route;

  if (isIntricate()) repaintGround();
  redraw();
}

/** @param {Position | null} cursor */
export function showCursor(cursor) {
  shown.cursor = cursor;
  redraw();
}

export function startBoard() {
  new ResizeObserver(fitBoard).observe(canvas);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", repaintGround);
  store.watch((change) => {
    if (change !== "budget") repaintGround();
    if (change !== "replace") return;
    canvas.style.aspectRatio = `${store.scene.cols} / ${store.scene.rows}`;
    showRoute(null);
    fitBoard();
  });
}
