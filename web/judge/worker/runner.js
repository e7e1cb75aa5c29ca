// Gives the judge's jobs to the sandbox, and has that replaced when it dies or cannot be stopped.

/** @import { Job, Outcome } from "../types.js" */
/** @typedef {{ connect(): Promise<MessagePort>, discard(): void }} Sandboxes */

/** The sandbox stops a solution itself. This is for one stuck in a single built-in call. */
const LEAST_GRACE_SECONDS = 2;
const LACKS = /wallbreak lacks: (.*)/;

export class Runner {
  /** What a harness last said that the solution cannot run without. */
  lacks = "the function";
  #source;
  #sandboxes;
  /** @type {MessagePort | null} */
  #port = null;
  /** @type {Job | null} a new sandbox needs it again, since it brings the source */
  #inspection = null;

  /** @param {string} source @param {Sandboxes} sandboxes */
  constructor(source, sandboxes) {
    this.#source = source;
    this.#sandboxes = sandboxes;
  }

  /** @param {Job} job */
  async run(job) {
    if (job.command[0] === "inspect") job.source = this.#source;
    const port = (this.#port ??= await this.#open());
    if (job.source !== undefined) this.#inspection = job;
    const outcome = await ask(port, job);
    if (outcome.fatal && job === this.#inspection) throw new Error("the interpreter is lost");
    if (outcome.fatal) {
      this.#port = null;
      this.#sandboxes.discard();
    }
    this.lacks = LACKS.exec(outcome.errors)?.[1] ?? this.lacks;
    return outcome;
  }

  async #open() {
    const port = await this.#sandboxes.connect();
    if (this.#inspection) await ask(port, this.#inspection);
    return port;
  }
}

/** @param {MessagePort} port @param {Job} job @returns {Promise<Outcome>} */
function ask(port, job) {
  const seconds = job.seconds + Math.max(LEAST_GRACE_SECONDS, job.seconds / 2);
  const silence = { output: "", outputTotal: 0, errors: "", status: 0, fatal: true };
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve({ ending: "time", seconds, ...silence }), seconds * 1e3);
    port.onmessage = ({ data }) => {
      clearTimeout(timer);
      resolve(data);
    };
    port.postMessage(job);
  });
}
