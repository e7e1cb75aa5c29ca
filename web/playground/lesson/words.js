// What the lesson says.
import { lastStepOf, visitsBy } from "./walks.js";
import { placeName } from "../state/scene.js";
import { t } from "../../shared/translate.js";

/** @import { Order, Taught, Walk } from "./walks.js" */

/** @param {Taught} taught */
export function rulesOf({ map, budget }) {
  const sentences = [
    budget === map.budget
      ? t("Two breadth-first searches on a {rows} × {cols} map, with a budget of {budget}.", {
          rows: map.rows,
          cols: map.cols,
          budget,
        })
      : t("This map's budget is lowered to {budget}, the most that the lesson shows.", { budget }),
  ];
  if (map.diagonal) sentences.push(t("The lesson makes no diagonal moves."));
  return sentences.join(" ");
}

/** @param {Order} order */
function orderName({ order, first }) {
  // One text, since "right" alone has another meaning.
  const [right, down, left, up] = t("right, down, left, up").split(", ");
  const names = { right, down, left, up };
  const directions = order.map((direction) => names[direction]).join(", ");
  if (first === "floors") return t("{directions}; floors first", { directions });
  if (first === "walls") return t("{directions}; walls first", { directions });
  return directions;
}

/**
 * Orders that put floors or walls first are rarer, so they are offered only if nothing else fails.
 * @param {Taught} taught
 */
export function orderOptions({ orders, order: played }) {
  const plainFails = orders.some(({ first, fails }) => !first && fails);
  const offered = [...orders.entries()]
    .filter(([index, { first, fails }]) => !first || index === played || (fails && !plainFails))
    .map(([index, order]) => ({ index, fails: order.fails, name: orderName(order) }))
    .sort((a, b) => a.name.localeCompare(b.name));
  return [true, false].flatMap((failing) => {
    const group = document.createElement("optgroup");
    group.label = failing ? t("shared-visited goes wrong") : t("shared-visited is right");
    for (const { index, fails, name } of offered)
      if (fails === failing) group.append(new Option(name, String(index)));
    return group.children.length ? [group] : [];
  });
}

/** @param {Taught} taught @param {Walk} walk @param {number} step */
export function outcomeOf(taught, walk, step) {
  if (step < lastStepOf(walk)) return { text: t("searching…"), wrong: false };
  const answer = walk.cells;
  const wrong = walk.cells !== taught.layered.cells;
  return {
    text: wrong ? t("prints {answer}: wrong", { answer }) : t("prints {answer}", { answer }),
    wrong,
  };
}

/** @param {Taught} taught @param {number} step @returns {string} nothing at any other step */
function narrateLoss({ map, loss }, step) {
  if (!loss) return "";
  const place = placeName(map, loss.right[loss.step]);
  const marked = loss.rival.length - 1;
  if (step === loss.step && step === marked)
    return t(
      "Here shared-visited loses the route. Two routes come to {place} on the same move, so the order of the queue decides. The one that has broken more (orange) is first and marks the cell, and the right route (blue) is shut out.",
      { place },
    );
  if (step === loss.step)
    return t(
      "Here shared-visited loses the route. The right route (blue) comes to {place}, but one that had broken more (orange) marked that cell on move {marked}. The layered search keeps the two in different layers.",
      { place, marked },
    );
  if (step === marked)
    return t(
      "A route that has broken too early marks {place}. Watch that cell: shared-visited will never enter it again.",
      { place },
    );
  return "";
}

/** @param {Taught} taught */
function conclude(taught) {
  const { layered, shared, loss, orders, budget } = taught;
  if (loss)
    return t(
      "The answer is {right}, but shared-visited prints {wrong}. Mark each cell together with the breaks used, as in visited[row][col][breaks].",
      { right: layered.cells, wrong: shared.cells },
    );
  if (!budget) return t("With no wall to break, the two searches are the same.");
  if (orders.some(({ fails }) => fails))
    return t(
      "In this order of directions shared-visited happens to be right. Choose another above, and it goes wrong.",
    );
  return t(
    "On this map shared-visited is right in every order of directions, which is how the mistake survives testing.",
  );
}

/** @param {Taught} taught @param {number} step */
export function narrate(taught, step) {
  const aboutLoss = narrateLoss(taught, step);
  if (aboutLoss) return aboutLoss;
  if (step === taught.lastStep) return conclude(taught);
  if (step === 0)
    return t(
      "Both begin at S. The layered search marks a cell together with the walls broken so far, and shared-visited marks the cell alone. A number is the moves taken to reach a cell.",
    );
  const [layered, shared] = [taught.layered, taught.shared].map(
    (walk) => visitsBy(walk, step).filter(({ moves }) => moves === step).length,
  );
  return t("New marks on move {step}: {layered} by layered, and {shared} by shared-visited.", {
    step,
    layered,
    shared,
  });
}
