// The arrows that swap two seats' names, so that nobody has to type them again.
import { inputs, on } from "../web/dom.js";

on("click", "[data-swaps]", (arrow) => {
  const [upper, lower] = inputs(".chair input").slice(Number(arrow.dataset.swaps));
  [upper.value, lower.value] = [lower.value, upper.value];
});
