import { input, on } from "../web/dom.js";

on("click", "[data-copied]", (button) => {
  input("#link").select();
  // The newer clipboard API is missing over plain HTTP.
  if (document.execCommand("copy")) button.textContent = button.dataset.copied ?? "";
});
