// The lesson: the right search and the shared-visited one, a move at a time. To mount it:
//
//     const lesson = mountLesson(root, ask);
//     await lesson.teach(scene);
//
// What is in `root` already goes beside the lesson's heading. `ask(question)` resolves to the parsed
// reply of `page_lesson`, in ../glue/lesson.c.
import "./lesson.css";
import { clamp, element, field, make, messageOf, onClick } from "../../shared/dom.js";
import markup from "./lesson.html?text";
import { Boards } from "./boards.js";
import { fitBoards } from "./fit.js";
import { narrate, orderOptions, outcomeOf, rulesOf } from "./words.js";
import { lastStepOf } from "./walks.js";
import { SOLID, WALL } from "../state/scene.js";
import { onLanguageChange, say, t, translateMarkup } from "../../shared/translate.js";

/** @import { Lesson, LessonMap, Question, Taught } from "./walks.js" */

const MAX_SIDE = 32;
/** Each break is one more board. */
const MAX_BUDGET = 10;
const STEP_MS = 650;

/** @param {LessonMap} map */
function canTeach({ rows, cols, strengths, costs, otherGoals }) {
  return (
    !otherGoals.length &&
    Math.max(rows, cols) <= MAX_SIDE &&
    strengths.every((strength) => strength <= WALL || strength === SOLID) &&
    costs.every((cost) => cost === 1)
  );
}

class Player {
  #ask;
  /** @type {Taught | null} */
  #taught = null;
  /** @type {Boards | null} */
  #boards = null;
  #questions = 0;
  #step = 0;
  #timer = 0;

  /** @param {(question: Question) => Promise<Lesson>} ask */
  constructor(ask) {
    this.#ask = ask;
    onClick("lesson-play", () => (this.#timer ? this.pause() : this.play()));
    onClick("lesson-back", () => this.#goTo(this.#step - 1));
    onClick("lesson-on", () => this.#goTo(this.#step + 1));
    onClick("lesson-loss", () => this.#goTo(this.#taught?.loss?.step ?? 0));
    const [step, order] = [field("lesson-step"), field("lesson-order")];
    step.addEventListener("input", () => this.#goTo(Number(step.value)));
    order.addEventListener("change", () => {
      if (this.#taught) this.teach(this.#taught.map, Number(order.value));
    });
    onLanguageChange(() => this.#showLesson());
  }

  /**
   * @param {LessonMap} map
   * @param {number} order as loss.h numbers them; by default one that fails, if any does
   */
  async teach(map, order = -1, step = 0) {
    const asked = ++this.#questions;
    this.pause();
    if (!canTeach(map))
      return this.#refuse(() =>
        t(
          "The lesson needs a map with sides up to {side}, one goal, and no terrain or strong walls.",
          {
            side: MAX_SIDE,
          },
        ),
      );
    const { rows, cols, strengths, start, goal } = map;
    const budget = Math.min(map.budget, MAX_BUDGET);
    try {
      const lesson = await this.#ask({ rows, cols, strengths, start, goal, budget, order });
      if (asked !== this.#questions) return;
      const lastStep = Math.max(lastStepOf(lesson.layered), lastStepOf(lesson.shared));
      this.#taught = { ...lesson, map, budget, lastStep };
    } catch (error) {
      if (asked !== this.#questions) return;
      return this.#refuse(() => t("The lesson stopped: {reason}", { reason: messageOf(error) }));
    }
    this.#step = step;
    this.#showLesson();
  }

  /** With these, `teach` carries on from here. */
  get place() {
    return { order: this.#taught?.order, step: this.#step };
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
    say(element("lesson-play"), () => t("Play"));
  }

  /** Stops at the loss, to leave time to read about it. */
  play() {
    this.pause();
    if (this.#step === this.#taught?.lastStep) this.#showStep(0);
    say(element("lesson-play"), () => t("Pause"));
    this.#timer = setInterval(() => {
      this.#showStep(this.#step + 1);
      if ([this.#taught?.lastStep, this.#taught?.loss?.step].includes(this.#step)) this.pause();
    }, STEP_MS);
  }

  /** @param {number} step */
  #goTo(step) {
    this.pause();
    this.#showStep(step);
  }

  /** @param {() => string} reason */
  #refuse(reason) {
    this.#taught = null;
    say(element("lesson-refusal"), reason);
    this.#showLesson();
  }

  #showLesson() {
    const taught = this.#taught;
    element("lesson-refusal").hidden = Boolean(taught) || !this.#questions;
    element("lesson-controls").hidden = element("lesson-searches").hidden = !taught;
    if (!taught) return;
    const { loss, lastStep } = taught;
    element("lesson-rules").textContent = rulesOf(taught);
    element("lesson-order").replaceChildren(...orderOptions(taught));
    field("lesson-order").value = String(taught.order);
    field("lesson-step").max = String(lastStep);
    element("lesson-loss").hidden = !loss;
    if (loss) {
      element("lesson-loss").textContent = t("Lost on move {step}", { step: loss.step });
      element("lesson-loss").style.setProperty("--share", String(loss.step / lastStep));
    }
    // The longest text holds the box open, so that the boards do not jump from step to step.
    const texts = Array.from({ length: lastStep + 1 }, (_, step) => narrate(taught, step));
    element("lesson-narration").dataset.longest = texts.sort((a, b) => b.length - a.length)[0];
    this.#boards = new Boards(taught);
    this.#showStep(this.#step);
    fitBoards();
  }

  /** @param {number} wanted */
  #showStep(wanted) {
    const taught = this.#taught;
    if (!taught) return;
    const step = (this.#step = clamp(wanted, 0, taught.lastStep));
    field("lesson-step").value = String(step);
    element("lesson-count").textContent = t("Move {step} of {last}", {
      step,
      last: taught.lastStep,
    });
    element("lesson-narration").replaceChildren(make("span", narrate(taught, step)));
    element("lesson-narration").classList.toggle("lost", step === taught.loss?.step);
    for (const search of /** @type {const} */ (["layered", "shared"])) {
      const { text, wrong } = outcomeOf(taught, taught[search], step);
      element(`lesson-${search}-outcome`).textContent = text;
      element(`lesson-${search}-outcome`).classList.toggle("wrong", wrong);
    }
    this.#boards?.show(step);
  }
}

/** @param {HTMLElement} root @param {(question: Question) => Promise<Lesson>} ask */
export function mountLesson(root, ask) {
  const { body } = new DOMParser().parseFromString(markup, "text/html");
  translateMarkup(body);
  const extras = [...root.children];
  root.classList.add("lesson");
  root.replaceChildren(...body.children);
  element("lesson-heading").append(...extras);
  // The heading's width, unlike the lesson's height, is not changed by fitting.
  new ResizeObserver(() => requestAnimationFrame(fitBoards)).observe(element("lesson-heading"));
  addEventListener("resize", fitBoards);
  return new Player(ask);
}
