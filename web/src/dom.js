// Small helpers for the page.
import { onLanguageChange } from "./translate.js";

/** @param {string} id */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * Any control with a value.
 * @param {string} id
 */
export function field(id) {
  return /** @type {HTMLInputElement} */ (element(id));
}

/** @param {string} id */
export function dialog(id) {
  return /** @type {HTMLDialogElement} */ (element(id));
}

/** @param {string} id @param {() => unknown} action */
export function onClick(id, action) {
  element(id).addEventListener("click", () => action());
}

/** @param {number} value @param {number} low @param {number} high */
export function clamp(value, low, high) {
  return Math.max(low, Math.min(high, value));
}

/**
 * A number field's value, brought within its limits.
 * @param {string} id
 */
export function wholeNumberIn(id) {
  const { value, min, max } = field(id);
  return clamp(Math.round(Number(value)), Number(min), Number(max));
}

/** @param {number} number */
export function formatNumber(number) {
  return number.toLocaleString("en", { maximumFractionDigits: 2 });
}

/** @type {() => string} */
let notice = () => "";

function showNotice() {
  const text = notice();
  element("notice-text").textContent = text;
  element("notice").hidden = !text;
}

/**
 * Shows a message, or with none hides the last.
 * @param {string | (() => string)} words as a function, they follow the language
 * @param {"note" | "error"} kind
 */
export function notify(words = "", kind = "note") {
  notice = typeof words === "string" ? () => words : words;
  showNotice();
  element("notice").className = kind;
  // It takes room of its own, so that it covers nothing, and may therefore be out of sight.
  element("notice").scrollIntoView({ block: "nearest" });
}

export function startNotice() {
  onClick("notice-close", notify);
  onLanguageChange(showNotice);
}

/** An error that can be worded again in another language. */
export class Complaint extends Error {
  /** @param {() => string} words */
  constructor(words) {
    super(words());
    this.words = words;
  }
}

/** @param {unknown} error */
export function messageOf(error) {
  if (error instanceof Complaint) return error.words();
  return error instanceof Error ? error.message : String(error);
}
