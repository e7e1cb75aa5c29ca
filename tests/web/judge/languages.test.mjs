// What solutions do to the page's Python and JavaScript. SLOW=1 adds the cases that take a minute.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { check, drop, launch, openPage, read } from "./driver.mjs";

const browser = await launch();
after(() => browser.close());
const page = await openPage(browser);

const slow = { skip: !process.env.SLOW };
const PYTHON = read("examples/first_try.py");
const JAVASCRIPT = read("web/judge/examples/first_try.cjs");
/** The search of that example, as a function of the input. */
const SOLVE = `function solve(text) {${JAVASCRIPT.replace(/require.*"utf8"\)/, "text")}}\n`;

/** `source` must show the example's own mistake, and no other fault. */
async function assertRunsAsExample(source) {
  const { mistakes, text } = await check(page, source);
  assert.deepEqual(mistakes, ["shared-visited"], text);
  assert.doesNotMatch(text, /Another fault/);
}

async function assertSays(source, verdict, words, options) {
  const result = await check(page, source, options);
  assert.equal(result.verdict, verdict, result.text);
  assert.match(result.text, words);
  return result;
}

// Each run picks one way, and there are hundreds of runs.
test("JavaScript reads and prints in every usual way, and keeps no globals", () =>
  assertRunsAsExample(`${SOLVE.replace("console.log(", "print(")}
    const pick = (ways) => ways[Math.floor(Math.random() * ways.length)];
    function print(answer) {
      const bytes = new TextEncoder().encode("x" + answer + "\\nx");
      pick([
        () => console.log(answer),
        () => process.stdout.write(String(answer), () => process.exit()),
        () => process.stdout.write(bytes.subarray(1, -1)),
        () => fs.writeFileSync("/dev/stdout", Buffer.from(String(answer))),
        () => fs.writeSync(1, String(answer), null, "utf8"),
        () => { for (let at = 1; at < bytes.length - 1; ) at += fs.writeSync(1, bytes, at, 1); },
      ])();
    }
    if (typeof leaked !== "undefined") throw new Error("a global was kept");
    leaked = 1;
    if ([].kept || Math.kept || Buffer.kept || "".at(0) === 1) throw new Error("a change was kept");
    Array.prototype.kept = Math.kept = Buffer.kept = String.prototype.at = () => 1;
    const [seconds] = process.hrtime(process.hrtime());
    if (seconds !== 0 || process.hrtime.bigint() < 0n || !(process.memoryUsage().heapUsed >= 0))
      throw new Error("a solution cannot measure itself");
    const [fs, readline, lines] = [require("fs"), require("node:readline"), []];
    const open = () => readline.createInterface({ input: process.stdin, output: process.stdout });
    const ways = [
      () => solve(fs.readFileSync(process.platform === "linux" ? "/dev/stdin" : "in.txt").toString()),
      () => solve(\`\${fs.readFileSync("./dev/stdin")}\`),
      () => solve(fs.readFileSync(process.stdin.fd, { encoding: "utf8" })),
      () => {
        const bytes = Buffer.alloc(1 << 17);
        solve(bytes.toString("utf8", 0, fs.readSync(0, bytes)));
      },
      () => process.stdin.on("data", (part) => lines.push(part)).on("end", () => solve(lines.join(""))),
      () => open().on("line", (line) => lines.push(line)).on("close", () => {
        try { solve(lines.join("\\n")); process.exit(); } catch { console.log("after exit"); }
      }),
      async () => {
        for await (const line of open()) lines.push(line);
        setTimeout(solve, 5000, lines.join("\\n"));
      },
      async () => {
        for await (const part of process.stdin) solve(String(part));
        process.exit();
      },
    ];
    pick(ways)();`));

test("JavaScript that would crash in Node crashes here", async () => {
  for (const crash of ["process.stdout.write(1);", "queueMicrotask(() => null.x);"]) {
    const { marked } = await assertSays(`const a = 1;\n${crash}`, "runtime-error", /TypeError/);
    assert.equal(marked, crash);
  }
});

test("a JavaScript module runs", () =>
  assertRunsAsExample(`import fs, {
      readFileSync as read } from "node:fs";
    export ${SOLVE}
    solve(await Promise.resolve(read(0, "utf8") + fs.readFileSync(0)));`));

test("JavaScript's errors are put at their lines, and stay text", async () => {
  const crash = "const a = 1;\n(async () => {\n  await a;\n  throw Error('<b id=x>');\n})();";
  const { marked } = await assertSays(crash, "runtime-error", /Error: <b id=x>/);
  assert.equal(marked, "  throw Error('<b id=x>');");
  assert.equal(await page.$("#x"), null);
  const { line } = await assertSays("const a = 1;\n\nconst a = 2;", "compile-error", /SyntaxError/);
  assert.equal(line, 3);
  await assertSays("const _ = require('lodash');", null, /needs lodash/);
  await assertSays("const f = () => f();\nf();", "runtime-error", /call stack size/);
  const deep = "const f = (n) => n && f(n - 1) + 1;\nif (rows.length > 20) f(1e6);";
  const right = read("tests/solutions/right.js");
  await assertSays(`${right}\n${deep}`, null, /browser's stack[^]*wallbreak check/);
});

test("JavaScript that never ends is stopped, even if it catches that", async () => {
  const source = "for (;;) try { while (true); } catch {}";
  await assertSays(source, "time-limit", /no answer after/, { timeLimit: "0.1" });
});

test("a flood of output is cut short", slow, () =>
  assertSays("for (;;) console.log('x'.repeat(1e6));", "output-format", /more than 1 MB/),
);

test("JavaScript that takes all memory does not end the page", slow, async () => {
  const source = "const all = [];\nfor (;;) all.push(new Array(1e6).fill(0.5));";
  await assertSays(source, "time-limit", /no answer/, { timeLimit: "20" });
  await assertRunsAsExample(JAVASCRIPT);
});

test("JavaScript that is stuck in one built-in call is replaced", slow, async () => {
  const stuck = `if (rows + cols === 2) /(a+)+b/.test("a".repeat(99));\nfunction search`;
  const source = JAVASCRIPT.replace("function search", stuck);
  await assertSays(source, "wrong-answer", /shared-visited[^]*time-limit/, { timeLimit: "1" });
});

test(
  "a state that is marked late is told from backtracking, with no measure of memory",
  slow,
  async () => {
    const late = JAVASCRIPT.replace("visited[r][c] = true;", "")
      .replace("fill(false)", "fill(0)")
      .replace("|| visited[r][c]", "")
      .replace(
        "if (used > 1)",
        "visited[row][col] |= 1 << broken;\nif (used > 1 || visited[r][c] >> used & 1)",
      );
    await assertSays(late, "time-limit", /late-marking/, { timeLimit: "1" });
  },
);

test("Python reads its input in every usual way, and keeps nothing between runs", () =>
  assertRunsAsExample(`# -*- coding: cp949 -*-
# 한글 주석입니다
import atexit, builtins, io, os, random, sys, threading
assert not hasattr(builtins, "leaked") and sys.getrecursionlimit() == 1000
builtins.leaked = True
assert not hasattr(os, "kept") and not hasattr(random.Random, "kept") and random.gauss
os.kept = random.Random.kept = True
random.gauss = None
sys.setrecursionlimit(10**6)
lines = random.choice([
    lambda: sys.stdin.read(),
    lambda: sys.stdin.buffer.read().decode(),
    lambda: open(0).read(),
    lambda: open("/dev/stdin").read(),
    lambda: os.read(0, os.fstat(0).st_size).decode(),
])()
sys.stdin, sys.stdout = io.StringIO(lines), io.StringIO()
atexit.register(lambda: os.write(1, sys.stdout.getvalue().encode()))
threading.stack_size(1 << 26)
threading.Thread(target=exec, args=(${JSON.stringify(PYTHON)}, {})).start()
exit()`));

test("Python that cannot be run gets advice", async () => {
  const { marked } = await assertSays(
    "n = int(input())\nif n\n  print(n)",
    "compile-error",
    /SyntaxError/,
  );
  assert.equal(marked, "if n");
  await assertSays("n = input()\nprint n", null, /This is Python 2/);
  await assertSays("import numpy\nprint(input())", null, /needs numpy/);
  await assertSays("def solve(grid):\n    return 1", null, /shortestPath/, { problem: "lc1293" });
});

test("Python that never ends is stopped in the same interpreter, even if it catches that", async () => {
  const source = "while True:\n    try:\n        while True: print(1)\n    except:\n        pass";
  await drop(page, source);
  await page.waitForSelector("[data-ready=python]");
  const sandbox = await page.$(".sandbox");
  await assertSays(source, "time-limit", /no answer after/, { timeLimit: "0.1" });
  await assertSays("raise KeyboardInterrupt", "runtime-error", /KeyboardInterrupt/);
  assert.ok(await sandbox.evaluate((frame) => frame.isConnected));
});

test("Python that takes all memory gets that verdict", slow, async () => {
  await assertSays("input()\nkept = [0] * 400_000_000", "memory-limit", /MemoryError/);
  await assertRunsAsExample(PYTHON);
});

test("Python that overflows the browser's stack is started again", slow, async () => {
  const deep = `import functools, sys
sys.setrecursionlimit(10**6)
depth = functools.cache(lambda n: n and depth(n - 1))
if rows + cols == 2:
    depth(500_000)
print(answer)`;
  await assertRunsAsExample(PYTHON.replace("print(answer)", deep));
});
