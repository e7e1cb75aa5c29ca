// The lesson's controls: its map, and playing and stepping.
import { clamp, element, field, messageOf, notify, onClick } from "./dom.js";
import { Lane } from "./lane.js";
import { drawLesson, lastStepOf } from "./lessonview.js";
import { SOLID, WALL, sceneOfDigits } from "./scene.js";
import { store } from "./store.js";

/** @import { Scene } from "./scene.js" */

const CLASSIC = sceneOfDigits(["00000", "11110", "00000", "01111", "01111", "00010"]);
const MAX_LESSON_SIDE = 32;
const STEP_MS = 650;

const lane = new Lane();
/** @type {{ scene: Scene, lesson: import("./jobs.js").Lesson, lastStep: number } | null} */
let taught = null;
let step = 0;
let player = 0;

function pause() {
  clearInterval(player);
  player = 0;
  element("play").textContent = "Play";
}

/** @param {number} wanted */
function showStep(wanted) {
  if (!taught) return;
  step = clamp(wanted, 0, taught.lastStep);
  field("step").value = String(step);
  element("step-count").textContent = `Move ${step} of ${taught.lastStep}`;
  drawLesson(taught.scene, taught.lesson, step);
}

/** @param {number} wanted */
function goTo(wanted) {
  pause();
  showStep(wanted);
}

/** Stops at the loss, to leave time to read about it. */
function play() {
  if (step === taught?.lastStep) showStep(0);
  element("play").textContent = "Pause";
  player = setInterval(() => {
    showStep(step + 1);
    if (step === taught?.lastStep || step === taught?.lesson.loss?.step) pause();
  }, STEP_MS);
}

/** @param {Scene} scene */
async function teach(scene) {
  try {
    const lesson = await lane.ask("lesson", scene);
    const lastStep = Math.max(lastStepOf(lesson.layered), lastStepOf(lesson.shared));
    taught = { scene, lesson, lastStep };
    field("step").max = String(lastStep);
    element("loss").hidden = !lesson.loss;
    element("loss").textContent = `Lost on move ${lesson.loss?.step}`;
    element("loss").style.setProperty("--share", String((lesson.loss?.step ?? 0) / lastStep));
    element("lesson-classic").ariaPressed = String(scene === CLASSIC);
    element("lesson-mine").ariaPressed = String(scene !== CLASSIC);
    goTo(0);
  } catch (error) {
    notify(`The lesson stopped: ${messageOf(error)}`, "error");
  }
}

function teachOnOwnMap() {
  const { rows, cols, strengths, costs } = store.scene;
  const suits =
    Math.max(rows, cols) <= MAX_LESSON_SIDE &&
    strengths.every((strength) => strength <= WALL || strength === SOLID) &&
    costs.every((cost) => cost === 1);
  if (!suits)
    return notify(
      `The lesson needs a map with sides up to ${MAX_LESSON_SIDE}, and no terrain or strong walls.`,
      "error",
    );
  notify();
  teach(structuredClone(store.scene));
}

export function startLesson() {
  onClick("play", () => (player ? pause() : play()));
  onClick("step-back", () => goTo(step - 1));
  onClick("step-on", () => goTo(step + 1));
  onClick("loss", () => goTo(taught?.lesson.loss?.step ?? 0));
  onClick("lesson-classic", () => teach(CLASSIC));
  onClick("lesson-mine", teachOnOwnMap);
  onClick("lesson-tab", () => taught ?? teach(CLASSIC));
  onClick("editor-tab", pause);
  element("step").addEventListener("input", () => goTo(Number(field("step").value)));
}
