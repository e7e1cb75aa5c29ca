// Keeps the route and its numbers up to date.
import { showRoute } from "./board.js";
import { counted, element, formatNumber, messageOf } from "./dom.js";
import { Lane } from "./lane.js";
import { SOLID } from "./scene.js";
import { store } from "./store.js";

/** @import { Route, Scene } from "./scene.js" */

const lane = new Lane();

/** @param {Scene} scene */
function whyNoRoute({ strengths, start, goal, budget }) {
  if (strengths[start] === SOLID) return "No route: the start is solid";
  if (strengths[goal] === SOLID) return "No route: the goal is solid";
  return budget === Infinity
    ? "No route with any budget"
    : `No route with ${counted(budget, "break")}`;
}

/** @param {Route | null} route @param {string} verdict */
function show(route, verdict) {
  const numbers = {
    cells: route?.cells.length,
    moves: route ? route.cells.length - 1 : undefined,
    cost: route?.cost,
    breaks: route?.breaks,
  };
  for (const [name, number] of Object.entries(numbers))
    element(`answer-${name}`).textContent = number === undefined ? "–" : formatNumber(number);
  element("verdict").textContent = verdict;
  element("answer").classList.toggle("failed", !route);
  element("answer").ariaBusy = "false";
  showRoute(route);
}

async function solve() {
  element("answer").ariaBusy = "true";
  try {
    const route = await lane.ask("route", store.scene);
    show(route, route ? "Best route" : whyNoRoute(store.scene));
  } catch (error) {
    show(null, `The search stopped: ${messageOf(error)}`);
  }
}

export function startAnswer() {
  store.watch(solve);
}
