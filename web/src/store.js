// The current scene, who watches it, and how to undo changes to it.
import { sceneOfDigits } from "./scene.js";

/** @import { Scene } from "./scene.js" */
/** @typedef {"budget" | "edit" | "replace"} Change */

const MAX_UNDO_STEPS = 200;
const MAX_UNDO_CELLS = 32_000_000;

const WELCOME = [
  "000010000000100000100000",
  "000010000000100000100000",
  "000010011100100100100110",
  "000010000100100100100100",
  "011110000100100100100100",
  "000000000100100100100100",
  "000000000100000100100100",
  "001111111100000100000100",
  "000000010111111100000100",
  "000000010000000111100100",
  "111100010000000100000111",
  "000100011111000100000100",
  "000100000001000100111100",
  "000000000001000100000000",
  "000000000001000100000000",
];

/** @type {((change: Change) => void)[]} */
const watchers = [];
/** @type {{ scene: Scene, change: Change }[]} */
const past = [];

export const store = {
  scene: sceneOfDigits(WELCOME),

  /** @param {(change: Change) => void} watcher */
  watch(watcher) {
    watchers.push(watcher);
  },

  /** @param {Change} change */
  announce(change) {
    watchers.forEach((watcher) => watcher(change));
  },

  /**
   * Call before a change that undo should take back.
   * @param {Change} change
   */
  remember(change) {
    past.push({ scene: structuredClone(store.scene), change });
    const cells = () => past.reduce((sum, { scene }) => sum + scene.costs.length, 0);
    while (past.length > MAX_UNDO_STEPS || cells() > MAX_UNDO_CELLS) past.shift();
  },

  canUndo: () => past.length > 0,

  undo() {
    const earlier = past.pop();
    if (!earlier) return;
    // Taking back a stroke leaves the rules as they are now.
    const { budget, diagonal } = earlier.change === "edit" ? store.scene : earlier.scene;
    store.scene = { ...earlier.scene, budget, diagonal };
    store.announce(earlier.change);
  },

  /** @param {Scene} scene */
  replace(scene) {
    store.remember("replace");
    store.scene = scene;
    store.announce("replace");
  },

  /** @param {number} budget */
  setBudget(budget) {
    store.scene.budget = budget;
    store.announce("budget");
  },
};
