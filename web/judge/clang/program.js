// The worker that runs compiled solutions. It is thrown away if one hangs.
import { Supervisor } from "../sandbox/supervisor.js";
import { Pipe, Process, Violation, standardFiles } from "./system.js";

/** @import { Job, Outcome } from "../types.js" */

/** As runner_signal_name, in glue/runner.c, numbers them. */
const [BAD_ACCESS, BAD_ARITHMETIC, ABORTED] = [0, 1, 2];
/** Thrown through a solution that has passed a limit. */
const OVER = Symbol("over");

/** @type {Map<string, WebAssembly.Module>} by their paths */
const programs = new Map();

Object.assign(Error, { stackTraceLimit: 50 });

/** @param {Error} error @param {Process} process @param {Supervisor} supervisor */
function crash(error, process, supervisor) {
  if (/call stack|too much recursion/.test(error.message) || process.hasOverflowedStack())
    supervisor.complain("The browser's call stack size is exceeded.\n");
  if (error instanceof Violation) supervisor.complain(`runtime error: ${error.message}\n`);
  const isArithmetic = /by zero|divide|integer overflow/.test(error.message);
  const isAbort = error.message.includes("unreachable");
  supervisor.end(isArithmetic ? BAD_ARITHMETIC : isAbort ? ABORTED : BAD_ACCESS, "signal");
}

/** @param {WebAssembly.Module} module @param {Job} job @returns {Outcome & { trace: string }} */
function run(module, job) {
  const output = new Pipe((text) => {
    supervisor.print(text);
    if (supervisor.isOver()) throw OVER;
  });
  const errors = new Pipe((text) => supervisor.complain(text));
  const process = new Process(module, standardFiles(job.input, output, errors));
  const supervisor = new Supervisor(job);
  let trace = "";
  postMessage(null);
  try {
    supervisor.end(process.run());
  } catch (error) {
    if (error instanceof Error) {
      crash(error, process, supervisor);
      trace = error.stack ?? "";
    }
  }
  return { ...supervisor.outcome(), reservedBytes: process.reservedBytes(), trace };
}

self.onmessage = ({ data: { path, bytes, job } }) => {
  if (bytes) programs.set(path, new WebAssembly.Module(bytes));
  postMessage(run(/** @type {WebAssembly.Module} */ (programs.get(path)), job));
};
