// A map with a route on it, as SVG. A cell is one unit wide.
import { make, shape } from "../../shared/dom.js";
import { t } from "../../shared/translate.js";

/** @import { Cell, FailingMap } from "../types.js" */
/**
 * @typedef {object} Drawing
 * @property {Cell[]} [route]
 * @property {boolean} [isOwn] the route is the solution's, and not the right one
 * @property {Cell | null} [marked] the cell that the report calls (!)
 * @property {SVGElement[]} [under] what goes between the map and the route
 * @property {number} [width] the most pixels
 */

const MOST_DRAWN_SIDE = 300;
const MOST_RULED_SIDE = 40;
const MOST_NUMBERED_SIDE = 16;
const CELL_PIXELS = 48;
const SIDE_PIXELS = 340;
/** Around a small map, for its numbers and for a route that leaves it. */
const MARGIN = 0.45;

/** @param {FailingMap} map */
export const canDraw = ({ rows, cols }) => Math.max(rows, cols) <= MOST_DRAWN_SIDE;

/** @param {FailingMap} map @param {Cell} cell */
const isWall = ({ cols, cells }, [row, col]) =>
  col >= 0 && col < cols && cells[row * cols + col] === "1";

/** @param {Cell} from @param {Cell} to */
const distance = (from, to) => Math.abs(from[0] - to[0]) + Math.abs(from[1] - to[1]);

/** @param {Cell} cell */
const middle = ([row, col]) => `${col + 0.5} ${row + 0.5}`;

/** What a route does beyond stepping onto floor, by where it lands. @param {FailingMap} map @param {Cell[]} route */
function movesOf(map, route) {
  const gap = (/** @type {number} */ i) => (i ? distance(route[i - 1], route[i]) : 1);
  return {
    broken: route.filter((cell, i) => gap(i) && isWall(map, cell)),
    waits: route.filter((_, i) => gap(i) === 0),
    jumps: route.flatMap((cell, i) => (gap(i) > 1 ? [[route[i - 1], cell]] : [])),
  };
}

/** A rectangle for each run of walls. @param {FailingMap} map */
function wallsOf({ rows, cols, cells }) {
  let d = "";
  for (let row = 0; row < rows; row++)
    for (const { 0: run, index } of cells.slice(row * cols, (row + 1) * cols).matchAll(/1+/g))
      d += `M${index} ${row}h${run.length}v1h-${run.length}z`;
  return shape("path", { class: "walls", d });
}

/** @param {FailingMap} map */
function gridOf({ rows, cols }) {
  let d = "";
  for (let row = 1; row < rows; row++) d += `M0 ${row}h${cols}`;
  for (let col = 1; col < cols; col++) d += `M${col} 0v${rows}`;
  return shape("path", { class: "grid", d });
}

/** The report names cells by their row and column. @param {FailingMap} map */
function numbersOf({ rows, cols }) {
  /** @param {number} x @param {number} y @param {number} number */
  const text = (x, y, number) => shape("text", { class: "number", x, y }, String(number));
  return [
    ...Array.from({ length: rows }, (_, row) => text(-MARGIN / 2, row + 0.5, row)),
    ...Array.from({ length: cols }, (_, col) => text(col + 0.5, -MARGIN / 2, col)),
  ];
}

/** A jump is an arc over what lies between. @param {Cell[]} ends */
function arcOf([from, to]) {
  const radius = distance(from, to) * 0.55;
  return shape("path", {
    class: "jump",
    d: `M${middle(from)}A${radius} ${radius} 0 0 1 ${middle(to)}`,
  });
}

/** @param {Cell[]} route */
function stepsOf(route) {
  const pen = (/** @type {number} */ i) => (i && distance(route[i - 1], route[i]) <= 1 ? "L" : "M");
  // A line of no length is a dot, which shows where a jump lands.
  return shape("path", {
    class: "route",
    d: route.map((cell, i) => `${pen(i)}${middle(cell)}h0`).join(""),
  });
}

/** Each is drawn around the origin, with a radius of 1. */
const MARKS = {
  start: () => [shape("circle", { class: "start", r: 1 })],
  goal: () => [shape("rect", { class: "goal", x: -1, y: -1, width: 2, height: 2, rx: 0.3 })],
  item: () => [shape("path", { class: "item", d: "M0 -1.3L1.3 0L0 1.3L-1.3 0z" })],
  broken: () => [
    shape("circle", { class: "broken", r: 0.85 }),
    shape("path", { class: "cross", d: "M-.35 -.35l.7 .7m0 -.7l-.7 .7" }),
  ],
  wait: () => [
    shape("circle", { class: "wait", cx: 0.9, cy: -0.9, r: 0.65 }),
    shape("path", { class: "hands", d: "M.9 -1.3v.4h.3" }),
  ],
  marked: () => [
    shape("rect", { class: "marked", x: -1.55, y: -1.55, width: 3.1, height: 3.1 }),
    shape("circle", { class: "alarm", cx: 1.3, cy: -1.3, r: 0.62 }),
    shape("path", { class: "cross", d: "M1.3 -1.62v.3m0 .36h0" }),
  ],
};

/** @param {FailingMap} map @param {string} caption @param {Drawing} drawing */
export function pictureOf(map, caption, drawing = {}) {
  const { rows, cols, cells } = map;
  const { route = map.route ?? [], marked, under = [], width = SIDE_PIXELS } = drawing;
  const side = Math.max(rows, cols);
  const margin = side <= MOST_NUMBERED_SIDE ? MARGIN : 0;
  const pixels = Math.min(CELL_PIXELS, width / (side + 2 * margin));
  /** @param {keyof typeof MARKS} kind @param {Cell[]} places */
  const marks = (kind, ...places) =>
    places.map((cell) => {
      const transform = `translate(${middle(cell)}) scale(${Math.max(0.3, 3 / pixels)})`;
      return shape("g", { transform }, ...MARKS[kind]());
    });
  const { broken, waits, jumps } = movesOf(map, route);
  const item = cells.indexOf("2");
  const viewBox = `${-margin} ${-margin} ${cols + 2 * margin} ${rows + 2 * margin}`;
  const picture = shape(
    "svg",
    {
      class: "map",
      role: "img",
      "aria-label": caption,
      viewBox,
      width: (cols + 2 * margin) * pixels,
    },
    shape("rect", { class: "floor", width: cols, height: rows }),
    wallsOf(map),
    ...under,
    ...(side <= MOST_RULED_SIDE ? [gridOf(map)] : []),
    ...(margin ? numbersOf(map) : []),
    shape("g", { "stroke-width": Math.max(0.14, 1 / pixels) }, stepsOf(route), ...jumps.map(arcOf)),
    ...(item < 0 ? [] : marks("item", [Math.floor(item / cols), item % cols])),
    ...(map.route ? [...marks("goal", map.goal), ...marks("start", map.start)] : []),
    ...marks("broken", ...broken),
    ...marks("wait", ...waits),
    ...(marked ? marks("marked", marked) : []),
  );
  picture.classList.toggle("own", Boolean(drawing.isOwn));
  return make("figure.picture", make("figcaption", caption), picture);
}

/** @param {string} kind @param {string} words */
export const keyOf = (kind, words) => make("span", make(`i.key.${kind}`), words);

/** Of what the picture of the right route has. @param {FailingMap} map */
export function legendOf(map) {
  const { broken, waits, jumps } = movesOf(map, map.route ?? []);
  return make(
    "div.row.legend.quiet",
    keyOf("start", t("Start")),
    keyOf("goal", t("Goal")),
    map.cells.includes("1") && keyOf("wall", t("Wall")),
    map.itemWords && keyOf("terrain", map.itemWords),
    broken.length > 0 && keyOf("broken", map.brokenWords ?? t("Broken wall")),
    waits.length > 0 && keyOf("wait", t("A wait, which counts as a move")),
    jumps.length > 0 && keyOf("jump", t("A jump")),
  );
}

/** @param {FailingMap} map */
export const captionOf = ({ route }) =>
  route?.length ? t("The right route") : route ? t("There is no route") : t("Map");
