// A scene as a URL's fragment. docs/playground.md gives the format. Links are out in the world,
// so version 1 must always open as it does now. Version 2 is only for a map with several goals.
import { zlibSync } from "fflate";
import { DIAGONALS, MAX_BUDGET, MAX_SIDE } from "./scene.js";

/** @import { Scene } from "./scene.js" */

export const MAX_LINK_CHARACTERS = 1_000_000;
export const LATEST_VERSION = 2;

const FIELDS = /** @type {const} */ (["rows", "cols", "start", "goal", "budget", "diagonal"]);
const HEADER_BYTES = 4 * FIELDS.length;
const MAX_OTHER_GOALS = 65_536;
const MAX_BYTES = HEADER_BYTES + 2 * MAX_SIDE * MAX_SIDE + 4 * MAX_OTHER_GOALS;
const NO_LIMIT = 0xffffffff;

/** @param {Scene} scene */
function pack(scene) {
  const planesEnd = HEADER_BYTES + 2 * scene.strengths.length;
  const bytes = new Uint8Array(planesEnd + 4 * scene.otherGoals.length);
  const numbers = new DataView(bytes.buffer);
  FIELDS.forEach((field, i) => numbers.setUint32(4 * i, Math.min(scene[field], NO_LIMIT), true));
  bytes.set(scene.strengths, HEADER_BYTES);
  bytes.set(scene.costs, HEADER_BYTES + scene.strengths.length);
  scene.otherGoals.forEach((goal, i) => numbers.setUint32(planesEnd + 4 * i, goal, true));
  return bytes;
}

/** @param {Uint8Array} bytes @param {number} version @returns {Scene} */
function unpack(bytes, version) {
  const numbers = new DataView(bytes.buffer);
  const [rows, cols, start, goal, budget, diagonal] = FIELDS.map((_, i) =>
    numbers.getUint32(4 * i, true),
  );
  const size = rows * cols;
  const planesEnd = HEADER_BYTES + 2 * size;
  const length = version === 1 ? 0 : Math.min((bytes.length - planesEnd) >> 2, MAX_OTHER_GOALS);
  const otherGoals = Array.from({ length }, (_, i) => numbers.getUint32(planesEnd + 4 * i, true));
  const costs = bytes.slice(HEADER_BYTES + size, planesEnd);
  const sound =
    Math.max(rows, cols) <= MAX_SIDE &&
    [start, goal, ...otherGoals].every((end) => end < size) &&
    (budget <= MAX_BUDGET || budget === NO_LIMIT) &&
    diagonal < DIAGONALS.length &&
    bytes.length === planesEnd + 4 * otherGoals.length &&
    !costs.includes(0);
  if (!sound) throw new RangeError("a field is out of range");
  return {
    rows,
    cols,
    strengths: bytes.slice(HEADER_BYTES, HEADER_BYTES + size),
    costs,
    start,
    goal,
    otherGoals,
    budget: budget === NO_LIMIT ? Infinity : budget,
    diagonal,
  };
}

/**
 * By the browser, which unlike fflate verifies the checksum.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
async function inflate(bytes) {
  let size = 0;
  // A short link could otherwise inflate to a gigabyte.
  const limit = new TransformStream({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MAX_BYTES) throw new RangeError("too large");
      output.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream.pipeThrough(limit)).arrayBuffer());
}

/** @param {Uint8Array} bytes */
function toBase64Url(bytes) {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} text */
function fromBase64Url(text) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (c) => c.charCodeAt(0));
}

/**
 * Of any length.
 * @param {Scene} scene
 */
export function encodeLink(scene) {
  const version = scene.otherGoals.length ? 2 : 1;
  return `v${version}.${toBase64Url(zlibSync(pack(scene), { level: 4 }))}`;
}

/** @param {string} fragment without its # @returns {number} 0 if it has none */
export function versionOf(fragment) {
  return Number(/^v(\d{1,9})\./.exec(fragment)?.[1] ?? 0);
}

/** @param {string} fragment */
export async function decodeLink(fragment) {
  const version = versionOf(fragment);
  if (version < 1 || version > LATEST_VERSION) throw new RangeError("not a link");
  return unpack(await inflate(fromBase64Url(fragment.slice(fragment.indexOf(".") + 1))), version);
}

/**
 * The fragment of the first link in a text, without the words and punctuation around it.
 * @param {string} text
 */
export function fragmentIn(text) {
  return /(?:#|^\W*)(v\d{1,9}\.[\w-]{4,})/.exec(text)?.[1];
}
