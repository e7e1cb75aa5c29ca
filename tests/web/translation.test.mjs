import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { CONTEXT, koreanOfPages } from "../../web/tools/catalogue.js";

const { po } = await import(
  createRequire(new URL("../../web/", import.meta.url)).resolve("gettext-parser")
);
const korean = await koreanOfPages();

test("every text of the pages has its Korean, and none is left over", () => {
  const messages = fileURLToPath(new URL("../../scripts/messages", import.meta.url));
  const texts = po.parse(execFileSync(messages, ["--pages"])).translations[CONTEXT];
  const missing = Object.keys(texts).filter((text) => !korean[text]);
  const unused = Object.keys(korean).filter((text) => !texts[text]);
  assert.deepEqual({ missing, unused }, { missing: [], unused: [] });
  assert.ok(texts["Playground"] && texts["Copied."], "both markup and scripts are searched");
});

test("a translation has the values that its English has", () => {
  const namesIn = (text) => new Set(text.match(/\{\w+\}/g));
  for (const [english, translation] of Object.entries(korean))
    assert.deepEqual(namesIn(translation), namesIn(english), english);
});
