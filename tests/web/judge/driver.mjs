// Opens the judge's page from disk, in Chromium or with JUDGE_BROWSER=firefox in Firefox. Puppeteer drives
// it, since Playwright cannot drive a stock Firefox.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

const puppeteer = createRequire(new URL("../../../web/", import.meta.url))("puppeteer-core");

const LONGEST_WAIT_MS = process.env.SOLUTIONS ? 900_000 : 180_000;
const IS_FIREFOX = process.env.JUDGE_BROWSER === "firefox";
/** How the sandbox ends a run. Firefox logs a worker's rejection even when it is handled. */
const HANDLED = /uncaught exception: Symbol\(over\)/;
export const PAGE = process.env.JUDGE_PAGE;
export const CPP_PAGE = PAGE.replace(/\.html$/, "-cpp.html");

/** A file of the repository. */
export const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");

export function launch() {
  const chromium = {
    executablePath: process.env.CHROMIUM,
    // Users' sandboxed frames get a process of their own, and Puppeteer would turn that off.
    ignoreDefaultArgs: puppeteer.defaultArgs().filter((flag) => flag.includes("IsolateSandboxed")),
    args: [
      "--disable-gpu",
      "--disable-quic",
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  };
  const firefox = { browser: "firefox", executablePath: process.env.FIREFOX };
  const usual = { defaultViewport: { width: 1366, height: 768 }, protocolTimeout: LONGEST_WAIT_MS };
  return puppeteer.launch({ ...usual, ...(IS_FIREFOX ? firefox : chromium) });
}

/** `page.faults` gathers what the page throws, and any use of the network. */
export async function openPage(browser, path = PAGE) {
  const page = await browser.newPage();
  page.setDefaultTimeout(LONGEST_WAIT_MS);
  page.faults = [];
  page.on("pageerror", (error) => HANDLED.test(error) || page.faults.push(String(error)));
  page.on(
    "request",
    (request) => /^https?:/.test(request.url()) && page.faults.push(request.url()),
  );
  page.on("error", () => page.close());
  await page.goto(pathToFileURL(path).href);
  await page.waitForSelector("#check:enabled");
  return page;
}

/** Drops a file on the editor, and waits until the page has done something about it. */
export function drop(page, contents, name = "solution") {
  const dropFile = async (bytes, fileName) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(bytes)], fileName));
    const changed = new Promise((resolve) => {
      const all = { subtree: true, childList: true };
      new MutationObserver(resolve).observe(document.querySelector("#recognised"), all);
      new MutationObserver(resolve).observe(document.querySelector("#remark"), all);
    });
    const event = new DragEvent("drop", { bubbles: true, cancelable: true });
    Object.defineProperty(event, "dataTransfer", { value: dataTransfer });
    document.querySelector(".cm-content").dispatchEvent(event);
    await changed;
  };
  return page.evaluate(dropFile, [...Buffer.from(contents)], name);
}

export const textOf = (page, selector) => page.$eval(selector, (found) => found.innerText);

export const press = (page, name) => page.click(`button::-p-text(${name})`);

export async function submit(page, source, { problem = "boj2206", timeLimit = "" } = {}) {
  await page.select("#problem", problem);
  await drop(page, source);
  await page.$eval("#time-limit", (input, value) => (input.value = value), timeLimit);
  await page.click("#check");
}

/** What the page shows once the check has ended, with the names of the command's JSON. */
export async function resultOf(page) {
  await page.waitForSelector("#check:enabled");
  return page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const text = document.querySelector("#result").innerText;
    return {
      verdict: document.querySelector("#result").dataset.verdict ?? null,
      mistakes: all("[data-mistake]").map(({ dataset }) => dataset.mistake),
      watched: all(".watched")[0]?.dataset.kind ?? null,
      line: Number(/Go to line (\d+)/.exec(text)?.[1]) || null,
      marked: all(".faulty-line")[0]?.textContent ?? null,
      text,
    };
  });
}

/** The search for a fix goes on after the verdict, and may change the findings. */
export async function lastResultOf(page) {
  await resultOf(page);
  await page.waitForFunction(() => !document.querySelector(".fix[aria-busy=true]"));
  return resultOf(page);
}

export async function check(page, source, options) {
  await submit(page, source, options);
  return resultOf(page);
}
