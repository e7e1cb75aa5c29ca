// The sandbox's end of page/sandbox.js.

/** @import { Job, Outcome } from "../types.js" */

/**
 * Waits for the page's port, says there when the language is ready, and then does the jobs that
 * come by each further port that it is sent.
 * @param {(assets: Record<string, string>) => Promise<(job: Job) => Outcome | Promise<Outcome>>} start
 */
export function serve(start) {
  self.onmessage = async ({ data: assets, ports: [page] }) => {
    try {
      const run = await start(assets);
      page.onmessage = ({ ports: [judge] }) => {
        judge.onmessage = async ({ data }) => judge.postMessage(await run(data));
      };
      page.postMessage(null);
    } catch (error) {
      page.postMessage(String(error));
    }
  };
}
