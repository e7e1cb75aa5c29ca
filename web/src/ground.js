// Draws the map's cells.
import { FLOOR, SOLID, WALL, cellAt } from "./scene.js";

/** @import { Scene } from "./scene.js" */
/** @import { Viewport } from "./viewport.js" */

/** Cells smaller than this, in pixels, get no grid, numbers or hatching. */
const DETAIL_SIZE = 12;

/**
 * A colour from theme.css, as #rrggbb.
 * @param {string} name
 */
export function themeColour(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

/** @param {string} name */
function channelsOf(name) {
  const colour = themeColour(name);
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16)).concat(255);
}

/**
 * Pixels for the values 0 to 255, shading from `light` at 1 towards `heavy`.
 * @param {string} light
 * @param {string} heavy
 */
function shades(light, heavy) {
  const [from, to] = [channelsOf(light), channelsOf(heavy)];
  const bytes = Uint8ClampedArray.from({ length: 4 * 256 }, (_, i) => {
    const share = 1 - 1 / Math.sqrt(Math.max(i >> 2, 1));
    return from[i % 4] + share * (to[i % 4] - from[i % 4]);
  });
  return new Uint32Array(bytes.buffer);
}

/**
 * The map with a pixel to a cell, and `routeCells` in the route's colour.
 * @param {Scene} scene
 * @param {Uint32Array} routeCells
 */
export function groundBitmap({ rows, cols, strengths, costs }, routeCells) {
  const floors = shades("floor", "terrain");
  const walls = shades("wall", "strong-wall");
  walls[SOLID] = shades("solid", "solid")[0];
  const image = new ImageData(cols, rows);
  const pixels = new Uint32Array(image.data.buffer);
  for (let cell = 0; cell < pixels.length; cell++)
    pixels[cell] = strengths[cell] === FLOOR ? floors[costs[cell]] : walls[strengths[cell]];
  const [routePixel] = shades("route", "route");
  for (const cell of routeCells) pixels[cell] = routePixel;
  const bitmap = new OffscreenCanvas(cols, rows);
  bitmap.getContext("2d")?.putImageData(image, 0, 0);
  return bitmap;
}

/** @param {CanvasRenderingContext2D} pen @param {Viewport} view */
function drawGrid(pen, view) {
  const { first, last } = view.visible();
  const { left, top, cellSize } = view;
  pen.fillStyle = themeColour("grid");
  for (let row = first.row; row <= last.row; row++)
    pen.fillRect(left, Math.round(top + row * cellSize), view.cols * cellSize, 1);
  for (let col = first.col; col <= last.col; col++)
    pen.fillRect(Math.round(left + col * cellSize), top, 1, view.rows * cellSize);
}

/** @param {Scene} scene @param {number} cell */
function labelOf({ strengths, costs }, cell) {
  if (strengths[cell] === SOLID) return "╳";
  const cost = costs[cell] > 1 ? String(costs[cell]) : "";
  if (strengths[cell] === FLOOR) return cost;
  if (cost) return `${strengths[cell]}/${cost}`;
  return strengths[cell] > WALL ? String(strengths[cell]) : "";
}

/**
 * So that kinds of cell differ by more than colour. They go over the route.
 * @param {CanvasRenderingContext2D} pen
 * @param {Viewport} view
 * @param {Scene} scene
 */
export function drawLabels(pen, view, scene) {
  if (view.cellSize < DETAIL_SIZE) return;
  const { first, last } = view.visible();
  const floorInk = themeColour("ink");
  const wallInk = themeColour("wall-ink");
  pen.strokeStyle = themeColour("floor");
  pen.lineWidth = view.cellSize / 10;
  pen.font = `600 ${view.cellSize * 0.45}px system-ui, sans-serif`;
  for (let row = first.row; row <= last.row; row++)
    for (let col = first.col; col <= last.col; col++) {
      const cell = cellAt(scene, { row, col });
      const label = labelOf(scene, cell);
      if (!label) continue;
      const { x, y } = view.centreOf({ row, col });
      const strength = scene.strengths[cell];
      pen.fillStyle = strength === FLOOR ? floorInk : strength === SOLID ? "#9aa3b2" : wallInk;
      if (strength === FLOOR) pen.strokeText(label, x, y, view.cellSize * 0.9);
      pen.fillText(label, x, y, view.cellSize * 0.9);
    }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Viewport} view
 * @param {Scene} scene
 * @param {OffscreenCanvas} bitmap
 */
export function drawGround(pen, view, scene, bitmap) {
  const [width, height] = [scene.cols * view.cellSize, scene.rows * view.cellSize];
  // Unsmoothed, cells of about a pixel would drop out or beat against the screen's grid.
  pen.imageSmoothingEnabled = view.cellSize * devicePixelRatio < 3;
  pen.imageSmoothingQuality = "medium";
  pen.drawImage(bitmap, view.left, view.top, width, height);
  pen.lineWidth = 1;
  pen.strokeStyle = themeColour("line");
  pen.strokeRect(view.left, view.top, width, height);
  if (view.cellSize >= DETAIL_SIZE) drawGrid(pen, view);
}
