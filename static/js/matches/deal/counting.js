// Steppers, and what is left of a fixed sum.
import { all, around, filledIn, input, inputs, on, one, setText, type } from "../../web/dom.js";
import { filled } from "./form.js";
import { sumOf } from "./sums.js";

/** @type {(box: HTMLInputElement) => number} */
const countIn = (box) => sumOf(box.value) ?? 0;

/** @param {HTMLElement} offer */
function restOf(offer) {
  const boxes = inputs(".answers > .cell > label > input", around(offer, ".question"));
  const open = boxes.filter((box) => (box.matches(".stepper *") ? !countIn(box) : !box.value));
  const rest = boxes.reduce((left, box) => left - countIn(box), Number(offer.dataset.total));
  return { rest, last: open.length === 1 && rest >= 0 ? open[0] : null };
}

function showCounts() {
  for (const stepper of all(".stepper")) setText(one("output", stepper), input("input", stepper).value);
  for (const offer of all(".rest")) {
    const { rest, last } = restOf(offer);
    offer.toggleAttribute("disabled", !last);
    const name = last?.previousElementSibling?.textContent;
    offer.textContent = filledIn(last ? offer.dataset.offer : offer.dataset.left, { rest, name });
  }
}

export function countByTapping() {
  on("click", "[data-step]", (button) => {
    const box = input("input", around(button, ".stepper"));
    type(box, Math.max(0, countIn(box) + Number(button.dataset.step)));
  });
  on("click", ".rest", (offer) => {
    const { rest, last } = restOf(offer);
    if (last) type(last, rest);
  });
  on("input", "#deal", showCounts);
  filled.follow(showCounts);
  showCounts();
}
