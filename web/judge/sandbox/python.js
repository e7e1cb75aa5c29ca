// Runs Python solutions in Pyodide, through the command's own harness.
import { loadPyodide } from "pyodide";
import LOCK from "pyodide/pyodide-lock.json" with { type: "json" };
// @ts-expect-error: the package has no types for this file.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import HARNESS from "../../../src/judge/run/harness/wallbreak_harness.py?text";
import PAGE_HARNESS from "./page_harness.py?text";
import { serve } from "./serve.js";
import { Watch } from "./watch.js";

/** @import { PyodideAPI } from "pyodide" */
/** @import { Job, Outcome } from "../types.js" */

const SIGINT = 2;
/** A look costs time, and a signal at every poll would interrupt its own handler without end. */
const POLLS_BETWEEN_LOOKS = 16;
/** Above every problem's limit. Past it Python raises MemoryError, and the browser lives. */
const MOST_MEMORY = 1280 << 20;
/** The source is written as UTF-8, whatever its own file was in. */
const CODING = /^((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+/;
const INPUT = "/dev/stdin";

/** @type {Watch | undefined} */
let watch;

/** @param {string} base64 */
function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/**
 * Pyodide fetches its two large files, so `fetch` is made to give them.
 * @param {Record<string, string>} assets
 */
function load({ interpreter, library }) {
  self.fetch = async (url) => {
    if (String(url).endsWith(".zip")) return new Response(bytesOf(library));
    const wasm = new Response(bytesOf(interpreter)).body?.pipeThrough(
      new DecompressionStream("gzip"),
    );
    return new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
  };
  return loadPyodide({
    indexURL: "file:///",
    createPyodideModule,
    lockFileContents: JSON.stringify({ info: LOCK.info, packages: {} }),
    jsglobals: {},
    env: { HOME: "/" },
  });
}

/** @param {(text: string) => void} take */
function writerTo(take) {
  const decoder = new TextDecoder();
  return {
    isatty: false,
    /** @param {Uint8Array} bytes */
    write(bytes) {
      take(decoder.decode(bytes, { stream: true }));
      return bytes.length;
    },
  };
}

/** Python polls index 0 for a signal. From disk no memory is shared, so a getter reads the clock. */
const signals = {
  polls: 0,
  get 0() {
    return ++this.polls % POLLS_BETWEEN_LOOKS === 0 && watch?.isOver() ? SIGINT : 0;
  },
  set 0(_) {},
};

/**
 * Leaves open just what a new process would have.
 * @param {any} files Emscripten's
 * @param {string} input
 */
function openStandardFiles(files, input) {
  for (const stream of files.streams) if (stream) files.close(stream);
  files.writeFile(INPUT, input);
  files.open(INPUT, "r");
  files.open("/dev/stdout", "w");
  files.open("/dev/stderr", "w");
}

/** @param {PyodideAPI} python @param {any} harness @param {Job} job @returns {Outcome} */
function run(python, harness, job) {
  const [mode, file, site, wanted] = job.command;
  if (job.source !== undefined) python.FS.writeFile(file, job.source.replace(CODING, "$1utf-8"));
  openStandardFiles(python.FS, job.input);
  const current = (watch = new Watch(job));
  try {
    current.end(harness.start(mode, file, site, wanted));
    watch = undefined;
    harness.clear_up();
    return current.outcome();
  } catch (error) {
    // Recursion that passes through C, as with functools.cache, is on the browser's own stack.
    const overflowed = /call stack|too much recursion/.test(String(error));
    current.complain(overflowed ? "RecursionError: the browser's stack is full\n" : `${error}\n`);
    current.end(1);
    return { ...current.outcome(), fatal: true };
  }
}

serve(async (assets) => {
  const python = await load(assets);
  python.setStdout(writerTo((text) => watch?.print(text)));
  python.setStderr(writerTo((text) => watch?.complain(text)));
  // It becomes an ordinary file, so that its size can be asked, as fast readers do.
  python.FS.unlink(INPUT);
  python.FS.writeFile("/lib/wallbreak_harness.py", HARNESS);
  python.FS.writeFile("/lib/page_harness.py", PAGE_HARNESS);
  python.runPython("import sys; sys.path.append('/lib')");
  const harness = python.pyimport("page_harness");
  python.setInterruptBuffer(/** @type {any} */ (signals));
  /** @type {any} */ (python)._module._malloc_set_footprint_limit(MOST_MEMORY);
  return (job) => run(python, harness, job);
});
