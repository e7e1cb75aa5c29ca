// What the lesson is given, and where its searches are at a step. At step n, both have made every
// visit of n moves. A cell is named by its index, row * cols + col.

/** @typedef {import("../state/scene.js").Scene} LessonMap */
/**
 * @typedef {Pick<LessonMap, "rows" | "cols" | "strengths" | "start" | "goal" | "budget"> &
 * { order: number }} Question
 */
/** @typedef {{ cell: number, moves: number, breaks: number, parent: number }} Visit */
/** @typedef {{ cells: number, arrival: number, visits: Visit[] }} Walk */
/** @typedef {"right" | "down" | "left" | "up"} Direction */
/** @typedef {{ order: Direction[], first: "floors" | "walls" | null, fails: boolean }} Order */
/**
 * The reply of `page_lesson`. src/puzzles/loss.h explains the loss.
 * @typedef {object} Lesson
 * @property {Order[]} orders
 * @property {number} order the one that is played
 * @property {Walk} layered
 * @property {Walk} shared
 * @property {{ step: number, right: number[], rival: number[] }} [loss]
 */
/** @typedef {Lesson & { map: LessonMap, budget: number, lastStep: number }} Taught */

/**
 * The step at which a search arrives or runs dry.
 * @param {Walk} walk
 */
export function lastStepOf({ cells, visits }) {
  return cells > 0 ? cells - 1 : (visits.at(-1)?.moves ?? -1) + 1;
}

/** @param {Walk} walk @param {number} step */
export function visitsBy(walk, step) {
  const reach = Math.min(step, lastStepOf(walk));
  return walk.visits.filter(({ moves }) => moves <= reach);
}

/**
 * The cells of the search's route, once it has one.
 * @param {Walk} walk
 * @param {number} step
 */
export function routeBy(walk, step) {
  if (walk.cells < 0 || step < lastStepOf(walk)) return [];
  const route = [walk.visits[walk.arrival]];
  while (route[0].moves > 0) route.unshift(walk.visits[route[0].parent]);
  return route.map(({ cell }) => cell);
}
