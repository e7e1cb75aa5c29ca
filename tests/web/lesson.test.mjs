import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { CLASSIC, button, command, drag, openMap, pageTest } from "./harness.mjs";

const TIE = "3 7\n0000101\n0010111\n0000010\n";
const ONE_SIDED = "4 2\n00\n10\n01\n10\n";

const cellsOf = (page, search, layer = 0) =>
  page.locator(`#lesson-${search} figure`).nth(layer).locator(".cell");

/** A layer's numbers, with a dot for an unvisited cell. */
async function numbersOf(page, layer) {
  const texts = await cellsOf(page, "layered", layer).allTextContents();
  return texts.map((text) => text || ".").join("");
}

/** The indices of the cells that have a class, on any of a search's boards. */
const cellsWith = (page, search, name) =>
  page
    .locator(`#lesson-${search} .cell.${name}`)
    .evaluateAll((boxes) =>
      boxes.map((box) => [...box.parentElement.querySelectorAll(".cell")].indexOf(box)),
    );

async function openLesson(page) {
  await page.click("#lesson-tab");
  await page.locator("#lesson-searches").waitFor();
}

/** Pastes a map, and waits for the new boards. */
async function paste(page, text) {
  await page.evaluate((map) => {
    document.querySelector("#lesson-shared figure").dataset.old = "";
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", map);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
  await newBoards(page);
}

const newBoards = (page) => page.locator("#lesson-shared figure:not([data-old])").waitFor();

async function chooseOrder(page, label) {
  await page.locator("#lesson-shared figure").evaluate((figure) => (figure.dataset.old = ""));
  await page.getByLabel("Order of directions").selectOption({ label });
  await newBoards(page);
}

async function outcomes(page) {
  await page.locator("#lesson-step").press("End");
  return page.locator("#lesson-searches b").allTextContents();
}

const narration = (page) => page.textContent("#lesson-narration");
const orderShown = (page) => page.textContent("#lesson-order option:checked");

pageTest("stepping fills the layers, and marks the loss where the command does", async (page) => {
  const [, row, col, step] = /loses the route at (\d),(\d).*?there on move (\d+)/.exec(
    command(["compare", "--lang", "en"], CLASSIC).replaceAll("\n", " "),
  );
  await openLesson(page);
  for (let move = 1; move < Number(step); move++) await button(page, "Step").click();
  assert.equal(await page.locator(".lost").count(), 0);
  assert.equal((await numbersOf(page, 0)).slice(0, 15), "01234" + "....5" + "....6");
  assert.equal((await numbersOf(page, 1)).slice(5, 15), "12345" + "23456");
  await button(page, "Step").click();
  assert.deepEqual(await cellsWith(page, "shared", "lost"), [5 * Number(row) + Number(col)]);
  assert.match(await narration(page), new RegExp(`loses the route.* ${row},${col}\\b`));
  await button(page, "Back").click();
  await button(page, "Back").click();
  assert.equal(await page.locator(".lost").count(), 0);
  await button(page, "Play").click();
  await button(page, "Play").waitFor();
  assert.equal(await page.textContent("#lesson-count"), `Move ${step} of 17`);
  assert.deepEqual(await outcomes(page), ["prints 18", "prints -1: wrong"]);
  assert.match(await narration(page), /The answer is 18, but shared-visited prints -1\./);
  assert.equal(await page.locator(".on-route").count(), 18);
  const axes = await page.locator("#lesson-shared .axis").allTextContents();
  assert.equal(axes.join(""), "01234" + "012345");
});

pageTest(
  "the loss is the last one, on the route that is drawn, and a tie says so",
  async (page) => {
    await openLesson(page);
    await paste(page, TIE);
    await button(page, "Lost on move 6").click();
    assert.deepEqual(await cellsWith(page, "shared", "lost"), [2 * 7 + 4]);
    assert.match(await narration(page), /come to 2,4 on the same move, so the order of the queue/);
    await outcomes(page);
    assert.ok((await cellsWith(page, "layered", "on-route")).includes(2 * 7 + 4));
  },
);

pageTest("an order that fails is chosen and named, and others can be tried", async (page) => {
  await openLesson(page);
  await paste(page, ONE_SIDED);
  assert.equal(await orderShown(page), "up, down, left, right");
  assert.deepEqual(await outcomes(page), ["prints 5", "prints -1: wrong"]);
  await chooseOrder(page, "right, down, left, up");
  assert.deepEqual(await outcomes(page), ["prints 5", "prints 5"]);
  assert.match(await narration(page), /In this order .* happens to be right/);
  assert.equal(await page.isVisible("#lesson-loss"), false);
  await paste(page, "4 5 2\n01000\n00100\n00011\n10110\n");
  assert.match(await orderShown(page), /walls first/);
  await paste(page, "010\n010\n");
  await outcomes(page);
  assert.match(await narration(page), /right in every order/);
});

const ordersOf = (ways) =>
  ways.length
    ? ways.flatMap((way) => ordersOf(ways.filter((w) => w !== way)).map((rest) => [way, ...rest]))
    : [[]];

/** What check says of shared-visited, for each order of directions. */
async function checkEveryOrder() {
  const folder = mkdtempSync(join(tmpdir(), "lesson-"));
  const program = join(folder, "any_order");
  const reports = [];
  try {
    const source = fileURLToPath(new URL("any_order.c", import.meta.url));
    execFileSync("cc", ["-O1", source, "-o", program]);
    for (const order of ordersOf(["right", "down", "left", "up"])) {
      const words = ["check", "--json", "--", program, order.map((way) => way[0]).join("")];
      const report = await new Promise((resolve) =>
        execFile(process.env.WALLBREAK, words, (_, output) => resolve(output)),
      );
      reports.push({ order: order.join(", "), ...JSON.parse(report) });
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  return reports;
}

pageTest("check's map fails in the lesson, for every order of directions", async (page) => {
  const reports = await checkEveryOrder();
  assert.equal(reports.length, 24);
  await openLesson(page);
  for (const { order, mistake, input, expected, got } of reports) {
    assert.equal(mistake, "shared-visited", order);
    assert.equal(JSON.parse(command(["compare", "--json"], input)).strategies[1].answer, got);
    await paste(page, input);
    assert.ok(await page.isVisible("#lesson-loss"), order);
    await chooseOrder(page, order);
    assert.deepEqual(await outcomes(page), [`prints ${expected}`, `prints ${got}: wrong`], order);
    const [lost] = await cellsWith(page, "shared", "lost");
    assert.ok((await cellsWith(page, "layered", "on-route")).includes(lost), order);
  }
});

pageTest("My map follows edits, and a map can be opened from the lesson", async (page) => {
  await openLesson(page);
  await openMap(page, "000\n000\n");
  await page.getByText("on a 2 × 3 map").waitFor();
  assert.equal(await button(page, "My map").getAttribute("aria-pressed"), "true");
  await page.click("#editor-tab");
  await drag(page, [0, 1], [1, 1]);
  await page.click("#lesson-tab");
  await page.locator("#lesson-shared .wall").first().waitFor();
  assert.deepEqual(await cellsWith(page, "shared", "wall"), [1, 4]);
  await button(page, "Classic map").click();
  await page.getByText("on a 6 × 5 map").waitFor();
});

pageTest("the map's own budget is played, or the change is told", async (page) => {
  await openLesson(page);
  await paste(page, "1 5 3\n01110\n");
  assert.match(await page.textContent("#lesson-rules"), /a budget of 3\./);
  assert.deepEqual(await outcomes(page), ["prints 5", "prints 5"]);
  assert.equal(await page.locator("#lesson-layered figure").count(), 4);
  await paste(page, "1 3 0\n010\n");
  assert.deepEqual(await outcomes(page), ["prints -1", "prints -1"]);
  await openMap(page, "010\n", "-k any --diagonal always");
  await page.getByText(/budget is lowered to 10.* no diagonal moves/).waitFor();
  await openMap(page, command(["gen", "empty", "33", "2"]));
  await page.getByText("sides up to 32").waitFor();
  assert.equal(await page.isVisible("#lesson-searches"), false);
});

/** The boards' extent in the window, and the size of their numbers. */
const measure = (page) =>
  page.evaluate(() => ({
    bottom: document.querySelector("#lesson-searches").getBoundingClientRect().bottom,
    font: parseFloat(getComputedStyle(document.querySelector(".lesson-grid .cell")).fontSize),
    overflows: document.documentElement.scrollWidth > document.documentElement.clientWidth,
  }));

pageTest(
  "the boards fit a laptop's screen, at every step",
  async (page) => {
    await openLesson(page);
    for (const map of [CLASSIC, ONE_SIDED, TIE]) {
      await paste(page, map);
      const { bottom } = await measure(page);
      assert.ok(bottom <= 650, `${bottom}`);
      await page.click("#lesson-loss");
      assert.equal((await measure(page)).bottom, bottom);
    }
  },
  { viewport: { width: 1366, height: 650 } },
);

pageTest(
  "the boards can be read on a phone, in Korean and then in English",
  async (page) => {
    await openLesson(page);
    for (const [map, least] of [
      [command(["gen", "maze", "21", "31"]), 10],
      [CLASSIC, 12],
      [TIE, 12],
    ]) {
      await paste(page, map);
      const { font, overflows } = await measure(page);
      assert.ok(font >= least && !overflows, `${font}px on ${map}`);
    }
    await button(page, "6번째 이동에서 놓침").click();
    assert.match(await narration(page), /2,4 칸에 동시에 도착/);
    await page.click("#language");
    assert.match(await narration(page), /come to 2,4 on the same move/);
    assert.doesNotMatch(await page.innerText("#lesson"), /[가-힣]/);
  },
  { viewport: { width: 390, height: 844 }, locale: "ko" },
);
