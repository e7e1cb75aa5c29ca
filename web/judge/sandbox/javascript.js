// Runs JavaScript solutions as Node would, each time with new globals and an event loop of its own.
import { format } from "node-inspect-extracted";
import { compile } from "./compile.js";
import { GLOBALS, LIBRARIES, nodeOf } from "./node.js";
import { serve } from "./serve.js";
import { takeSnapshot } from "./snapshot.js";
import { Supervisor } from "./supervisor.js";

/** @import { Job } from "../types.js" */
/** @typedef {{ file: string, wanted: string, argv: string[], preloaded: string[] }} Order */
/** @typedef {{ task: () => void, due: number, period?: number }} Timer */

const MOST_STEPS_BETWEEN_LOOKS = 1024;
const SLOW_LOOK_MS = 5;
const MOST_FRAMES = 10;
const LEETCODE_ONLY = /^(_|(Min|Max)?PriorityQueue|Queue|Deque|(Min|Max)?Heap) is not defined/;
/** Thrown through a solution that has ended. */
const OVER = Symbol("over");

/** @type {Job["files"]} */
const files = {};
/** @type {Map<string, ReturnType<typeof compile>>} */
const compilations = new Map();
const turns = new MessageChannel();

/** @param {string} file @param {string} wanted */
function compiled(file, wanted) {
  const key = `${file} ${wanted}`;
  const compilation = compilations.get(key) ?? compile(files[file], file, wanted, GLOBALS);
  compilations.set(key, compilation);
  return compilation;
}

/**
 * What a command of Node's comes to. This file takes the place of harness.cjs, which needs Node's
 * contexts, in all but its calibration.
 * @param {string[]} command
 * @returns {Order}
 */
function orderOf(command) {
  const preloaded = command.filter((_, i) => command[i - 1] === "--require");
  const rest = command.slice(1).filter((word) => !/^--/.test(word) && !preloaded.includes(word));
  const [script, mode, file, wanted] = rest;
  return script.endsWith("/harness.cjs") && mode !== "calibration"
    ? { file, wanted, argv: ["node", file], preloaded }
    : { file: script, wanted: "", argv: ["node", ...rest], preloaded };
}

/** Resolves after all the promises that can. */
function nextTurn() {
  turns.port2.postMessage(null);
  return new Promise((resolve) => (turns.port1.onmessage = resolve));
}

/**
 * An error and the solution's part of its trace, in Node's words.
 * @param {any} error
 * @param {string} file
 */
function describe(error, file) {
  const words = String(error instanceof Error ? error : format(error)).replace(
    "InternalError: too much recursion",
    "RangeError: Maximum call stack size exceeded",
  );
  const frames = [...String(error?.stack).matchAll(RegExp(`${file}:(\\d+):`, "g"))];
  const places = frames.slice(0, MOST_FRAMES).map(([, line]) => `    at ${file}:${line}\n`);
  return `${words}\n${places.join("")}`;
}

/** One run. */
class Visit {
  /** @type {Set<Timer>} No time is spent waiting for them: they only keep their order. */
  #timers = new Set();
  #now = 0;
  #lastLook = { at: 0, steps: 1 };
  #job;
  #order;
  #supervisor;
  #node;

  /** @param {Job} job @param {Order} order */
  constructor(job, order) {
    this.#job = job;
    this.#order = order;
    this.#supervisor = new Supervisor(job);
    const { wanted, argv } = order;
    this.#node = nodeOf({
      input: job.input,
      argv,
      print: (text) => wanted || this.#supervisor.print(text),
      complain: (text) => this.#supervisor.complain(text),
      exit: (status) => this.#exit(status),
      schedule: (task, delay = 0, repeats = false) => {
        const timer = { task, due: this.#now + delay, period: repeats ? delay || 1 : undefined };
        this.#timers.add(timer);
        return timer;
      },
      cancel: (timer) => this.#timers.delete(/** @type {Timer} */ (timer)),
    });
  }

  async run() {
    const { process } = this.#node.globals;
    self.onunhandledrejection = (event) => {
      event.preventDefault();
      this.#crash(event.reason);
    };
    this.#start().catch((error) => this.#crash(error));
    do await nextTurn();
    while (this.#runTimer());
    // A rejection that nothing handles is reported a turn later.
    await nextTurn();
    this.#guard(() => process.emit("exit"));
    this.#supervisor.end(process.exitCode);
    return this.#supervisor.outcome();
  }

  async #start() {
    const { globals, modules } = this.#node;
    const { file, wanted, preloaded } = this.#order;
    const module = { exports: {}, filename: file };
    /** @param {string} name */
    const require = (name) => modules[name.replace(/^node:/, "")] ?? lack(name);
    require.main = wanted ? undefined : module;
    modules.module = { createRequire: () => require };
    if (file.endsWith("/harness.cjs")) modules.vm = {};
    const look = () => this.#look();
    for (const script of preloaded) compiled(script, "")(globals, look)({}, require);
    const wrapper = compiled(file, wanted)(globals, look);
    const call = await wrapper.call(module.exports, module.exports, require, module, file, "/");
    if (!wanted) return;
    if (!call) lack("the function");
    const tests = this.#job.input.trim().split(/\n(?=\[)/);
    const values = tests.map((test) => call(...JSON.parse(`[${test.replace("\n", ",")}]`)));
    this.#supervisor.print(`${values.pop()}\n`);
  }

  /** Returns the steps until the next look. They are fewer when a step is slow. */
  #look() {
    if (this.#supervisor.isOver()) this.#exit();
    const [{ at, steps }, now] = [this.#lastLook, performance.now()];
    const next = now - at > SLOW_LOOK_MS ? 1 : Math.min(2 * steps, MOST_STEPS_BETWEEN_LOOKS);
    this.#lastLook = { at: now, steps: next };
    return next;
  }

  /** Returns false if none is left. */
  #runTimer() {
    if (!this.#timers.size || this.#supervisor.isOver()) return false;
    const timer = [...this.#timers].reduce((a, b) => (b.due < a.due ? b : a));
    this.#now = timer.due;
    if (timer.period) timer.due += timer.period;
    else this.#timers.delete(timer);
    this.#guard(timer.task);
    return true;
  }

  /** @param {() => void} task */
  #guard(task) {
    try {
      task();
    } catch (error) {
      this.#crash(error);
    }
  }

  /** @param {any} error */
  #crash(error) {
    if (error === OVER) return;
    const { file, wanted } = this.#order;
    const { process } = this.#node.globals;
    if (!this.#supervisor.isOver() && process.emit("uncaughtException", error)) return;
    const lacked = wanted && LEETCODE_ONLY.exec(error?.message)?.[1];
    this.#supervisor.complain(lacked ? `wallbreak lacks: ${lacked}\n` : describe(error, file));
    this.#supervisor.end(1);
  }

  /** @returns {never} */
  #exit(status = 0) {
    this.#supervisor.end(Number(status) || 0);
    throw OVER;
  }
}

/** @param {string} what @returns {never} */
function lack(what) {
  throw `wallbreak lacks: ${what}`;
}

/** @param {Job} job @param {Order} order */
function inspect(job, { file, wanted }) {
  const supervisor = new Supervisor(job);
  try {
    compiled(file, wanted);
  } catch (/** @type {any} */ error) {
    const place = error.loc ? `${file}:${error.loc.line}\n` : "";
    supervisor.complain(`${place}${String(error).replace(/ \(\d+:\d+\)$/, "")}\n`);
    supervisor.end(1);
  }
  return supervisor.outcome();
}

serve(async () => {
  const restore = takeSnapshot(LIBRARIES);
  return async (job) => {
    Object.assign(files, job.files);
    if (Object.keys(job.files).length) compilations.clear();
    const order = orderOf(job.command);
    const inspection = inspect(job, order);
    if (inspection.status || job.command.includes("inspect")) return inspection;
    const outcome = await new Visit(job, order).run();
    restore();
    return outcome;
  };
});
