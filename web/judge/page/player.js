// Plays a solution's own search, a turn at a time, beside the right route.
import { clamp, make, shape } from "../../shared/dom.js";
import { t } from "../../shared/translate.js";
import { button } from "./button.js";
import { captionOf, keyOf, pictureOf } from "./picture.js";

/** @import { Cell, Step, Watched } from "../types.js" */

const TURN_MS = 700;
const MOST_ENTRIES_SHOWN = 12;
/** Two go side by side. */
export const PAIR_PIXELS = 270;

/** @param {Watched} watched @param {number} last a step @returns {Cell[]} */
export function routeOf({ steps }, last) {
  const route = [];
  for (let step = last; step >= 0; step = steps[step].parent) route.push(steps[step].cell);
  return route.reverse();
}

/** As the solution wrote it. One that was never logged, such as the first, has only its cell. @param {Step} step */
const entryOf = ({ entry, cell }) => `(${(entry.length ? entry : cell).join(", ")})`;

/**
 * The steps that have been queued after so many turns, and those still there. A search may test the
 * bounds only afterwards, but reaches nothing off the map.
 * @param {Watched} watched
 * @param {number} count
 */
function stateAfter({ map, steps, turns }, count) {
  const [reached, waiting] = [new Set(), new Set()];
  for (const { takes, step } of turns.slice(0, count)) {
    const [row, col] = steps[step].cell;
    if (row >= 0 && row < map.rows && col >= 0 && col < map.cols) reached.add(steps[step]);
    if (takes) waiting.delete(steps[step]);
    else waiting.add(steps[step]);
  }
  return /** @type {Record<string, Step[]>} */ ({ reached: [...reached], waiting: [...waiting] });
}

/** A cell's upper half is for routes that have spent nothing. @param {Step[]} steps @param {(step: Step) => string} outline @param {string} kind */
const tint = (steps, outline, kind) =>
  shape("path", { class: kind, d: [...new Set(steps.map(outline))].join("") });

/** @param {Record<string, Step[]>} state */
function tintsOf({ reached, waiting }) {
  /** @param {Step} step */
  const half = ({ cell: [row, col], hasSpent }) => `M${col} ${row + (hasSpent ? 0.5 : 0)}h1v.5h-1z`;
  /** @param {Step} step */
  const frame = ({ cell: [row, col] }) => `M${col + 0.09} ${row + 0.09}h.82v.82h-.82z`;
  const [unspent, spent] = [false, true].map((is) => reached.filter((one) => one.hasSpent === is));
  return [
    tint(unspent, half, "unspent"),
    tint(spent, half, "spent"),
    tint(waiting, frame, "waiting"),
  ];
}

/** @param {Watched} watched @param {number} turn */
function narrate({ steps, turns }, turn) {
  const { takes, step, line } = turns[turn];
  const values = { line, cell: steps[step].cell.join(","), entry: entryOf(steps[step]) };
  if (!line) return t("The search comes to {cell}.", values);
  return takes
    ? t("Line {line} takes {cell} from the queue: {entry}", values)
    : t("Line {line} queues {cell}: {entry}", values);
}

/** @param {Watched} watched */
function faultOf({ kind, cell, steps, step, turns, moment }) {
  const isTaken = turns.slice(0, moment + 1).some((turn) => turn.takes && turn.step === step);
  const lacksMove =
    ["shut-out", "never-queued"].includes(kind) && isTaken && `${cell}` !== `${steps[step].cell}`;
  return lacksMove
    ? t("From {from} it should queue {cell}, and does not.", {
        from: `${steps[step].cell}`,
        cell: `${cell}`,
      })
    : t("This is where the fault shows.");
}

/** @param {Watched} watched */
function spendingOf({ jumps, map: { itemWords } }) {
  if (itemWords) return t("Reached with: {item}", { item: itemWords });
  return jumps ? t("Reached after a jump") : t("Reached through a wall");
}

export class Player {
  #watched;
  #lightLine;
  #turn = 0;
  #timer = 0;
  #own = make("div");
  #narration = make("p.narration");
  #queue = make("p.queue");
  #play = button(t("Play"), () => (this.#timer ? this.#pause() : this.#start()));
  #slider = document.createElement("input");

  /** It opens at the turn where the fault shows. @param {Watched} watched @param {(line: number) => void} lightLine */
  constructor(watched, lightLine) {
    this.#watched = watched;
    this.#lightLine = lightLine;
    const { map, turns, moment } = watched;
    Object.assign(this.#slider, {
      type: "range",
      max: turns.length - 1,
      ariaLabel: t("Your search, step by step"),
    });
    this.#slider.addEventListener("input", () => this.#goTo(this.#slider.valueAsNumber));
    this.#narration.ariaLive = "polite";
    this.#play.classList.add("primary");
    this.root = make(
      "section.player",
      make("h4", t("Your search, step by step")),
      make(
        "div.row",
        this.#play,
        button(t("Back"), () => this.#goTo(this.#turn - 1)),
        button(t("Step"), () => this.#goTo(this.#turn + 1)),
        this.#slider,
        button(t("To the fault"), () => this.#goTo(moment)),
      ),
      make("div.pair", this.#own, pictureOf(map, captionOf(map), { width: PAIR_PIXELS })),
      make(
        "div.row.legend.quiet",
        keyOf("unspent", t("Reached")),
        keyOf("spent", spendingOf(watched)),
        keyOf("waiting", t("On the queue")),
      ),
      this.#narration,
      this.#queue,
    );
    this.#draw(moment);
  }

  #pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#play.textContent = t("Play");
  }

  /** It stops at the fault, to leave time to look. */
  #start() {
    const stops = [this.#watched.moment, this.#watched.turns.length - 1];
    this.#goTo(stops.includes(this.#turn) ? 0 : this.#turn);
    this.#play.textContent = t("Pause");
    this.#timer = setInterval(() => {
      if (this.root.isConnected) this.#show(this.#turn + 1);
      if (!this.root.isConnected || stops.includes(this.#turn)) this.#pause();
    }, TURN_MS);
  }

  /** @param {number} turn */
  #goTo(turn) {
    this.#pause();
    this.#show(turn);
  }

  /** @param {number} turn */
  #show(turn) {
    this.#draw(clamp(turn, 0, this.#watched.turns.length - 1));
    this.#lightLine(this.#watched.turns[this.#turn].line);
  }

  /** @param {number} turn */
  #draw(turn) {
    const watched = this.#watched;
    const state = stateAfter(watched, turn + 1);
    const isFault = turn === watched.moment;
    this.#turn = this.#slider.valueAsNumber = turn;
    const caption = t("Your search: {turn} of {turns}", {
      turn: turn + 1,
      turns: watched.turns.length,
    });
    const picture = pictureOf(watched.map, caption, {
      route: routeOf(watched, watched.turns[turn].step),
      isOwn: true,
      marked: turn >= watched.moment ? watched.cell : null,
      under: tintsOf(state),
      width: PAIR_PIXELS,
    });
    this.#own.replaceChildren(picture);
    this.#narration.replaceChildren(
      make("span", narrate(watched, turn)),
      make("b", isFault && faultOf(watched)),
    );
    const entries = state.waiting.slice(0, MOST_ENTRIES_SHOWN).map(entryOf);
    if (state.waiting.length > MOST_ENTRIES_SHOWN) entries.push("…");
    this.#queue.replaceChildren(
      entries.length ? t("On the queue:") : t("The queue is empty."),
      ...entries.map((entry) => make("code", entry)),
    );
  }
}
