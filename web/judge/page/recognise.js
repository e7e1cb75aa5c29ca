// Tells a solution's language from its text, by how many lines bear a sign of each.

/** @typedef {keyof typeof SIGNS} Recognised */

const SIGNS = {
  python:
    /^(def |elif |from \S+ import|import [\w., ]+$|class .*:$|(for|while|if|else)\b.*:$)|\b(print|input|range|len)\(/,
  javascript:
    /^(const|let|var|function|import .* from)\b|=>|===|\b(require\(|console\.|process\.)|[;{}]$/,
  cpp: /^#\s*include\s*<\w+>|^#\s*include\s*<bits|^using namespace|^public:|\bvector<|\bstd::/,
  c: /^#\s*include\s*[<"]|^(int|bool|void|long) \w+\(.*\)\s*\{?$/,
  java: /^import java|\bSystem\.(out|in)\b|^(public|private) (static )?(class|void|int|boolean)\b/,
  other: /^(fun|fn|func) \w+\(|^package main|^using System|^use std::|^import Foundation/,
};
/** The first of these with a sign wins, since a later one's signs may be in it too. */
const COMPILED = /** @type {const} */ (["other", "cpp", "java", "c"]);

/** With no sign at all, it is Python. @param {string} source @returns {Recognised} */
export function recognise(source) {
  const code = source.slice(0, 1 << 16).replace(/\/\*[^]*?\*\/|"""[^]*?"""|'''[^]*?'''/g, "");
  const lines = code
    .split("\n")
    .map((line) => line.replace(/(^|\s)(\/\/|#(?!\s*include\s*[<"])).*/, "").trim());
  /** @param {Recognised} language */
  const count = (language) => lines.filter((line) => SIGNS[language].test(line)).length;
  return COMPILED.find(count) ?? (count("javascript") > count("python") ? "javascript" : "python");
}
