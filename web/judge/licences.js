// Prints the licences of all that the judge's page contains.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const MODULES = `${ROOT}web/node_modules`;
const IMPORT = /^(?:import|\}) (?!type)[^"\n]*from "((?:@[\w-]+\/)?[\w-]+)["/]/gm;
const PYTHON_LICENCE = "import sysconfig; print(sysconfig.get_path('stdlib'), end='/LICENSE.txt')";

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");
/** @param {string} name */
const manifestOf = (name) => JSON.parse(read(`${MODULES}/${name}/package.json`));

/** The packages that the page's scripts import, and all that those need. */
function bundledPackages() {
  const scripts = readdirSync(`${ROOT}web/judge`, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".js"))
    .map((path) => read(`${ROOT}web/judge/${path}`));
  const names = new Set(Array.from(scripts.join("\n").matchAll(IMPORT), ([, name]) => name));
  // Its dependencies are for Node, and its package has no licence file.
  names.delete("pyodide");
  for (const name of names)
    for (const needed of Object.keys(manifestOf(name).dependencies ?? {})) names.add(needed);
  return [...names].sort();
}

/** @param {string} name */
function licenceOf(name) {
  const file = readdirSync(`${MODULES}/${name}`).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} has no licence file`);
  return [`${name} ${manifestOf(name).version}`, read(`${MODULES}/${name}/${file}`)];
}

const sections = [
  ["wallbreak", read(`${ROOT}LICENSE`)],
  [
    `Pyodide ${manifestOf("pyodide").version}`,
    "It is here unchanged. Its source, with that of Emscripten's runtime (MIT) and of the other\n" +
      `libraries that it links, is to be had from ${manifestOf("pyodide").homepage}\n\n` +
      read("/usr/share/common-licenses/MPL-2.0"),
  ],
  [
    "Python",
    read(execFileSync(`${ROOT}scripts/python`, ["-c", PYTHON_LICENCE], { encoding: "utf8" })),
  ],
  ["wasi-libc", read("/usr/share/doc/wasi-libc/copyright")],
  ...bundledPackages().map(licenceOf),
];
for (const [title, text] of sections) console.log(`==== ${title} ====\n\n${text.trim()}\n`);
