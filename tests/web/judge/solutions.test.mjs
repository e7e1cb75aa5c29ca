// Holds the page to the manifest of tests/solutions, as tests/judge/solutions.py holds the command.
// SOLUTIONS=all runs every one that is not in Java, and SOLUTIONS="a.py b.js" runs those.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { CPP_PAGE, lastResultOf, launch, openPage, read, submit } from "./driver.mjs";

const MANIFEST = JSON.parse(read("tests/solutions/manifest.json"));
const QUICK = `right_lc1293.js shared_visited_debug.js two_mistakes.py reads_twice.py
  shared_visited_lc3286.py right_old_foobar.py crash.c right_lc1293.cpp`;
/** The page cannot tell a judge's verdict on these, and must say why. */
const DOUBTS = {
  "crash.c": "null pointer[^]*line 35",
  "right_recursive.c": "browser's stack",
  "does_not_compile.cpp": "Clang, refuses it[^]*line 17",
  "too_much_memory.cpp": "reserves more memory",
};

/** By language, so that each starts once. */
const ALL = [".js", ".py", ".c", ".cpp"].flatMap((end) =>
  Object.keys(MANIFEST).filter((name) => name.endsWith(end)),
);
const wanted = process.env.SOLUTIONS ?? QUICK;

const browser = await launch();
after(() => browser.close());
const page = await openPage(browser, CPP_PAGE);

for (const name of wanted === "all" ? ALL : wanted.split(/\s+/))
  test(name, async () => {
    const { problem, base = name, edits = [], flags = "", ...entry } = MANIFEST[name];
    let source = read(`tests/solutions/${base}`);
    for (const [from, to] of edits) source = source.replaceAll(from, () => to);
    const timeLimit = /--time-limit (\S+)/.exec(flags)?.[1];
    await submit(page, source, { problem, timeLimit });
    const { verdict, mistakes, line, text } = await lastResultOf(page);
    if (name in DOUBTS) return assert.match(text, RegExp(`Not checked[^]*${DOUBTS[name]}`));
    const sure = mistakes.filter((mistake) => mistake !== entry.if_slow);
    assert.deepEqual([verdict, sure], [entry.verdict, entry.mistakes], text);
    if (entry.line) assert.equal(line, entry.line);
    if (entry.explanation) assert.ok(text.includes(entry.explanation), text);
    assert.deepEqual(page.faults, []);
  });
