// Loaded first on Windows. Solutions for Baekjoon read /dev/stdin, and many read a file of their
// own instead unless the platform is Linux.
"use strict";
const fs = /** @type {Record<string, any>} */ (require("node:fs"));

/**
 * Baekjoon runs a solution in the root folder, so a relative path serves there too.
 * @param {unknown} path
 */
const isInput = (path) => /^(\.?\/)?dev\/stdin$/.test(String(path));

const { readFileSync, readFile, openSync, createReadStream } = fs;
/** @type {Record<string, (path: unknown, ...rest: unknown[]) => unknown>} */
const replacements = {
  readFileSync: (path, ...rest) => readFileSync(isInput(path) ? 0 : path, ...rest),
  readFile: (path, ...rest) => readFile(isInput(path) ? 0 : path, ...rest),
  openSync: (path, ...rest) => (isInput(path) ? 0 : openSync(path, ...rest)),
  createReadStream: (path, ...rest) =>
    isInput(path) ? process.stdin : createReadStream(path, ...rest),
};
Object.assign(fs, replacements);
require("node:module").syncBuiltinESMExports();

// Node makes these when they are first used, in the way of the platform that it then sees.
void [process.stdout, process.stderr];
Object.defineProperty(process, "platform", { value: "linux" });
