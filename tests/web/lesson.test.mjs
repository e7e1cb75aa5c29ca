import assert from "node:assert/strict";
import { CLASSIC, button, command, generate, openMap, pageTest } from "./harness.mjs";

/** A layer's numbers, with a dot for an unvisited cell. */
async function layer(page, name) {
  const texts = await page.locator(`#layer-${name} > div`).allTextContents();
  return texts.map((text) => text || ".").join("");
}

async function openLesson(page) {
  await button(page, "Lesson").click();
  await page.getByText("Move 0 of 17").waitFor();
}

const outcomes = (page) => page.locator("#layered-outcome, #shared-outcome").allTextContents();

pageTest(
  "stepping fills the layers, and marks the loss where the command finds it",
  async (page) => {
    const [, row, col, step] = /loses the route at (\d),(\d).*?there on move (\d+)/s.exec(
      command(["compare"], CLASSIC),
    );
    await openLesson(page);
    for (let move = 1; move < Number(step); move++) await button(page, "Step").click();
    assert.equal(await page.locator(".lost").count(), 0);
    assert.equal((await layer(page, "unspent")).slice(0, 15), "01234" + "....5" + "....6");
    assert.equal((await layer(page, "spent")).slice(5, 15), "12345" + "23456");
    await button(page, "Step").click();
    const lost = page.locator("#layer-shared > div").nth(5 * Number(row) + Number(col));
    assert.match(await lost.getAttribute("class"), /\blost\b/);
    assert.match(
      await page.textContent("#narration"),
      new RegExp(`loses the route.* ${row},${col} `),
    );
    await button(page, "Back").click();
    assert.equal(await page.locator(".lost").count(), 0);
    await button(page, `Lost on move ${step}`).click();
    assert.equal(await page.inputValue("#step"), step);
    await page.locator("#step").press("End");
    assert.deepEqual(await outcomes(page), ["18 cells", "no route"]);
    assert.equal(await page.locator(".on-route").count(), 18);
  },
);

pageTest("playing stops at the loss", async (page) => {
  await openLesson(page);
  await page.locator("#step").fill("5");
  await button(page, "Play").click();
  await button(page, "Play").waitFor();
  assert.equal(await page.textContent("#step-count"), "Move 7 of 17");
});

pageTest("the lesson takes the user's map, unless it is too large", async (page) => {
  await openMap(page, "010\n010\n");
  await openLesson(page);
  await button(page, "My map").click();
  await page.getByText("Move 0 of 3").waitFor();
  await page.locator("#step").press("End");
  assert.deepEqual(await outcomes(page), ["4 cells", "4 cells"]);
  assert.equal(await page.isVisible("#loss"), false);
  await button(page, "Playground").click();
  await generate(page, "empty", 33, 2);
  await button(page, "Lesson").click();
  await button(page, "My map").click();
  assert.match(await page.textContent("#notice"), /sides up to 32/);
});
