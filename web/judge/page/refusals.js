// Why a solution gets no verdict here, and where it can get one.
import { make } from "../../shared/dom.js";
import { t } from "../../shared/translate.js";
import { functionOf } from "./problems.js";

/** @import { Doubt, Problem } from "../types.js" */
/** @import { Recognised } from "./recognise.js" */

const COMMAND_FILES = {
  python: "solution.py",
  javascript: "solution.js",
  c: "solution.c",
  cpp: "solution.cpp",
  java: "Main.java",
  other: "-- COMMAND",
};

/** @param {string} lacks @param {Problem} problem */
export function reasonForLack(lacks, problem) {
  if (lacks === "Python 2")
    return t("This is Python 2. Write it in Python 3, with print(...), input() and range().");
  if (lacks === "the function")
    return t(
      "This problem's judge calls the function {name}, and the code has none that it can call. Add it, or choose another problem.",
      { name: functionOf(problem) || "main" },
    );
  return t(
    "The code needs {name}, which this page does not have. Do without it, or use the wallbreak command.",
    { name: lacks },
  );
}

/** @type {Record<Doubt, () => string>} */
export const DOUBTS = {
  stack: () =>
    t(
      "It overflows the browser's stack, which is far smaller than a judge's. It may be right there.",
    ),
  null: () => t("It fails here after using a null pointer, which would crash it on a judge."),
  long: () =>
    t(
      "It fails here, but long and size_t have 32 bits in a browser, and 64 on a judge. Write long long or int in their place, and check again.",
    ),
  exceptions: () =>
    t(
      "It crashes here, but an exception cannot be caught in a browser. It may be right on a judge.",
    ),
  compiler: () =>
    t("This page's compiler, Clang, refuses it. A judge's is GCC, which may accept it."),
  speed: () =>
    t(
      "Its answers are right and its time grows only as the map does, but it is over the limit in this browser. It may pass on a judge.",
    ),
  memory: () =>
    t(
      "Its answers are right, but it reserves more memory than the limit. A judge counts only what is used, which this page cannot measure.",
    ),
};

/** What to type, and how to come by the command. @param {Problem} problem @param {Recognised} language */
export const useOfCommand = (problem, language) => [
  make("p", t("The wallbreak command can judge it:")),
  make("pre", `wallbreak check --problem ${problem.name} ${COMMAND_FILES[language]}`),
  make(
    "p.quiet",
    t(
      "Each release has the command for Windows and Linux. Elsewhere, run make and make install in wallbreak's source. It uses the compiler or interpreter on your computer, such as a JDK for Java.",
    ),
  ),
];
