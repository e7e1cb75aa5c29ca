// Draws what lies over the map: the route, its broken walls, the ends and the keyboard's cursor.
import { themeColour } from "./ground.js";
import { positionOf } from "./scene.js";

/** @import { Position, Route, Scene } from "./scene.js" */
/** @import { Viewport } from "./viewport.js" */
/** @typedef {CanvasRenderingContext2D} Pen */

/** Marks keep this radius on a large map, so that they can be found. */
const MIN_RADIUS = 8;
/** Beyond this many broken walls, full-size marks would hide the route. */
const MANY_MARKS = 60;

/**
 * @param {Pen} pen
 * @param {Viewport} view
 * @param {Scene} scene
 * @param {Route} route
 */
export function drawRoute(pen, view, scene, route) {
  pen.beginPath();
  for (const cell of route.corners) {
    const { x, y } = view.centreOf(positionOf(scene, cell));
    pen.lineTo(x, y);
  }
  // A wide line on a route that fills the map would hide every wall.
  const fillsMap = route.cells.length > scene.costs.length / 8;
  pen.lineWidth = Math.max(view.cellSize * 0.28, fillsMap ? Math.min(view.cellSize, 2.5) : 2.5);
  pen.strokeStyle = themeColour("route");
  pen.stroke();
}

/** @param {Pen} pen @param {string} colour @param {number} radius */
function fillMark(pen, colour, radius) {
  pen.fillStyle = colour;
  pen.fill();
  pen.strokeStyle = "#fff";
  pen.lineWidth = radius / 7;
  pen.stroke();
}

/** @param {Pen} pen @param {Viewport} view @param {Scene} scene @param {number[]} broken */
export function drawBroken(pen, view, scene, broken) {
  const radius = Math.max(view.cellSize * 0.36, broken.length > MANY_MARKS ? 3 : MIN_RADIUS - 1);
  const arm = radius * 0.4;
  const colour = themeColour("broken");
  for (const cell of broken) {
    const { x, y } = view.centreOf(positionOf(scene, cell));
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    fillMark(pen, colour, radius);
    pen.beginPath();
    for (const slope of [1, -1]) {
      pen.moveTo(x - arm, y - slope * arm);
      pen.lineTo(x + arm, y + slope * arm);
    }
    pen.lineWidth = radius / 4;
    pen.stroke();
  }
}

/** @param {Viewport} view */
export function endRadius(view) {
  return Math.max(view.cellSize * 0.42, MIN_RADIUS);
}

/** @param {Pen} pen @param {Viewport} view @param {Scene} scene */
export function drawEnds(pen, view, scene) {
  const radius = endRadius(view);
  pen.font = `700 ${radius * 1.15}px system-ui, sans-serif`;
  for (const end of /** @type {const} */ (["goal", "start"])) {
    const { x, y } = view.centreOf(positionOf(scene, scene[end]));
    pen.beginPath();
    if (end === "start") pen.arc(x, y, radius, 0, 2 * Math.PI);
    else pen.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, radius / 5);
    fillMark(pen, themeColour(end), radius);
    pen.fillStyle = "#fff";
    pen.fillText(end === "start" ? "S" : "G", x, y + radius * 0.08);
  }
}

/** @param {Pen} pen @param {Viewport} view @param {Position} cursor */
export function drawCursor(pen, view, cursor) {
  const { x, y } = view.centreOf(cursor);
  const side = Math.max(view.cellSize, MIN_RADIUS);
  pen.strokeStyle = themeColour("focus");
  pen.lineWidth = 3;
  pen.strokeRect(x - side / 2, y - side / 2, side, side);
}
