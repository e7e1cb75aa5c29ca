// The sandbox's end of page/sandbox.js.

/** @import { Job, Outcome } from "../types.js" */

/** @param {string} base64 */
export function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/**
 * Waits for the page's port, and says there when the language is ready. Each further port that it is
 * sent is a new judge's, which is served once the last one's job is done. A judge that is being
 * ended may still send a job, so its port is closed: two runs must never overlap.
 * @param {(assets: Record<string, string>) => Promise<(job: Job) => Outcome | Promise<Outcome>>} start
 */
export function serve(start) {
  self.onmessage = async ({ data: assets, ports: [page] }) => {
    try {
      const run = await start(assets);
      let inHand = Promise.resolve();
      /** @param {MessagePort} judge @param {Job} job */
      const answer = async (judge, job) => {
        try {
          judge.postMessage(await run(job));
        } catch (error) {
          judge.postMessage({ failure: String(error) });
        }
      };
      /** @type {MessagePort | undefined} */
      let last;
      page.onmessage = async ({ ports: [judge] }) => {
        last?.close();
        last = judge;
        await inHand;
        judge.onmessage = ({ data }) => (inHand = answer(judge, data));
        judge.postMessage(null);
      };
      page.postMessage(null);
    } catch (error) {
      page.postMessage(String(error));
    }
  };
}
