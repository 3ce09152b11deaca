// The pages that make a draw.
import { inputs, on, one } from "../web/dom.js";

const SCROLLED = "#scrolled-";

on("click", "[data-tick]", (button) => {
  for (const box of inputs("#who-came [name=came]")) box.checked = button.dataset.tick === "all";
});

on("change", "#swap", (element) => {
  const form = /** @type {HTMLFormElement} */ (element);
  if (inputs("[name=swap]:checked").length !== 2) return;
  form.action = location.pathname + SCROLLED + Math.round(scrollY);
  one("button", form).click(); // Unlike `submit`, it lets web/navigation.js see the form go.
});

addEventListener("pageshow", () => {
  // Going back takes back a swap, and must not leave its two players picked.
  for (const box of inputs("[name=swap]")) box.checked = false;
  if (location.hash.startsWith(SCROLLED)) scrollTo(0, Number(location.hash.slice(SCROLLED.length)));
});
