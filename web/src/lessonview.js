// Draws one step of the lesson. At step n, both searches have made every visit of n moves.
import { counted, element } from "./dom.js";
import { FLOOR, SOLID, placeName } from "./scene.js";

/** @import { Lesson, Visit, Walk } from "./jobs.js" */
/** @import { Scene } from "./scene.js" */

/**
 * The step at which a search arrives or runs dry.
 * @param {Walk} walk
 */
export function lastStepOf({ cells, visits }) {
  return cells > 0 ? cells - 1 : (visits.at(-1)?.moves ?? -1) + 1;
}

/**
 * The visits on the search's route, once it has one.
 * @param {Walk} walk
 * @param {number} step
 */
function routeOf(walk, step) {
  if (walk.cells < 0 || step < lastStepOf(walk)) return [];
  const route = [walk.visits[walk.arrival]];
  while (route[0].moves > 0) route.unshift(walk.visits[route[0].parent]);
  return route;
}

/** @param {Scene} scene */
function emptyCells({ strengths, start, goal }) {
  return Array.from(strengths, (strength, cell) => {
    const box = document.createElement("div");
    box.className = strength === FLOOR ? "floor" : strength === SOLID ? "solid" : "wall";
    if (cell === goal) box.dataset.end = "G";
    if (cell === start) box.dataset.end = "S";
    return box;
  });
}

/**
 * Returns the cells drawn.
 * @param {string} id
 * @param {Scene} scene
 * @param {Walk} walk
 * @param {number} step
 * @param {(visit: Visit) => boolean} belongs
 */
function drawLayer(id, scene, walk, step, belongs) {
  const boxes = emptyCells(scene);
  for (const visit of walk.visits.filter(belongs)) {
    if (visit.moves > Math.min(step, lastStepOf(walk))) break;
    const box = boxes[visit.cell];
    box.textContent = String(visit.moves);
    box.classList.add(visit.breaks ? "spent" : "unspent");
    box.classList.toggle("front", visit.moves === step);
  }
  for (const visit of routeOf(walk, step).filter(belongs))
    boxes[visit.cell].classList.add("on-route");
  element(id).style.setProperty("--cols", String(scene.cols));
  element(id).replaceChildren(...boxes);
  return boxes;
}

/** @param {Walk} walk @param {number} step */
function outcomeOf(walk, step) {
  if (step < lastStepOf(walk)) return "searching…";
  return walk.cells < 0 ? "no route" : counted(walk.cells, "cell");
}

/** @param {Scene} scene @param {Lesson} lesson @param {number} step */
function narrate(scene, { layered, shared, loss }, step) {
  const place = loss && placeName(scene, loss.visit.cell);
  if (step === loss?.step)
    return (
      `Here shared-visited loses the route. The right route comes to ${place} with its break ` +
      `in hand, but that cell was marked on move ${loss.visit.moves} by a route that had ` +
      `spent it. The layered search still has the cell free in its first layer.`
    );
  if (step === loss?.visit.moves)
    return `A route that has used its break marks ${place}. Watch that cell: shared-visited will never enter it again.`;
  if (step >= Math.max(lastStepOf(layered), lastStepOf(shared)))
    return loss
      ? `The answer is ${outcomeOf(layered, step)}, but shared-visited says ${outcomeOf(shared, step)}. Mark each cell together with the breaks used.`
      : "On this map shared-visited happens to be right, which is how the mistake survives testing.";
  if (step === 0)
    return "Both searches begin at S with one break in hand. A number is the moves taken to reach a cell.";
  const reached = (/** @type {Walk} */ walk) =>
    step > lastStepOf(walk) ? 0 : walk.visits.filter(({ moves }) => moves === step).length;
  return `On move ${step} the layered search marks ${counted(reached(layered), "new cell")}, and shared-visited marks ${reached(shared)}.`;
}

/** @param {Scene} scene @param {Lesson} lesson @param {number} step */
export function drawLesson(scene, lesson, step) {
  const { layered, shared, loss } = lesson;
  const unspent = drawLayer("layer-unspent", scene, layered, step, ({ breaks }) => breaks === 0);
  drawLayer("layer-spent", scene, layered, step, ({ breaks }) => breaks === 1);
  const merged = drawLayer("layer-shared", scene, shared, step, () => true);
  if (loss && step >= loss.visit.moves)
    merged[loss.visit.cell].classList.add(step >= loss.step ? "lost" : "watched");
  if (loss && step === loss.step) unspent[loss.visit.cell].classList.add("watched");
  element("layered-outcome").textContent = outcomeOf(layered, step);
  element("shared-outcome").textContent = outcomeOf(shared, step);
  element("shared-outcome").classList.toggle("wrong", Boolean(loss) && step >= lastStepOf(shared));
  element("narration").textContent = narrate(scene, lesson, step);
  element("narration").classList.toggle("lost", step === loss?.step);
}
