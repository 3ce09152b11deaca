// Steppers, and what is left of a fixed sum.
import { all, filledIn, on, one, type, when } from "./dom.js";

const countIn = (input) => Number(input.value) || 0;

function restOf(offer) {
  const boxes = all(".answers > .cell > label > input", offer.parentNode);
  const open = boxes.filter((box) => (box.matches(".stepper *") ? !countIn(box) : !box.value));
  const rest = boxes.reduce((left, box) => left - countIn(box), Number(offer.dataset.total));
  return { rest, last: open.length === 1 && rest >= 0 ? open[0] : null };
}

function showCounts() {
  for (const input of all(".stepper input")) {
    // A screen reader speaks an output each time it is written to.
    if (input.nextElementSibling.value !== input.value) input.nextElementSibling.value = input.value;
  }
  for (const sum of all(".counting .sum")) sum.value = one("[data-answer]", sum.closest(".cell")).value;
  for (const offer of all(".rest")) {
    const { rest, last } = restOf(offer);
    offer.disabled = !last;
    const name = last?.previousElementSibling.textContent;
    offer.textContent = filledIn(last ? offer.dataset.offer : offer.dataset.left, { rest, name });
  }
}

on("click", "[data-step]", (button) => {
  const input = one("input", button.parentNode);
  type(input, Math.max(0, countIn(input) + Number(button.dataset.step)));
});

on("click", ".rest", (offer) => {
  const { rest, last } = restOf(offer);
  type(last, rest);
});

on("input", "#deal", showCounts);
when("filled", showCounts);
showCounts();
