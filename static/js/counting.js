// Steppers.
import { on, one, type } from "./dom.js";

on("click", "[data-step]", (button) => {
  const input = one("input", button.parentNode);
  type(input, Math.max(0, (Number(input.value) || 0) + Number(button.dataset.step)));
});

on("input", ".stepper input", (input) => {
  input.nextElementSibling.value = input.value;
});
