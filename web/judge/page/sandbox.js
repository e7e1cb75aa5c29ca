// Where a solution runs: a worker inside a sandboxed frame. The frame keeps it from the page's
// storage, and in Chromium is a process of its own, so running out of memory does not end the tab.
import INTERPRETER from "python.wasm.gz?base64";
import LIBRARY from "python_stdlib.zip?base64";
import JAVASCRIPT from "../sandbox/javascript.js?worker";
import PYTHON from "../sandbox/python.js?worker";

/** @import { Language } from "../types.js" */

const RUNTIMES = {
  python: { code: PYTHON, assets: { interpreter: INTERPRETER, library: LIBRARY } },
  javascript: { code: JAVASCRIPT, assets: {} },
};

// Pyodide needs a module worker. From disk, only one with a data: address starts, and an address
// has no room for the code, so that is sent to it.
const WORKER = "data:text/javascript,onmessage=({data})=>(0,eval)(data)";
const FRAME = `<script>onmessage = ({ data, ports }) => {
  self.worker = new Worker("${WORKER}", { type: "module" });
  worker.onerror = ({ message }) => ports[1].postMessage(message || "no worker can start");
  worker.postMessage(data.code);
  worker.postMessage(data.assets, [ports[0]]);
}</script>`;

export class Sandbox {
  #frame = document.createElement("iframe");
  #channel = new MessageChannel();

  /** @param {Language} language */
  constructor(language) {
    const { port1, port2 } = this.#channel;
    const failures = new MessageChannel();
    this.language = language;
    /** @type {Promise<void>} */
    this.ready = new Promise((resolve, reject) => {
      port1.onmessage = ({ data }) => (data ? reject(new Error(data)) : resolve());
      failures.port1.onmessage = port1.onmessage;
    });
    const frame = this.#frame;
    frame.sandbox.add("allow-scripts");
    frame.className = "sandbox";
    frame.inert = true;
    frame.srcdoc = FRAME;
    frame.onload = () =>
      frame.contentWindow?.postMessage(RUNTIMES[language], "*", [port2, failures.port2]);
    document.body.append(frame);
  }

  /** A port that takes jobs. */
  async connect() {
    await this.ready;
    const { port1, port2 } = new MessageChannel();
    this.#channel.port1.postMessage(null, [port2]);
    return port1;
  }

  end() {
    this.#frame.remove();
  }
}
