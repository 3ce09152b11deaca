// Steppers, piles counted card by card, and what is left of a fixed sum.
import { all, around, filledIn, input, inputs, on, one, type } from "../page/dom.js";
import { filled } from "./form.js";

/** @param {HTMLInputElement} box */
const countIn = (box) => Number(box.value) || 0;

/** @param {HTMLElement} offer */
function restOf(offer) {
  const boxes = inputs(".answers > .cell > label > input", around(offer, ".question"));
  const open = boxes.filter((box) => (box.matches(".stepper *") ? !countIn(box) : !box.value));
  const rest = boxes.reduce((left, box) => left - countIn(box), Number(offer.dataset.total));
  return { rest, last: open.length === 1 && rest >= 0 ? open[0] : null };
}

/**
 * A screen reader speaks an output each time it is written to.
 * @param {HTMLElement} output
 * @param {string} value
 */
function say(output, value) {
  if (output.textContent !== value) output.textContent = value;
}

function showCounts() {
  for (const stepper of all(".stepper")) say(one("output", stepper), input("input", stepper).value);
  for (const sum of all(".counting .sum")) say(sum, input("[data-answer]", around(sum, ".cell")).value);
  for (const offer of all(".rest")) {
    const { rest, last } = restOf(offer);
    offer.toggleAttribute("disabled", !last);
    const name = last?.previousElementSibling?.textContent;
    offer.textContent = filledIn(last ? offer.dataset.offer : offer.dataset.left, { rest, name });
  }
}

/**
 * A pile's box follows its counted cards, and a typed sum replaces the count.
 * @param {Element} changed
 */
function reconcilePile(changed) {
  const pile = changed.closest(".piles .answers > .cell");
  if (!pile) return;
  const box = input("[data-answer]", pile);
  const counted = inputs("[data-points]", pile);
  if (changed === box) for (const cards of counted) cards.value = "0";
  else box.value = String(counted.reduce((sum, cards) => sum + countIn(cards) * Number(cards.dataset.points), 0));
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
  // While the event is on its way down, so that whoever keeps the form sees the sum.
  addEventListener("input", (event) => reconcilePile(/** @type {Element} */ (event.target)), { capture: true });
  on("input", "#deal", showCounts);
  filled.follow(showCounts);
  showCounts();
}
