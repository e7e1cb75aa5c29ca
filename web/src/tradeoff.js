// Keeps the trade-off up to date, in a worker of its own so that the route never waits for it.
import { drawChart, markBudget } from "./chart.js";
import { counted, element, messageOf } from "./dom.js";
import { Lane } from "./lane.js";
import { extendSlider } from "./rules.js";
import { store } from "./store.js";

/** @import { Point } from "./scene.js" */

/** A larger map is charted in stages, and only once the edits pause. */
const SMALL_MAP_CELLS = 10_000;
const STAGES = [2, 10, 50, 250, Infinity];
const PAUSE_MS = 300;

const lane = new Lane();
let timer = 0;

/** @param {string} text @param {boolean} busy */
function report(text, busy) {
  element("chart-note").textContent = text;
  element("tradeoff").ariaBusy = String(busy);
}

/** @param {Point[]} points @param {number} budget up to which they are complete */
function show(points, budget) {
  const mostUseful = points.at(-1)?.breaks ?? 0;
  drawChart(points, budget);
  markBudget(store.scene.budget);
  extendSlider(mostUseful);
  if (budget < Infinity)
    report(`Charted up to ${counted(budget, "break")}. Looking further…`, true);
  else if (!points.length) report("No budget gives a route.", false);
  else if (!mostUseful) report("Breaking walls saves nothing here.", false);
  else
    report(
      `Pick a point to see its route. Nothing is gained past ${counted(mostUseful, "break")}.`,
      false,
    );
}

/** @param {number[]} budgets */
async function chartInStages(budgets) {
  let charted = "This map is too much work to chart.";
  try {
    for (const budget of budgets) {
      const points = await lane.ask("tradeoff", { ...store.scene, budget });
      if (!points) return report(charted, false);
      show(points, budget);
      charted = `Charted up to ${counted(budget, "break")}. More is too much work here.`;
    }
  } catch (error) {
    report(`The chart stopped: ${messageOf(error)}`, false);
  }
}

function restart() {
  clearTimeout(timer);
  lane.cancel();
  if (store.scene.costs.length <= SMALL_MAP_CELLS) {
    element("tradeoff").ariaBusy = "true";
    chartInStages([Infinity]);
  } else {
    drawChart([], 0);
    report("Working…", true);
    timer = setTimeout(() => chartInStages(STAGES), PAUSE_MS);
  }
}

export function startTradeoff() {
  store.watch((change) => (change === "budget" ? markBudget(store.scene.budget) : restart()));
}
