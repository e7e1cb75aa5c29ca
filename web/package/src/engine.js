// The WebAssembly, which glue/binding.h describes. Every map and flow lives in one instance.
import wasm from "wallbreak.wasm?bytes";

/** @typedef {Uint8Array | Uint8ClampedArray | Int32Array | Float64Array} Numbers */
/** @typedef {number | boolean | Numbers | undefined} Argument */
/** @typedef {(work: number) => boolean | void} Progress */

/** A failure that the library reports. A wrong argument is a TypeError or a RangeError instead. */
export class WallbreakError extends Error {
  name = "WallbreakError";
  /** For a file that was refused, the options that may settle it, such as "legend-symbol". */
  advice = /** @type {string[]} */ ([]);
  /** The symbol that "legend-symbol" is about, if it is printable. */
  symbol = "";

  /** @param {string} status @param {string} reason */
  constructor(status, reason, line = 0, column = 0) {
    const place = line ? `line ${line}${column ? `, column ${column}` : ""}: ` : "";
    super(place + reason);
    /** Such as "bad input", "work limit reached" or "memory limit reached". */
    this.status = status;
    /** The message without the place. */
    this.reason = reason;
    /** The place in a text, from 1, or 0. */
    this.line = line;
    this.column = column;
  }
}

const ERROR_ARGUMENT = -1;
const MOST_NUMBERS = 16;
const outOfMemory = () => new WallbreakError("out of memory", "out of memory");

/** @type {WebAssembly.Module | undefined} */
let compiled;

export class Engine {
  /** @type {Record<string, any>} */
  #exports;
  /** @type {Progress | undefined} */
  #progress;
  /** @type {{ thrown: unknown } | undefined} */
  #interruption;
  #inProgress = false;

  constructor() {
    // The C reaches the system only to complain and exit when memory runs out.
    const refuse = () => {
      throw outOfMemory();
    };
    compiled ??= new WebAssembly.Module(wasm);
    this.#exports = new WebAssembly.Instance(compiled, {
      wasi_snapshot_preview1: new Proxy({}, { get: () => refuse }),
      host: { progress: (/** @type {number} */ work) => this.#report(work) },
    }).exports;
    this.call("_initialize");
  }

  /**
   * An array is passed as the address of a copy, and undefined as NULL.
   * @param {string} name
   * @param {Argument[]} args
   * @returns {number}
   */
  call(name, ...args) {
    return this.lend(args, (numbers) => this.#exports[name](...numbers));
  }

  /**
   * Calls a function that returns a status, and throws if that is an error.
   * @param {string} name
   * @param {Argument[]} args
   */
  attempt(name, ...args) {
    const status = this.call(name, ...args);
    if (status < 0) throw this.failure(status);
    return status;
  }

  /**
   * Copies the arrays among `args` in, for as long as `use` runs.
   * @template Result
   * @param {Argument[]} args
   * @param {(numbers: number[]) => Result} use
   */
  lend(args, use) {
    if (this.#inProgress) throw new Error("a progress callback cannot use wallbreak");
    /** @type {number[]} */
    const blocks = [];
    try {
      return use(
        args.map((arg) => (typeof arg === "object" ? this.#copyIn(arg, blocks) : +(arg ?? 0))),
      );
    } finally {
      for (const block of blocks) this.#exports.js_free(block);
    }
  }

  /**
   * Gives `progress` the reports of the searches in `run`.
   * @template Result
   * @param {Progress | undefined} progress
   * @param {() => Result} run
   */
  watch(progress, run) {
    this.#progress = progress;
    try {
      return run();
    } catch (error) {
      throw this.#interruption ? this.#interruption.thrown : error;
    } finally {
      this.#progress = this.#interruption = undefined;
    }
  }

  /** @param {number} status */
  failure(status) {
    this.call("js_explain", status);
    const [name, message, line, column] = this.answer();
    if (status === ERROR_ARGUMENT) return new RangeError(this.textAt(message));
    return new WallbreakError(this.textAt(name), this.textAt(message), line, column);
  }

  /** @returns {Float64Array} what the last call answered, which the next overwrites */
  answer() {
    return new Float64Array(this.#buffer(), this.#exports.js_numbers() >>> 0, MOST_NUMBERS);
  }

  /**
   * Fills `array` from an address.
   * @template {Numbers} Filled
   * @param {Filled} array
   * @param {number} address
   */
  read(array, address) {
    bytesOf(array).set(new Uint8Array(this.#buffer(), address >>> 0, array.byteLength));
    return array;
  }

  /** @param {number} address */
  textAt(address) {
    const rest = new Uint8Array(this.#buffer(), address >>> 0);
    return new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
  }

  /** @returns {ArrayBuffer} which is replaced whenever the memory grows */
  #buffer() {
    return this.#exports.memory.buffer;
  }

  /** @param {Numbers} array @param {number[]} blocks */
  #copyIn(array, blocks) {
    const address = array.byteLength < 2 ** 31 && this.#exports.js_allocate(array.byteLength) >>> 0;
    if (!address) throw outOfMemory();
    blocks.push(address);
    new Uint8Array(this.#buffer()).set(bytesOf(array), address);
    return address;
  }

  /**
   * An exception must not pass through the C, which has to tidy up. So it cancels the search, and
   * `watch` throws it afterwards.
   * @param {number} work
   */
  #report(work) {
    this.#inProgress = true;
    try {
      return this.#progress?.(work) !== false;
    } catch (thrown) {
      this.#interruption = { thrown };
      return false;
    } finally {
      this.#inProgress = false;
    }
  }
}

/** @param {Numbers} array */
function bytesOf({ buffer, byteOffset, byteLength }) {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

/** @type {Engine | undefined} */
let shared;

/** Made on first use, so that importing the package costs little. */
export const engine = () => (shared ??= new Engine());
