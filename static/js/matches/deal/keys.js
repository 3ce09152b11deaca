// What each key of the keypad does to a box.
import { type } from "../../web/dom.js";
import { sumOf, written } from "./sums.js";

/**
 * @type {{ box: HTMLInputElement, before: string, after: string }[]} Edits by a card key or Clear, which Backspace
 * undoes whole.
 */
const laid = [];

/** @param {string} key */
export const isWorth = (key) => /^[+−]\d/.test(key);

/**
 * @param {HTMLInputElement} box
 * @param {string} before What is to stand before the caret.
 * @param {string} after
 */
function write(box, before, after = "") {
  type(box, before + after);
  box.setSelectionRange(before.length, before.length);
  if (!after) box.scrollLeft = box.scrollWidth;
}

/** @type {(box: HTMLInputElement) => [string, string]} Without what is selected. */
const aroundTheCaret = ({ value, selectionStart, selectionEnd }) => [
  value.slice(0, selectionStart ?? value.length),
  value.slice(selectionEnd ?? value.length),
];

/**
 * Moves the caret to the end if the whole number is selected. A box opens selected so that a digit replaces its number,
 * but other keys must add to it.
 * @param {HTMLInputElement} box
 */
export function goOnFromTheNumber(box) {
  const end = box.value.length;
  if (box.selectionStart === 0 && box.selectionEnd === end) box.setSelectionRange(end, end);
}

/** @param {string} sum */
const withoutLastSign = (sum) => sum.replace(/[-−+\s]+$/, "");

/**
 * Appends a card's value and a plus, so that a digit after it begins a new number.
 * @param {HTMLInputElement} box
 * @param {string} key
 */
function layCard(box, key) {
  const before = box.value;
  write(box, `${withoutLastSign(before)}${key}+`.replace(/^\+/, ""));
  laid.push({ box, before, after: box.value });
}

/**
 * @param {HTMLInputElement} box
 * @param {string} key
 */
export function press(box, key) {
  if (isWorth(key)) return layCard(box, key);
  if (!/\d/.test(key)) goOnFromTheNumber(box);
  const [before, after] = aroundTheCaret(box);
  if (key !== "+" && key !== "−") return write(box, before + key, after);
  // A sign takes the place of one that is there, and a sum doesn't begin with a plus.
  write(box, (withoutLastSign(before) + key).replace(/^\+$/, ""), after);
}

/**
 * Replaces a sum with its total, since the box is too narrow and half a sum would mislead. Text with anything but
 * digits and signs is left as typed.
 * @param {HTMLInputElement} box
 */
export function addUp(box) {
  const sum = /^[-−+\d]*\d[-−+][-−+\d]*$/.test(box.value) ? sumOf(box.value) : null;
  if (sum !== null && !/[-−]$/.test(box.value)) type(box, written(sum));
}

/** @param {HTMLInputElement} box */
export function clear(box) {
  if (box.value) laid.push({ box, before: box.value, after: "" });
  write(box, "");
}

/** @param {HTMLInputElement} box */
export function erase(box) {
  goOnFromTheNumber(box);
  const [before, after] = aroundTheCaret(box);
  const card = laid[laid.length - 1];
  if (card?.box === box && card.after === before && !after) {
    laid.pop();
    return write(box, card.before);
  }
  write(box, before + after === box.value ? before.slice(0, -1) : before, after);
}
