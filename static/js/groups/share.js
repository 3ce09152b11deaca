import { find, input, on } from "../web/dom.js";

on("click", "[data-copied]", (button) => {
  input("#link").select();
  // The newer clipboard API is missing over plain HTTP.
  if (document.execCommand("copy")) button.textContent = button.dataset.copied ?? "";
});

// There is no share sheet over plain HTTP, or on some computers.
find("[data-share]")?.toggleAttribute("hidden", !("share" in navigator));
on("click", "[data-share]", (button) => {
  // Closing the sheet counts as a failure. The page has other ways to send, so none is reported.
  navigator.share({ title: button.dataset.share, url: input("#link").value }).catch(() => null);
});
