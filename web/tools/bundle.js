// Joins a page, its styles, scripts, workers and WebAssembly into one file that works from disk.
//
//     node web/tools/bundle.js ENTRY.html OUT.html [NAME=FILE]...
//
// The entry's <link rel="stylesheet" href="./x.css" /> and <script type="module" src="./x.js">
// are inlined, with all that they import. A script may also import:
//
//     "./x.css"                 styles, which join the page's
//     "./x.js?worker"           the text of that script, bundled for a worker
//     "./x.html?text"           any file as a string; also ?base64, or ?bytes for a Uint8Array
//     "NAME?bytes"              a file that the build made, named on the command line
//
// An entry that is a script gives one module, which is left readable.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { build } from "esbuild";
import { koreanOfPages } from "./catalogue.js";

/** @import { BuildOptions, Loader, Plugin } from "esbuild" */
/** @typedef {Record<string, string>} Files paths, by the names that scripts import them by */

/** @type {Record<string, Loader>} */
const LOADERS = { text: "text", base64: "base64", bytes: "binary" };
const STYLESHEET = /<link rel="stylesheet" href="([^"]+)" \/>/g;
const SCRIPT = /<script type="module" src="([^"]+)"><\/script>/g;

/** @param {Files} files @returns {Plugin} */
const assets = (files) => ({
  name: "assets",
  setup(bundler) {
    bundler.onResolve({ filter: /^po:korean$/ }, ({ path }) => ({ path, namespace: "po" }));
    bundler.onLoad({ filter: /./, namespace: "po" }, async () => ({
      contents: JSON.stringify(await koreanOfPages()),
      loader: "json",
    }));
    bundler.onResolve({ filter: /\?[\w-]+$/ }, ({ path, resolveDir }) => {
      const [name, kind] = path.split("?");
      const file = name in files ? resolve(files[name]) : resolve(resolveDir, name);
      return { path: file, suffix: `?${kind}`, namespace: "asset" };
    });
    bundler.onLoad({ filter: /./, namespace: "asset" }, async ({ path, suffix }) => {
      const kind = suffix.slice(1);
      if (kind in LOADERS) return { contents: await readFile(path), loader: LOADERS[kind] };
      if (kind !== "worker") throw new Error(`there is no import of the kind ${suffix}`);
      return { contents: (await compile(path, files, "iife")).js, loader: "text" };
    });
  },
});

/** @param {string} entry @param {Files} files @param {BuildOptions["format"]} format */
async function compile(entry, files, format = "esm", minify = true) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify,
    format,
    target: "es2023",
    charset: "utf8",
    // Libraries that also run in Node import its modules there, and only there.
    external: ["node:*"],
    plugins: [assets(files)],
    outdir: "unwritten",
    write: false,
  });
  const textOf = (/** @type {string} */ ending) =>
    outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
  return { js: textOf(".js"), css: textOf(".css") };
}

/** @param {string} entry @param {Files} files */
async function bundle(entry, files) {
  let page = await readFile(entry, "utf8");
  const tags = [...page.matchAll(STYLESHEET), ...page.matchAll(SCRIPT)];
  for (const [tag, path] of tags) {
    const { js, css } = await compile(resolve(dirname(entry), path), files);
    // esbuild escapes "</script", but "<!--" too changes where a script element ends.
    const script = js && `<script type="module">${js.replaceAll("<!--", "\\x3C!--")}</script>`;
    page = page.replace(tag, () => script);
    if (css) page = page.replace("</head>", () => `<style>${css}</style>\n</head>`);
  }
  return page;
}

const [entry, out, ...named] = process.argv.slice(2);
const made = Object.fromEntries(named.map((pair) => pair.split(/=(.*)/, 2)));
const isScript = entry.endsWith(".js");
const text = isScript ? (await compile(entry, made, "esm", false)).js : await bundle(entry, made);
await mkdir(dirname(out), { recursive: true });
await writeFile(out, text);
