// One pad of numbers for all the sides. Each tap fills the box that is due, and moves on to the next.
import { all, around, filledIn, find, input, on, one, setText, type } from "../../web/dom.js";
import { filled } from "./form.js";
import { isBlank, sumOf, written } from "./sums.js";

/** @type {(cell: HTMLElement) => HTMLInputElement} */
const boxIn = (cell) => input("input", cell);

/**
 * The cells that are asked for, in playing order.
 * @param {HTMLElement} question
 */
function inTurn(question) {
  const cells = all(".cell:not(.skipped)", question);
  const first = Math.max(cells.indexOf(one("[data-first]", question)), 0);
  return [...cells.slice(first), ...cells.slice(0, first)];
}

/**
 * Hides the box of each side that is chosen in a question named by `data-skips`.
 * @param {HTMLElement} question
 */
function skipTheChosen(question) {
  const keys = (one(".numbers-to-tap", question).dataset.skips ?? "").split(" ").filter(Boolean);
  const others = keys.flatMap((key) => all(`.question[data-key=${key}]`)).filter((other) => other.offsetParent);
  const chosen = others.map((other) => input(".answers :checked", other)?.value);
  for (const cell of all(".cell", question)) cell.classList.toggle("skipped", chosen.includes(cell.dataset.side ?? ""));
}

/**
 * @param {HTMLElement} question
 * @param {HTMLElement | undefined} due
 */
function makeDue(question, due) {
  for (const cell of all(".cell", question)) cell.classList.toggle("due", cell === due);
}

/** @param {HTMLElement} question */
function show(question) {
  skipTheChosen(question);
  const cells = inTurn(question);
  const blank = cells.filter((cell) => !boxIn(cell).value);
  const due = find(".due:not(.skipped)", question) ?? blank[0];
  makeDue(question, due);
  for (const cell of cells) boxIn(cell).inputMode = "none";

  const sum = (/** @type {HTMLElement[]} */ some) => some.reduce((n, cell) => n + (sumOf(boxIn(cell).value) ?? 0), 0);
  const others = sum(cells.filter((cell) => cell !== due));
  const pad = one(".numbers-to-tap", question);
  const total = Number(question.dataset.total);
  const isLast = due && blank.every((cell) => cell === due);
  const avoided = isLast ? Number(pad.dataset.avoid) - others : -1;
  for (const key of all("button", pad)) {
    key.classList.toggle("too-many", Number(key.textContent) > total - others);
    key.classList.toggle("avoided", Number(key.textContent) === avoided);
  }

  const status = find(".so-far", question);
  if (!status) return;
  status.dataset.usual ??= status.textContent;
  let words = status.dataset.usual;
  if (avoided >= 0) words = filledIn(pad.dataset.avoided, { name: one(".name", due).textContent, number: avoided });
  if (pad.dataset.rest && !blank.length && sum(cells) <= total) {
    words = filledIn(pad.dataset.rest, { rest: total - sum(cells) });
  }
  setText(status, words);
}

/** @param {HTMLElement} key */
function enter(key) {
  const question = around(key, ".question");
  const cells = inTurn(question);
  const due = find(".due", question) ?? cells[0];
  const at = cells.indexOf(due);
  const onwards = [...cells.slice(at + 1), ...cells.slice(0, at)];
  makeDue(question, onwards.find((cell) => !boxIn(cell).value) ?? due);
  type(boxIn(due), key.textContent);
}

/** @param {HTMLElement} cell Hides it if it is blank, and another answer makes it needless. */
function skipIfNeedless(cell) {
  const answers = [...new URLSearchParams(cell.dataset.skippedBy)];
  const isNeedless = answers.some(([name, value]) => find(`[name="${name}"][value="${value}"]:checked`));
  cell.classList.toggle("skipped", isNeedless && isBlank(input("[data-answer]", cell).value));
}

function showAll() {
  for (const cell of all("[data-skipped-by]")) skipIfNeedless(cell);
  for (const question of all(".question.number_pad")) show(question);
  for (const question of all(".question[data-total]")) showWhatFollows(question);
}

/** @param {Event} event */
function followInput({ target }) {
  // Another choice further up changes who is asked, so the pad starts again from the first blank.
  const startsAgain = /** @type {Element} */ (target).matches("[type=radio]");
  if (startsAgain) for (const question of all(".question.number_pad")) makeDue(question, undefined);
  showAll();
}

export function tapInTheNumbers() {
  on("click", ".numbers-to-tap button", enter);
  on("focusin", ".number_pad .cell", (cell) => {
    makeDue(around(cell, ".question"), cell);
    showAll();
  });
  // In the capture phase, so that the implied numbers are shown before the save button is updated.
  addEventListener("input", followInput, { capture: true });
  filled.follow(showAll);
  showAll();
  document.documentElement.classList.add("takes-numbers");
}

// Where the sides share a known sum, the boxes that follow from the others show what they will be.
// They stay blank, so what is shown never outlives a change, and the server works it out again.

/** @param {HTMLElement} question */
function showWhatFollows(question) {
  const cells = all(".answers > .cell", question);
  const boxIn = (/** @type {HTMLElement} */ cell) => input("input[inputmode]", cell);
  const asked = cells.filter((cell) => !cell.matches(".skipped, :has(.aside :checked)")).map(boxIn);
  const blank = asked.filter((box) => isBlank(box.value));
  const rest = asked.reduce((left, box) => left - (sumOf(box.value) ?? 0), Number(question.dataset.total));
  const isCount = question.matches(".number_pad");
  let follows = "";
  if (isCount && rest <= 0) follows = "0";
  else if (blank.length === 1 && !find("[data-rest]", question)) follows = written(rest);
  for (const box of cells.map(boxIn)) box.placeholder = blank.includes(box) ? follows : "";
}
