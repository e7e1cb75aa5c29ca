// The judge's page, as a learner uses it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import { fileURLToPath } from "node:url";
import { recognise } from "../../../web/judge/page/recognise.js";
import { PAGE, check, drop, launch, openPage, read, resultOf, submit, textOf } from "./driver.mjs";

const JAVASCRIPT = read("web/judge/examples/first_try.cjs");
/** For 16933: it has the budget and its layers, and ignores the night. */
const NEVER_WAITS = JAVASCRIPT.replace("[rows, cols] =", "[rows, cols, most] =")
  .replace("used > 1", "used > most || visited[r][c] >> used & 1")
  .replace(" || visited[r][c])", ")")
  .replace("visited[r][c] = true", "visited[r][c] |= 1 << used");
const ROOT = fileURLToPath(new URL("../../../", import.meta.url));

const browser = await launch();
after(() => browser.close());
const page = await openPage(browser);
afterEach(() => assert.deepEqual(page.faults, []));

const press = (name) => page.click(`button::-p-text(${name})`);
const valueOf = (selector) => page.$eval(selector, (input) => input.value);
const count = (selector) => page.$$eval(selector, (all) => all.length);
const waitForText = (selector, words) =>
  page.waitForFunction(
    (at, text) => document.querySelector(at).innerText.includes(text),
    {},
    selector,
    words,
  );

test("it is one file of at most 12 MB, with its licences and a link to the playground", async () => {
  assert.ok(statSync(PAGE).size <= 12e6);
  const licences = await page.$eval("#licence-text", (text) => text.textContent);
  for (const part of [
    "Mozilla Public License",
    "PYTHON SOFTWARE FOUNDATION",
    "Emscripten authors",
    "Rich Felker",
    "Stefan Krah",
    "Julian R Seward",
    "Mark Adler",
    "Anthony Green",
    "Zstandard",
    "@codemirror/view",
    "@lezer/python",
    "acorn",
    "ieee754",
  ])
    assert.ok(licences.includes(part), part);
  assert.equal(await page.$eval("nav a", (link) => link.getAttribute("href")), "playground.html");
});

test("every solution's language is recognised", () => {
  const languages = {
    py: ["python"],
    js: ["javascript"],
    java: ["java"],
    c: ["c"],
    cpp: ["cpp", "c"],
  };
  const names = readdirSync(`${ROOT}tests/solutions`).filter((name) => name !== "manifest.json");
  const isRight = (name) =>
    languages[name.split(".")[1]].includes(recognise(read(`tests/solutions/${name}`)));
  assert.ok(names.length > 50);
  assert.deepEqual(
    names.filter((name) => !isRight(name)),
    [],
  );
});

test("the README's example gets the command's report, with a picture", async () => {
  const flags = ["check", "--json", `${ROOT}examples/first_try.py`];
  const command = JSON.parse(spawnSync(process.env.WALLBREAK, flags).stdout);
  await press("Try it on an example");
  const { verdict, mistakes, text } = await resultOf(page);
  assert.deepEqual([verdict, mistakes], [command.verdict, command.mistakes]);
  assert.ok(text.includes(command.explanation));
  assert.equal(await textOf(page, ".expected"), String(command.expected));
  assert.equal(await textOf(page, ".got"), String(command.got));
  const moves = await page.$eval(".map .route", (line) => line.getTotalLength());
  assert.equal(moves + 1, command.expected);

  await page.evaluate(
    () => (navigator.clipboard.writeText = async (copied) => (window.copied = copied)),
  );
  await press("Copy the input");
  assert.equal(await page.evaluate(() => window.copied), command.input);
});

test("the switch turns the report into Korean, and back", async () => {
  await page.click("#language");
  assert.match(await textOf(page, "#verdict"), /^틀렸습니다: 가장 작은 반례/);
  const shown = await page.$$eval(
    "#report :is(p, h4, figcaption, button), #rules, footer p",
    (all) => all.map((one) => one.innerText),
  );
  assert.deepEqual(
    shown.filter((text) => !/[가-힣]/.test(text)),
    [],
  );
  await page.click("#language");
  assert.match(await textOf(page, "#verdict"), /^wrong-answer/);
});

test("an example can be undone, and a draft survives a reload", async () => {
  await page.select("#problem", "boj1600");
  await drop(page, "// draft;\nlet a;");
  await page.select("#example", "function");
  await press("Undo");
  await page.type(".cm-content", "b");
  assert.equal(await page.$eval("#stale", (note) => note.hidden), false);
  const before = await textOf(page, ".cm-content");
  assert.match(before, /draft/);
  await page.type("#time-limit", "2.5");
  await page.reload();
  await page.waitForSelector("#check:enabled");
  assert.equal(await textOf(page, ".cm-content"), before);
  assert.equal(await page.$eval("#problem", (select) => select.value), "boj1600");
  assert.equal(await valueOf("#time-limit"), "2.5");
});

test("the draft that release 1.1 stored opens", async () => {
  await page.evaluate(() => {
    localStorage.clear();
    localStorage.setItem("wallbreak.judge.source", "print(-1)");
    localStorage.setItem("wallbreak.judge.problem", "boj14442");
    localStorage.setItem("wallbreak.judge.code-language", "python");
  });
  await page.reload();
  await page.waitForSelector("#check:enabled");
  assert.equal(await textOf(page, ".cm-content"), "print(-1)");
  const choices = await Promise.all(["#problem", "#code-language", "#time-limit"].map(valueOf));
  assert.deepEqual(choices, ["boj14442", "python", ""]);
});

test("Tab indents, Esc and then Tab leaves the editor, and the page says so", async () => {
  assert.match(await textOf(page, "#keys"), /Ctrl\+Enter.*Esc and then Tab/);
  await drop(page, "a;");
  await page.focus(".cm-content");
  for (const key of ["Tab", "Escape", "Tab"]) await page.keyboard.press(key);
  assert.equal(await page.$eval(".cm-line", (line) => line.textContent), "    a;");
  assert.equal(
    await page.evaluate(() => Boolean(document.activeElement.closest(".cm-content"))),
    false,
  );
  await page.focus(".cm-content");
  await page.keyboard.press("Tab");
  assert.equal(await page.$eval(".cm-line", (line) => line.textContent), "        a;");
});

test("a picture shows its problem's own moves", async () => {
  const { text } = await check(page, NEVER_WAITS, { problem: "boj16933" });
  const moves = await page.$eval(".case .route", (line) => line.getTotalLength());
  const waits = await count(".case .map .wait");
  assert.ok(waits > 0 && text.includes("A wait"), text);
  assert.equal(moves + waits + 1, Number(await textOf(page, ".expected")));

  const walking = JAVASCRIPT.replace("used > 1", "used > 0").replace(
    /^const \[[^]*?(?=\nfunction)/m,
    `
    const [, cols, rows, ...cells] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
    const grid = Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols).join(""));`,
  );
  const jumping = await check(page, walking.replace("[0, 0, 0, 1]", "[0, 0, 0, 0]"), {
    problem: "boj1600",
  });
  assert.match(jumping.text, /A jump/);
  assert.ok((await count(".case .map .jump")) > 0);
  assert.equal(await count(".case .map .broken"), 0);
});

test("a file in CP949 is read, and one that is not text leaves the code alone", async () => {
  await drop(page, [0x2f, 0x2f, 0xba, 0xae, 0x0d, 0x0a, 0x61, 0x3b]);
  await drop(page, [0x7f, 0, 0], "a.exe");
  assert.match(await textOf(page, "#remark"), /a\.exe is not a text file/);
  assert.equal(await textOf(page, ".cm-content"), "//벽\na;");
});

test("every problem has its rules, and a sample that the command agrees with", async () => {
  const help = spawnSync(process.env.WALLBREAK, ["gen", "--help"]).stdout.toString();
  const names = help
    .split("Problems:\n")[1]
    .split("\n\n")[0]
    .match(/(?<=^ {2})\S+/gm);
  assert.equal(await page.$$eval("#problem option", (all) => all.length), names.length);
  for (const name of names) {
    await page.select("#problem", name);
    const input = await textOf(page, "#sample-input");
    const answer = spawnSync(process.env.WALLBREAK, ["--problem", name], { input }).stdout;
    assert.equal(await textOf(page, "#sample-answer"), answer.toString().trim(), name);
    assert.match(await textOf(page, "#rules"), /(Print|Return) /);
  }
});

test("Java is sent to the command, and a LeetCode function to its problem", async () => {
  const { verdict, text } = await check(page, read("tests/solutions/right.java"));
  assert.equal(verdict, null);
  assert.match(
    text,
    /wallbreak check --problem boj2206 Main\.java[^]*Each release[^]*make install/,
  );
  await drop(page, read("tests/solutions/right_lc1293.js"));
  await press("LeetCode 1293");
  assert.equal(await page.$eval("#problem", (select) => select.value), "lc1293");
});

test("small maps are reported before large ones, and Stop ends a run that hangs", async () => {
  const hangs = `${read("tests/solutions/right.js")}\nwhile (rows.length > 100);`;
  await submit(page, hangs, { timeLimit: "600" });
  await waitForText("#stage", "large maps");
  assert.match(await textOf(page, "#result"), /Right on every small map/);
  await page.click("#stop");
  assert.match((await resultOf(page)).text, /Stopped/);
  assert.deepEqual((await check(page, JAVASCRIPT)).mistakes, ["shared-visited"]);
});
