// The page's address, which follows the scene.
import { messageOf, notify } from "./dom.js";
import { Lane } from "./lane.js";
import { decodeLink } from "./link.js";
import { store } from "./store.js";

/** Browsers limit how often the address may change. */
const PAUSE_MS = 400;

const addressLane = new Lane();
let timer = 0;

/** @param {string | null} fragment */
export function addressWith(fragment) {
  return location.href.split("#")[0] + (fragment ? `#${fragment}` : "");
}

function followScene() {
  clearTimeout(timer);
  addressLane.cancel();
  timer = setTimeout(async () => {
    history.replaceState(null, "", addressWith(await addressLane.ask("link", store.scene)));
  }, PAUSE_MS);
}

/** Returns the scene that the address holds, if any. */
async function sceneInAddress() {
  try {
    return location.hash ? await decodeLink(location.hash.slice(1)) : null;
  } catch (error) {
    notify(messageOf(error), "error");
    return null;
  }
}

/** Announces the first scene, which is the link's if there is one. */
export async function startAddress() {
  store.scene = (await sceneInAddress()) ?? store.scene;
  store.announce("replace");
  // Only from here on, so that a link that did not open stays in the address until an edit.
  store.watch(followScene);
  addEventListener("hashchange", async () => {
    clearTimeout(timer);
    addressLane.cancel();
    notify();
    const scene = await sceneInAddress();
    if (scene) store.replace(scene);
  });
}
