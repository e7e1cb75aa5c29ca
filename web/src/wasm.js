// Calls into the C library. web/glue/glue.h describes the functions.
import wasm from "wallbreak.wasm?bytes";
import { withAdvice } from "./advice.js";

/** @typedef {number | Uint8Array} Argument */

const library = new WebAssembly.Module(wasm);

// The C code reaches the system only to complain and exit when memory runs out.
function outOfMemory() {
  throw new Error("out of memory");
}
const system = new Proxy({}, { get: () => outOfMemory });

/** One question's instance. Dropping it is the only way to give WebAssembly memory back. */
export class Instance {
  #exports = new WebAssembly.Instance(library, { wasi_snapshot_preview1: system }).exports;

  constructor() {
    this.call("_initialize");
  }

  /**
   * Arrays are passed as pointers to copies.
   * @param {string} name
   * @param {Argument[]} args
   * @returns {number}
   */
  call(name, ...args) {
    const numbers = args.map((arg) => (typeof arg === "number" ? arg : this.#copyIn(arg)));
    return /** @type {Function} */ (this.#exports[name])(...numbers);
  }

  /**
   * Returns a function's parsed reply, or throws its error.
   * @param {string} name
   * @param {Argument[]} args
   */
  ask(name, ...args) {
    const address = this.call(name, ...args);
    const rest = this.#memory().subarray(address >>> 0);
    const reply = JSON.parse(new TextDecoder().decode(rest.subarray(0, rest.indexOf(0))));
    if (reply?.error === undefined) return reply;
    const place = reply.line
      ? `line ${reply.line}${reply.column ? `, column ${reply.column}` : ""}: `
      : "";
    throw new Error(place + withAdvice(reply.error, reply));
  }

  #memory() {
    return new Uint8Array(/** @type {WebAssembly.Memory} */ (this.#exports.memory).buffer);
  }

  /** @param {Uint8Array} bytes */
  #copyIn(bytes) {
    const address = this.call("page_allocate", bytes.length);
    this.#memory().set(bytes, address >>> 0);
    return address;
  }
}
