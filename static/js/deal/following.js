// Where the sides share a known sum, the boxes that follow from the others show what they will be.
// They stay blank, so what is shown never outlives a change, and the server works it out again.
import { all, find, input } from "../page/dom.js";
import { isBlank, sumOf, written } from "./sums.js";

/** @param {HTMLElement} question */
export function showWhatFollows(question) {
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
