// A scene as a URL's fragment. docs/playground.md gives the format. Links are out in the world,
// so version 1 must always open as it does now.
import { DIAGONALS, MAX_BUDGET, MAX_SIDE } from "./scene.js";

/** @import { Scene } from "./scene.js" */

const MAX_LINK_CHARACTERS = 1_000_000;
const FIELDS = /** @type {const} */ (["rows", "cols", "start", "goal", "budget", "diagonal"]);
const HEADER_BYTES = 4 * FIELDS.length;
const MAX_BYTES = HEADER_BYTES + 2 * MAX_SIDE * MAX_SIDE;
const NO_LIMIT = 0xffffffff;

/** @param {Scene} scene */
function pack(scene) {
  const bytes = new Uint8Array(HEADER_BYTES + 2 * scene.strengths.length);
  const header = new DataView(bytes.buffer);
  FIELDS.forEach((field, i) => header.setUint32(4 * i, Math.min(scene[field], NO_LIMIT), true));
  bytes.set(scene.strengths, HEADER_BYTES);
  bytes.set(scene.costs, HEADER_BYTES + scene.strengths.length);
  return bytes;
}

/** @param {Uint8Array} bytes @returns {Scene} */
function unpack(bytes) {
  const header = new DataView(bytes.buffer);
  const [rows, cols, start, goal, budget, diagonal] = FIELDS.map((_, i) =>
    header.getUint32(4 * i, true),
  );
  const size = rows * cols;
  const strengths = bytes.slice(HEADER_BYTES, HEADER_BYTES + size);
  const costs = bytes.slice(HEADER_BYTES + size);
  const sound =
    Math.max(rows, cols) <= MAX_SIDE &&
    Math.max(start, goal) < size &&
    (budget <= MAX_BUDGET || budget === NO_LIMIT) &&
    diagonal < DIAGONALS.length &&
    costs.length === size &&
    !costs.includes(0);
  if (!sound) throw new RangeError("a field is out of range");
  return {
    rows,
    cols,
    strengths,
    costs,
    start,
    goal,
    budget: budget === NO_LIMIT ? Infinity : budget,
    diagonal,
  };
}

/** @param {Uint8Array<ArrayBuffer>} bytes @param {GenericTransformStream} codec */
async function transform(bytes, codec) {
  let size = 0;
  // A short link could otherwise inflate to a gigabyte.
  const limit = new TransformStream({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MAX_BYTES) throw new RangeError("too large");
      output.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes]).stream().pipeThrough(codec).pipeThrough(limit);
  return new Uint8Array(await new Response(stream).arrayBuffer());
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

/** @param {Scene} scene @returns {Promise<string | null>} null if the link would be too long */
export async function encodeLink(scene) {
  const fragment = `v1.${toBase64Url(await transform(pack(scene), new CompressionStream("deflate")))}`;
  return fragment.length <= MAX_LINK_CHARACTERS ? fragment : null;
}

/** @param {string} fragment without its # */
export async function decodeLink(fragment) {
  const version = /^v(\d{1,9})\./.exec(fragment);
  if (version && Number(version[1]) > 1)
    throw new Error(`This link is of version ${version[1]}, and needs a newer copy of this page.`);
  try {
    if (version?.[1] !== "1" || fragment.length > MAX_LINK_CHARACTERS)
      throw new RangeError("not a link");
    const packed = fromBase64Url(fragment.slice(version[0].length));
    return unpack(await transform(packed, new DecompressionStream("deflate")));
  } catch (cause) {
    throw new Error("This link is damaged, cut short or too large, so it was not opened.", {
      cause,
    });
  }
}
