// Tapping the cards of a pile or a hand instead of adding them up.
import { all, on, one, type } from "./dom.js";

const boxOf = (element) => one("[data-answer]", element.closest(".cell"));

on("input", "[data-points]", (counted) => {
  const pile = counted.closest("[popover]");
  const worth = (input) => Number(input.value) * input.dataset.points;
  boxOf(pile).value = all("[data-points]", pile).reduce((sum, input) => sum + worth(input), 0);
});

// A typed sum replaces the count.
on("input", ".piles [data-answer]", (box) => {
  for (const counted of all("[data-points]", box.closest(".cell"))) counted.value = 0;
});

let handBox;
let picked = [];

function showPicked() {
  for (const card of all("[data-card]")) card.setAttribute("aria-pressed", picked.includes(card.textContent));
}

function finishHand(button, hand) {
  type(handBox, hand);
  button.closest("[popover]").hidePopover();
}

on("click", "[data-pick-hand]", (button) => {
  handBox = boxOf(button);
  picked = [];
  showPicked();
  one("h2", button.popoverTargetElement).textContent = handBox.ariaLabel;
});

on("click", "[data-card]", (button) => {
  const card = button.textContent;
  picked = picked.includes(card) ? picked.filter((other) => other !== card) : [...picked, card];
  showPicked();
  if (picked.length === 3) finishHand(button, picked.join(" "));
});

on("click", "[data-named-hand]", (button) => finishHand(button, button.textContent));
