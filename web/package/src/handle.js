// An object in the WebAssembly's memory.
import { engine } from "./engine.js";

/** Frees what was dropped without being freed. */
const dropped = new FinalizationRegistry((/** @type {[string, number]} */ [destructor, address]) =>
  engine().call(destructor, address),
);

export class Handle {
  #kind;
  #address;

  /** @param {"map" | "search" | "flow"} kind @param {number} address */
  constructor(kind, address) {
    this.#kind = kind;
    this.#address = address;
    dropped.register(this, [`js_${kind}_free`, address], this);
  }

  /** @param {"map" | "search" | "flow"} kind @param {number[]} args */
  static create(kind, ...args) {
    engine().attempt(`js_${kind}_create`, ...args);
    return new Handle(kind, engine().answer()[0]);
  }

  get address() {
    if (!this.#address) throw new Error(`this ${this.#kind} has been freed`);
    return this.#address;
  }

  free() {
    engine().call(`js_${this.#kind}_free`, this.#address);
    dropped.unregister(this);
    this.#address = 0;
  }
}
