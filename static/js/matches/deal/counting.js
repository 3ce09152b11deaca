// Steppers, piles counted card by card, and what is left of a fixed sum.
import { all, around, filledIn, input, inputs, on, one, type } from "../../web/dom.js";
import { filled, totalIn } from "./form.js";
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

/**
 * Writes only a changed value, since a screen reader speaks an output each time it is written to.
 * @param {HTMLElement} output
 * @param {string} value
 */
function say(output, value) {
  if (output.textContent !== value) output.textContent = value;
}

function showCounts() {
  for (const stepper of all(".stepper")) say(one("output", stepper), input("input", stepper).value);
  for (const sum of all(".counting .sum")) say(sum, totalIn(input("[data-answer]", around(sum, ".cell"))));
  for (const offer of all(".rest")) {
    const { rest, last } = restOf(offer);
    offer.toggleAttribute("disabled", !last);
    const name = last?.previousElementSibling?.textContent;
    offer.textContent = filledIn(last ? offer.dataset.offer : offer.dataset.left, { rest, name });
  }
}

/** @param {Element} pile */
const worthOfCards = (pile) =>
  inputs("[data-points]", pile).reduce((sum, cards) => sum + countIn(cards) * Number(cards.dataset.points), 0);

/**
 * Cards are added to what the box holds. They are sent along only if they are the whole pile.
 * @param {HTMLInputElement} stepped
 * @param {number} added
 */
function addToPile(stepped, added) {
  const pile = stepped.closest(".piles .answers > .cell");
  if (!pile) return;
  const box = input("[data-answer]", pile);
  box.value = String(countIn(box) + added * Number(stepped.dataset.points));
  const isWhole = countIn(box) === worthOfCards(pile);
  for (const cards of inputs("[data-points]", pile)) {
    if (isWhole) cards.name = cards.dataset.name ?? "";
    else cards.removeAttribute("name");
  }
}

/**
 * A typed sum replaces the count.
 * @param {Element} changed
 */
function forgetCards(changed) {
  if (!changed.matches(".piles [data-answer]")) return;
  for (const cards of inputs("[data-points]", around(changed, ".cell"))) cards.value = "0";
}

export function countByTapping() {
  on("click", "[data-step]", (button) => {
    const box = input("input", around(button, ".stepper"));
    const before = countIn(box);
    box.value = String(Math.max(0, before + Number(button.dataset.step)));
    addToPile(box, countIn(box) - before);
    type(box, box.value);
  });
  on("click", ".rest", (offer) => {
    const { rest, last } = restOf(offer);
    if (last) type(last, rest);
  });
  // In the capture phase, so that the cards are reset before the draft is stored.
  addEventListener("input", (event) => forgetCards(/** @type {Element} */ (event.target)), { capture: true });
  on("input", "#deal", showCounts);
  filled.follow(showCounts);
  showCounts();
}
