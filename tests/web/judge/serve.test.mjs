// The sandbox's end of its ports, with no browser.
import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { serve } from "../../../web/judge/sandbox/serve.js";

test("a job from a judge that has been replaced is not run", async (context) => {
  const [page, old, current] = [1, 2, 3].map(() => new MessageChannel());
  context.after(() => [page, old, current].forEach(({ port1 }) => port1.close()));
  const jobs = [];
  globalThis.self = {};
  serve(async () => (job) => jobs.push(job));
  await globalThis.self.onmessage({ data: {}, ports: [page.port2] });
  for (const judge of [old, current]) {
    page.port1.postMessage(null, [judge.port2]);
    await once(judge.port1, "message");
  }
  old.port1.postMessage("late");
  current.port1.postMessage("wanted");
  await once(current.port1, "message");
  assert.deepEqual(jobs, ["wanted"]);
});
