// Tapping the cards of a hand instead of adding them up.
import { all, around, input, on, one, type } from "../../web/dom.js";
import { closeSheet } from "../../web/sheets.js";

/** @type {HTMLInputElement} */
let handBox;
/** @type {string[]} */
let picked = [];

function showPicked() {
  for (const card of all("[data-card]")) card.setAttribute("aria-pressed", String(picked.includes(card.textContent)));
}

/**
 * @param {HTMLElement} button
 * @param {string} hand
 */
function finishHand(button, hand) {
  type(handBox, hand);
  closeSheet(button);
}

export function pickCardsByTapping() {
  on("click", "[data-pick-hand]", (button) => {
    handBox = input("[data-answer]", around(button, ".cell"));
    picked = [];
    showPicked();
    one(".card-picker h2", around(button, ".question")).textContent = handBox.getAttribute("aria-label");
  });
  on("click", "[data-card]", (button) => {
    const card = button.textContent;
    picked = picked.includes(card) ? picked.filter((other) => other !== card) : [...picked, card];
    showPicked();
    if (picked.length === 3) finishHand(button, picked.join(" "));
  });
  on("click", "[data-named-hand]", (button) => finishHand(button, button.textContent));
  document.documentElement.classList.add("takes-cards");
}
