// A scene is everything that the user makes: the map, its ends and the rules.

/**
 * A cell is named by its index, row * cols + col.
 * @typedef {object} Scene
 * @property {number} rows
 * @property {number} cols
 * @property {Uint8Array} strengths
 * @property {Uint8Array} costs
 * @property {number} start
 * @property {number} goal
 * @property {number} budget Infinity for no limit
 * @property {number} diagonal an index into DIAGONALS
 */
/** @typedef {{ row: number, col: number }} Position */
/**
 * @typedef {object} Route
 * @property {Uint32Array} cells
 * @property {Uint32Array} corners its ends, and the cells where it turns
 * @property {number[]} broken
 * @property {number} cost
 * @property {number} breaks
 */
/** @typedef {{ breaks: number, cost: number }} Point */

export const FLOOR = 0;
export const WALL = 1;
export const SOLID = 255;
export const MAX_SIDE = 2048;
/** More than any route on the largest map can spend. */
export const MAX_BUDGET = 2_000_000_000;
export const DIAGONALS = ["never", "clear", "always"];

/** @param {string[]} lines of 0 and 1 @returns {Scene} */
export function sceneOfDigits(lines) {
  const strengths = Uint8Array.from(lines.join(""), Number);
  return {
    rows: lines.length,
    cols: lines[0].length,
    strengths,
    costs: new Uint8Array(strengths.length).fill(1),
    start: 0,
    goal: strengths.length - 1,
    budget: 1,
    diagonal: 0,
  };
}

/** @param {Scene} scene @param {number} cell @returns {Position} */
export function positionOf(scene, cell) {
  return { row: Math.floor(cell / scene.cols), col: cell % scene.cols };
}

/** @param {Scene} scene @param {Position} position */
export function cellAt(scene, { row, col }) {
  return row * scene.cols + col;
}

/** @param {Scene} scene @param {Position} position */
export function holds(scene, { row, col }) {
  return row >= 0 && row < scene.rows && col >= 0 && col < scene.cols;
}

/** @param {Scene} scene @param {number} cell */
export function placeName(scene, cell) {
  const { row, col } = positionOf(scene, cell);
  return `${row},${col}`;
}

/**
 * A cell's kind, as --cell writes it.
 * @param {Scene} scene
 * @param {number} cell
 */
export function kindName({ strengths, costs }, cell) {
  const strength = strengths[cell];
  if (strength === SOLID) return "solid";
  return (
    (strength === FLOOR ? "floor" : "wall") +
    (strength > WALL ? `,strength=${strength}` : "") +
    (costs[cell] > 1 ? `,cost=${costs[cell]}` : "")
  );
}
