// The learner's own search, played in the page, and the fix.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { after, afterEach, test } from "node:test";
import { fileURLToPath } from "node:url";
import {
  check,
  lastResultOf,
  launch,
  openPage,
  press,
  read,
  resultOf,
  submit,
  textOf,
} from "./driver.mjs";

const browser = await launch();
after(() => browser.close());
const page = await openPage(browser);
afterEach(() => assert.deepEqual(page.faults, []));

const codeOf = () =>
  page.$$eval(".cm-line", (lines) => lines.map((line) => line.textContent).join("\n"));

const OWN_ROUTES = {
  "tests/solutions/global_flag_first_break.py": "never-queued",
  "examples/first_try.py": "shut-out",
};

for (const [path, kind] of Object.entries(OWN_ROUTES))
  test(`${path} is explained by its own routes, as by the command`, async () => {
    const file = fileURLToPath(new URL(`../../../${path}`, import.meta.url));
    const command = JSON.parse(spawnSync(process.env.WALLBREAK, ["check", "--json", file]).stdout);
    const { watched, line, marked, text } = await check(page, read(path));
    assert.deepEqual([watched, command.watched.kind, line], [kind, kind, command.line]);
    const lines = read(path).split("\n");
    assert.equal(marked, lines[line - 1]);
    assert.ok(text.includes(`| ${lines[command.watched.line - 1].trim()}`), text);
    assert.equal(await page.$$eval(".watched .own", (all) => all.length), 2);
    assert.ok((await textOf(page, ".narration")).includes(`should queue ${command.watched.cell}`));
  });

test("the search plays from its start to the fault, and lights each line", async () => {
  const fault = await textOf(page, ".narration");
  await press(page, "Play");
  await press(page, "Pause");
  await page.$eval(".player input", (slider) => {
    slider.value = 0;
    slider.dispatchEvent(new Event("input"));
  });
  await press(page, "Step");
  assert.equal(await textOf(page, ".narration"), "Line 11 takes 0,0 from the queue: (0, 0, 0, 1)");
  assert.match(await textOf(page, ".lit-line"), /queue\.popleft/);
  assert.equal(await textOf(page, ".queue"), "The queue is empty.");
  await press(page, "Step");
  assert.match(await textOf(page, ".lit-line"), /queue\.append/);
  assert.equal(await textOf(page, ".queue code"), "(0, 1, 1, 2)");
  await press(page, "Play");
  await page.waitForSelector(".player button::-p-text(Play)");
  assert.equal(await textOf(page, ".narration"), fault);
});

test("a recursion that tests the bounds on entry is played within the map", async () => {
  const source = `function shortestPath(grid, k) {
    const best = grid.map((row) => row.map(() => Infinity));
    function visit(row, col, moves, left) {
      if (grid[row]?.[col] === undefined || left < grid[row][col] || best[row][col] <= moves) return;
      best[row][col] = moves;
      for (const [down, right] of [[1, 0], [0, 1], [-1, 0], [0, -1]])
        visit(row + down, col + right, moves + 1, left - grid[row][col]);
    }
    visit(0, 0, 0, k);
    return best.at(-1).at(-1) === Infinity ? -1 : best.at(-1).at(-1);
  }`;
  const { watched, text } = await check(page, source, { problem: "lc1293" });
  assert.equal(watched, "shut-out", text);
  const [, cell] = /queued (\d+,\d+) \(!\)/.exec(text);
  assert.ok((await textOf(page, ".narration")).includes(`takes ${cell}`), text);
  for (const tint of await page.$$(".player .map :is(.spent, .unspent)"))
    assert.doesNotMatch(await tint.evaluate((path) => path.getAttribute("d")), /M-|M\d+ -/);
});

const SLIPS = {
  "textbook.py": ["nx >= n or", "nx >= n - 1 or"],
  "textbook.js": ["nx < 0", "nx <= 0"],
};

for (const [name, [right, wrong]] of Object.entries(SLIPS))
  test(`a slip in ${name} gets a fix, once it is asked for`, async () => {
    const source = read(`tests/solutions/${name}`);
    await submit(page, source.replace(right, wrong));
    await lastResultOf(page);
    assert.equal(await page.$(".fix ins"), null);
    await press(page, "Show a fix");
    assert.ok((await textOf(page, ".fix del")).includes(wrong));
    assert.ok((await textOf(page, ".fix ins")).includes(right));
    await press(page, "Apply");
    assert.equal(await codeOf(), source);
    await page.waitForSelector("#so-far:not([hidden])");
    await page.click("#stop");
    await resultOf(page);
    await press(page, "Undo");
    assert.ok((await codeOf()).includes(wrong));
  });
