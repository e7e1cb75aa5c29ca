// What a worker can be asked to do.
import { withAdvice } from "./advice.js";
import { parseFlags } from "./flags.js";
import { encodeLink } from "./link.js";
import { flagsInText, writeMapText } from "./maptext.js";
import { MAX_BUDGET, MAX_SIDE, cellAt, holds } from "./scene.js";
import { Instance } from "./wasm.js";

/** @import { Point, Position, Route, Scene } from "./scene.js" */
/** @import { Lesson, Question } from "./lessonwalks.js" */

/** Some seconds' worth, after which a trade-off is given up. */
const MAX_TRADEOFF_WORK = 100_000_000;

/** @param {Scene} scene */
function pose({ rows, cols, strengths, costs, start, goal, budget, diagonal }) {
  const instance = new Instance();
  const breaks = budget === Infinity ? -1 : budget;
  instance.call("page_pose", rows, cols, strengths, costs, start, goal, breaks, diagonal);
  return instance;
}

/** @param {Omit<Scene, "diagonal">} reply whose planes are still plain arrays @returns {Scene} */
function sceneOfReply({ rows, cols, strengths, costs, start, goal, budget }) {
  return {
    rows,
    cols,
    strengths: new Uint8Array(strengths),
    costs: new Uint8Array(costs),
    start,
    goal,
    budget: budget < 0 ? 1 : budget > MAX_BUDGET ? Infinity : budget,
    diagonal: 0,
  };
}

/** @param {Scene} scene @param {Position} end */
function cellOfEnd(scene, end) {
  if (holds(scene, end)) return cellAt(scene, end);
  throw new Error(`${end.row},${end.col} is off the map, which is ${scene.rows} by ${scene.cols}`);
}

/** @param {string[]} texts @returns {Uint8Array} one after another, each ending in NUL */
function cStrings(texts) {
  return new TextEncoder().encode(texts.map((text) => `${text}\0`).join(""));
}

/** @param {{ bytes: Uint8Array, flags: string }} input @returns {{ scene: Scene, note: string }} */
function read(input) {
  const carried = flagsInText(input.bytes);
  const flags = parseFlags(`${carried} ${input.flags}`);
  const reply = new Instance().ask(
    "page_read",
    input.bytes,
    input.bytes.length,
    cStrings(flags.legend),
    flags.legend.length,
    cStrings([flags.format]),
    flags.header,
    flags.digits,
    Number(flags.invert),
    MAX_SIDE,
  );
  const scene = sceneOfReply(reply);
  if (flags.from) scene.start = cellOfEnd(scene, flags.from);
  if (flags.to) scene.goal = cellOfEnd(scene, flags.to);
  scene.budget = flags.budget ?? scene.budget;
  scene.diagonal = flags.diagonal;
  // The reader would report the line of flags as a skipped title.
  return { scene, note: carried ? "" : withAdvice(reply.note, reply) };
}

/**
 * Typed arrays reach the page far faster than plain ones, on a route of a million cells.
 * @param {Scene} scene
 * @returns {Route | null}
 */
function route(scene) {
  const reply = pose(scene).ask("page_route");
  if (!reply) return null;
  const cells = new Uint32Array(reply.cells);
  const corners = cells.filter((cell, i) => cell - cells[i - 1] !== cells[i + 1] - cell);
  return { ...reply, cells, corners };
}

export const jobs = {
  read,
  route,
  text: writeMapText,
  link: encodeLink,

  /** @param {Scene} scene @returns {Point[] | null} null if it is too much work */
  tradeoff: (scene) => pose(scene).ask("page_tradeoff", MAX_TRADEOFF_WORK),

  /** @param {Question} question @returns {Lesson} */
  lesson: ({ rows, cols, strengths, start, goal, budget, order }) =>
    new Instance().ask("page_lesson", rows, cols, strengths, start, goal, budget, order),

  /** @returns {{ name: string, summary: string }[]} */
  families: () => new Instance().ask("page_families"),

  /** @param {{ family: number, rows: number, cols: number, budget: number, seed: number }} order */
  generate: ({ family, rows, cols, budget, seed }) =>
    sceneOfReply(new Instance().ask("page_generate", family, rows, cols, budget, seed)),
};
