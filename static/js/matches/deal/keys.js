// What each key of the keypad does to a box.
import { type } from "../../web/dom.js";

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
const withoutLastSign = (sum) => sum.replace(/[-−+×\s]+$/, "");

/**
 * The number that has just been typed, if it could say how many cards there are of one kind.
 * @param {HTMLInputElement} box
 */
export function cardsCounted(box) {
  const [before, after] = aroundTheCaret(box);
  return after ? undefined : before.match(/(?:^|[-−+])(\d\d?)×?$/)?.[1];
}

/**
 * Ends the sum with a value and a plus, so that a digit after it begins a new number.
 * @param {HTMLInputElement} box
 * @param {string} worth With its sign, or with × before it.
 */
function lay(box, worth) {
  const before = box.value;
  write(box, `${withoutLastSign(before)}${worth}+`.replace(/^\+/, ""));
  laid.push({ box, before, after: box.value });
}

/**
 * Adds as many cards as were counted, or else one.
 * @param {HTMLInputElement} box
 * @param {string} points What one card is worth.
 */
export function addCards(box, points) {
  if (cardsCounted(box)) lay(box, `×${points}`);
  else press(box, `+${points}`);
}

/**
 * @param {HTMLInputElement} box
 * @param {string} key
 */
export function press(box, key) {
  if (isWorth(key)) return lay(box, box.value.endsWith("×") ? `×${key.replace("+", "")}` : key);
  if (!/\d/.test(key)) goOnFromTheNumber(box);
  const [before, after] = aroundTheCaret(box);
  if (!"+−×".includes(key)) return write(box, before + key, after);
  // A sign takes the place of one that is there, and only a minus can begin a sum.
  write(box, (withoutLastSign(before) + key).replace(/^[+×]$/, ""), after);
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
