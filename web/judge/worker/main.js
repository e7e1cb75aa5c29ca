// The judge's worker. It answers one question, and is then ended.
import { Engine } from "./engine.js";
import { Runner } from "./runner.js";

/** @import { FromJudge, Progress, Submission, ToJudge } from "../types.js" */

const PROGRESS_MS = 100;

/** @param {FromJudge} message */
const tell = (message) => postMessage(message);

/** @type {import("./runner.js").Sandboxes} */
const sandboxes = {
  connect() {
    tell({ sandbox: "wanted" });
    return new Promise((resolve) => (self.onmessage = ({ ports }) => resolve(ports[0])));
  },
  discard: () => tell({ sandbox: "lost" }),
};

let shown = { at: 0, state: "" };

/** @param {Progress} progress */
function showProgress(progress) {
  const now = { at: performance.now(), state: progress.stage.en + progress.rightOnSmallMaps };
  if (now.state === shown.state && now.at < shown.at + PROGRESS_MS) return;
  shown = now;
  tell({ progress });
}

/** @param {Submission} submission */
async function check(submission) {
  const runner = new Runner(submission.source, sandboxes);
  const report = await new Engine().check(submission, {
    run: (job) => runner.run(job),
    showProgress,
  });
  return report ? { report } : { lacks: runner.lacks };
}

/** @param {ToJudge} question */
function answer(question) {
  if ("submission" in question) return check(question.submission);
  return "lesson" in question ? new Engine().lesson(question.lesson) : new Engine().problems();
}

self.onmessage = async ({ data }) => {
  try {
    tell({ result: await answer(data) });
  } catch (error) {
    tell({ failure: String(error) });
  }
};
