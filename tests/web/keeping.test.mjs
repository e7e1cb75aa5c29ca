// Work outlasts reloads, Back and Forward, and other tabs.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import {
  CLASSIC,
  PAGE_URL,
  PINNED_LINK,
  answerOf,
  button,
  drag,
  mapOf,
  openMap,
  pageTest,
  pickTool,
  waitForSize,
} from "./harness.mjs";

const LINK = `${PAGE_URL}#${PINNED_LINK}`;

/** Keeps the address from following the map, as it does not for a while after each edit. */
const freezeAddress = (page) =>
  page.evaluate(() => {
    const { replaceState } = history;
    history.replaceState = (state, _, url) => url ?? replaceState.call(history, state, "");
  });

/** Accepts each question about leaving, and returns the list that they go into. */
function questionsOf(page) {
  const questions = [];
  page.on("dialog", (dialog) => {
    questions.push(dialog.type());
    dialog.accept();
  });
  return questions;
}

/** Opens random costs, which do not compress, and returns the cost of the route's one move. */
async function openNoise(page, side) {
  const noise = createHash("shake128", { outputLength: side * side }).update("noise");
  const costs = noise.digest().map((byte) => byte || 1);
  const header = `{'descr': '|u1', 'fortran_order': False, 'shape': (${side}, ${side}), }`;
  const npy = Buffer.from(`\x93NUMPY\x01\x00\x76\x00${header.padEnd(117)}\n`, "latin1");
  await button(page, "Open…").click();
  await page.fill("#open-flags", "--digits cost --to 0,1");
  const buffer = Buffer.concat([npy, costs]);
  await page.setInputFiles("#open-file", { name: "map.npy", mimeType: "text/plain", buffer });
  await page.locator("#unsaved").waitFor();
  return costs[1];
}

pageTest(
  "the largest map says that no link holds it, and outlasts Back and reloads",
  async (page) => {
    const questions = questionsOf(page);
    const cost = await openNoise(page, 2048);
    await page.reload({ waitUntil: "domcontentloaded" });
    await page.reload();
    await waitForSize(page, 2048, 2048);
    assert.equal(questions[0], "beforeunload");
    await page.goto(LINK);
    await waitForSize(page, 3, 4);
    assert.ok(await page.locator("#unsaved").isHidden());
    await page.goBack();
    await waitForSize(page, 2048, 2048);
    assert.equal((await answerOf(page)).cost, cost);
  },
);

pageTest("edits just before a reload, Back or another page are kept", async (page) => {
  await page.goto(LINK);
  await waitForSize(page, 3, 4);
  await freezeAddress(page);
  await openMap(page, "2 3 1\n000\n000\n");
  await drag(page, [0, 1]);
  await page.goBack();
  await waitForSize(page, 15, 24);
  await page.goForward();
  await waitForSize(page, 2, 3);
  assert.equal(await mapOf(page), "2 3 1\n010\n000\n");

  await page.fill("#budget", "7");
  await page.reload();
  await waitForSize(page, 2, 3);
  assert.equal(await mapOf(page), "2 3 7\n010\n000\n");

  await drag(page, [1, 1]);
  await page.goto("about:blank");
  await page.goto(PAGE_URL);
  await waitForSize(page, 2, 3);
  assert.equal(await mapOf(page), "2 3 7\n010\n010\n");
});

pageTest("after Back from another page, the controls and the page agree", async (page) => {
  await pickTool(page, "Terrain");
  await page.selectOption("#family", "maze");
  await page.goto("about:blank");
  await page.goBack();
  await answerOf(page);
  assert.ok(await page.getByLabel("Strength").isVisible());
  assert.equal(await page.locator("#tools :checked").inputValue(), "wall");
  assert.equal(await page.inputValue("#family"), "rooms");
});

pageTest("a draft is deleted after 30 days, but not the one that is opened", async (page) => {
  const countDrafts = () =>
    page.evaluate(async () => {
      const resultOf = (request) =>
        new Promise((done) => (request.onsuccess = () => done(request.result)));
      const database = await resultOf(indexedDB.open("wallbreak.playground"));
      return resultOf(database.transaction("drafts").objectStore("drafts").count());
    });
  await openMap(page, CLASSIC);
  for (const [days, drafts] of [
    [29, 2],
    [31, 2],
    [62, 1],
  ]) {
    await page.goto("about:blank");
    await page.clock.setSystemTime(Date.now() + days * 24 * 3600 * 1000);
    await page.goto(PAGE_URL);
    await waitForSize(page, 6, 5);
    await page.waitForURL(/#v1\./);
    assert.equal(await countDrafts(), drafts, `${days} days`);
  }
});

pageTest("a draft is still there after a start-up that did not finish", async (page) => {
  await freezeAddress(page);
  await openMap(page, CLASSIC);
  // Until the draft is written, the page would ask before it is left.
  await page.waitForFunction(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await page.addInitScript(() => {
    window.usualPut = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      window.stalled = true;
      return new Promise(() => {});
    };
  });
  await page.reload();
  await page.waitForFunction(() => window.stalled);
  await page.addInitScript(() => (IDBObjectStore.prototype.put = window.usualPut));
  await page.reload();
  await waitForSize(page, 6, 5);
});

pageTest("a new tab carries on with the last work, and each tab keeps its own", async (page) => {
  await freezeAddress(page);
  await openMap(page, CLASSIC);
  const twin = await page.context().newPage();
  await twin.goto(PAGE_URL);
  await waitForSize(twin, 6, 5);
  // A duplicated tab has the other's history.
  const state = await page.evaluate(() => history.state);
  await twin.evaluate((copied) => {
    history.pushState(copied, "");
    history.pushState(null, "");
    history.back();
  }, state);
  await twin.waitForFunction(() => !document.querySelector("#undo").disabled);
  await openMap(twin, "1 2 1\n00\n");
  await twin.close();
  await page.reload();
  await answerOf(page);
  assert.equal(await mapOf(page), CLASSIC);
});

pageTest("a draft from release 1.1 opens, and stays until the next is safe", async (page) => {
  const stored = () => page.evaluate(() => sessionStorage.getItem("wallbreak.draft"));
  await page.evaluate(() => history.replaceState(null, ""));
  // It is stored as the page loads: a busy Chromium may drop a tab's storage on a reload.
  await page.addInitScript((link) => {
    sessionStorage.setItem("wallbreak.draft", `#${link}`);
    window.usualPut = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => Promise.reject(new Error("full"));
  }, PINNED_LINK);
  await page.reload();
  await waitForSize(page, 3, 4);
  assert.equal(await stored(), `#${PINNED_LINK}`);
  await page.addInitScript(() => (IDBObjectStore.prototype.put = window.usualPut));
  await page.reload();
  await waitForSize(page, 3, 4);
  assert.equal(await stored(), null);
});

pageTest("where drafts are refused, the page asks until the address has the map", async (page) => {
  await page.addInitScript(() => delete window.indexedDB);
  await page.reload();
  const questions = questionsOf(page);
  await openMap(page, CLASSIC);
  await page.waitForURL(/#v1\./);
  await page.reload();
  await waitForSize(page, 6, 5);
  assert.deepEqual(questions, []);
  await freezeAddress(page);
  await drag(page, [0, 1]);
  await page.reload();
  assert.deepEqual(questions, ["beforeunload"]);
});

pageTest("a reload carries on with the lesson", async (page) => {
  await openMap(page, "3 3 1\n010\n010\n010\n");
  for (const name of ["Lesson", "My map"]) await button(page, name).click();
  await page.getByText("Move 0 of 4").waitFor();
  await button(page, "Step").click();
  await page.selectOption("#lesson-order", { index: 1 });
  await page.getByText("Move 0 of 4").waitFor();
  await button(page, "Step").click({ clickCount: 2 });
  const shown = async () => [
    await page.innerText("#lesson"),
    await page.inputValue("#lesson-order"),
  ];
  const before = await shown();
  await page.reload();
  await page.getByText("Move 2 of 4").waitFor();
  assert.deepEqual(await shown(), before);
});
