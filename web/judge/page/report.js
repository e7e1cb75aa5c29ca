// Writes a report into the page. All that a solution printed goes in as text.
import { download, formatNumber, make } from "../../shared/dom.js";
import { t } from "../../shared/translate.js";
import { button } from "./button.js";
import { canDraw, captionOf, legendOf, pictureOf } from "./picture.js";
import { PAIR_PIXELS, Player, routeOf } from "./player.js";

/** @import { Child } from "../../shared/dom.js" */
/** @import { Finding, Report, Submission } from "../types.js" */
/**
 * @typedef {object} Context
 * @property {Submission} submission
 * @property {(line: number) => void} goToLine
 * @property {(line: number) => void} lightLine
 * @property {HTMLElement} fix
 */

const MOST_SHOWN_CHARACTERS = 4000;
const MOST_TIMINGS = 6;

/** @param {Finding["map"]} map */
const isDrawn = (map) => map.cells.length > 1 && canDraw(map);

/** @param {string} caption @param {string | undefined} text @param {Child[]} more */
export function listing(caption, text, ...more) {
  if (!text) return null;
  const isLong = text.length > MOST_SHOWN_CHARACTERS;
  const shown = make("pre", isLong ? `${text.slice(0, MOST_SHOWN_CHARACTERS)}\n...` : text);
  return make("figure", make("figcaption", caption), shown, ...more);
}

/** @param {string} text @param {HTMLElement} pressed */
async function copy(text, pressed) {
  try {
    await navigator.clipboard.writeText(text);
    pressed.textContent = t("Copied");
  } catch {
    pressed.textContent = t("Cannot copy here");
  }
}

/** @param {Finding} finding */
function caseOf({ map, input }) {
  const actions = make(
    "div.row",
    button(t("Copy the input"), (pressed) => copy(input, pressed)),
    button(t("Save"), () => download(input, "input.txt")),
  );
  return make(
    "div.case",
    isDrawn(map) && pictureOf(map, captionOf(map)),
    listing(canDraw(map) ? t("Input") : t("Input, which is too large to draw"), input, actions),
  );
}

/** @param {Finding} finding */
function answersOf({ map, expected, got, line, output, errors }) {
  // With no route to draw, the answer is a grid.
  if (!map.route)
    return [
      make("div.case", listing(t("Expected"), expected), listing(t("Its output"), output)),
      make("p.got", got),
    ];
  const error = line ? errors?.match(/^\w*Error\b.{0,200}/gm)?.at(-1) : undefined;
  const rows = [
    [make("dt", t("Expected")), make("dd.expected", expected)],
    [make("dt", t("Got")), make("dd.got", error ?? got)],
  ];
  return [make("dl.answers", ...rows.flat())];
}

/**
 * @param {number} line the one to look at first, or 0
 * @param {Pick<Context, "submission" | "goToLine">} context
 * @param {number[]} others
 */
export function placeOf(line, { submission, goToLine }, others = []) {
  if (!line) return null;
  const source = submission.source.split("\n");
  const numbers = [...new Set([line, ...others])].filter(Boolean).sort((a, b) => a - b);
  const rows = numbers.map((at) => `${String(at).padStart(3)} | ${source[at - 1]?.trim() ?? ""}`);
  const goTo = button(t("Go to line {line}", { line }), () => goToLine(line));
  return make("div.case", listing(t("In your code"), rows.join("\n"), make("div.row", goTo)));
}

/** @param {Finding} finding */
function timingsOf({ timings }) {
  const rows = timings.slice(-MOST_TIMINGS).map((timing) => {
    const seconds = timing.seconds.toFixed(3);
    const time = timing.stopped
      ? t("{seconds} s, then stopped", { seconds })
      : t("{seconds} s", { seconds });
    return make("tr", make("td", `${timing.rows} × ${timing.cols}`), make("td", time));
  });
  const caption = make("figcaption", t("How the time grew"));
  return rows.length > 0 && make("figure", caption, make("table.timings", ...rows));
}

/** The words speak of a route on the left and one on the right. @param {Finding} finding */
function sightOf({ watched, unwatched }) {
  if (!watched) return unwatched && make("p", unwatched);
  const { map, cell, step, rival, kind } = watched;
  /** @param {number} last @param {string} caption @param {boolean} isMarked */
  const picture = (last, caption, isMarked) =>
    last >= 0 &&
    pictureOf(map, caption, {
      route: routeOf(watched, last),
      isOwn: true,
      marked: isMarked ? cell : null,
      width: PAIR_PIXELS,
    });
  const made = make(
    "div.watched",
    make("p", watched.words),
    make(
      "div.pair",
      picture(rival, t("One route of your search"), kind === "shut-out"),
      picture(step, rival < 0 ? t("A route of your search") : t("Another of its routes"), true),
    ),
  );
  made.dataset.kind = kind;
  return made;
}

/** @param {Finding} finding */
function mistakeOf({ mistake, explanation }) {
  return (
    explanation &&
    make(
      "div.mistake",
      mistake && make("h4", t("Mistake: {name}", { name: mistake })),
      make("p", explanation),
    )
  );
}

/** @param {Finding} finding @param {boolean} isFirst its heading is then the verdict @param {Context} context */
function findingOf(finding, isFirst, context) {
  const made = make(
    "article.finding",
    !isFirst && make("h3", t("Another fault: {heading}", { heading: finding.heading })),
    caseOf(finding),
    isDrawn(finding.map) && finding.map.route && legendOf(finding.map),
    ...answersOf(finding),
    placeOf(finding.line, context, finding.quoted),
    finding.cause &&
      make("p.cause", t("There the sanitizers find: {cause}.", { cause: finding.cause })),
    sightOf(finding),
    finding.answerWords && make("p", finding.answerWords),
    mistakeOf(finding),
    finding.watched && new Player(finding.watched, context.lightLine).root,
    finding.map.route && listing(t("Its output"), finding.output),
    listing(t("Its errors"), finding.errors),
    timingsOf(finding),
    finding.estimate && make("p.estimate", finding.estimate),
  );
  if (finding.mistake) made.dataset.mistake = finding.mistake;
  return made;
}

/** @param {Report} report */
export function headingOf({ verdict, verdictWords, findings, maps }) {
  if (verdict !== "accepted") return findings[0]?.heading ?? verdictWords;
  return t("accepted: right on {maps} maps", { maps: formatNumber(maps) });
}

/** @param {Report} report @param {Context} context @returns {Child[]} */
export function partsOf(report, context) {
  if (report.verdict === "compile-error")
    return [placeOf(report.line ?? 0, context), listing(t("Its errors"), report.errors)];
  if (report.verdict === "accepted") {
    const times = { seconds: report.seconds.toFixed(2), limit: report.timeLimit };
    return [
      make("p", t("Its longest run took {seconds} s, of the {limit} s allowed here.", times)),
      make("p", t("Memory was not measured, so a judge may still find that it uses too much.")),
      ...report.notes.map((note) => make("p.note", note)),
    ];
  }
  return [
    ...report.findings.map((finding, i) => findingOf(finding, i === 0, context)),
    report.sawBehind &&
      make("p", t("The first fault hides the rest. They were found in a copy with it mended.")),
    context.fix,
    ...report.observations.map((sentence) => make("p.quiet", sentence)),
  ];
}
