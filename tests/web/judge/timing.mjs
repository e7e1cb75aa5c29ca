// For bench/judge.py: prints, as JSON, the seconds that each step takes on a first visit.
import { launch, openPage, resultOf } from "./driver.mjs";

const browser = await launch();
const seconds = {};

async function timed(step, work) {
  const began = performance.now();
  const done = await work();
  seconds[step] = (performance.now() - began) / 1000;
  return done;
}

const page = await timed("The page opens", () => openPage(browser));
await timed("Python is ready", () => page.waitForSelector("[data-ready=python]"));
const { mistakes } = await timed("The README's example is explained", async () => {
  await page.click("#demonstrate");
  return resultOf(page);
});
await browser.close();
console.log(JSON.stringify({ seconds, mistakes }));
