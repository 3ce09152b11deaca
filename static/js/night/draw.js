// The pages that make a draw.
import { inputs, on } from "../page/dom.js";

const SCROLLED = "scorepad:draw-scrolled";

on("click", "[data-tick]", (button) => {
  for (const box of inputs("#who-came [name=came]")) box.checked = button.dataset.tick === "all";
});

on("change", "#swap", (form) => {
  if (inputs("[name=swap]:checked").length !== 2) return;
  sessionStorage.setItem(SCROLLED, String(scrollY));
  /** @type {HTMLFormElement} */ (form).submit();
});

addEventListener("pageshow", () => {
  // Going back takes back a swap, and must not leave its two players picked.
  for (const box of inputs("[name=swap]")) box.checked = false;
  const scrolled = sessionStorage.getItem(SCROLLED);
  sessionStorage.removeItem(SCROLLED);
  if (scrolled) scrollTo(0, Number(scrolled));
});
