// Shows that a form with templates/web/progress.html in it is being worked on, once that takes long.
import { all, find, one } from "./dom.js";

const SHOWN_AFTER = 2; // Seconds.

let timer = 0;

function stop() {
  clearInterval(timer);
  for (const part of all("[data-progress]")) part.hidden = true;
}

addEventListener("submit", (event) => {
  const part = find("[data-progress]", /** @type {HTMLFormElement} */ (event.target));
  if (!part || event.defaultPrevented) return;
  stop();
  const began = Date.now();
  timer = setInterval(() => {
    const seconds = Math.round((Date.now() - began) / 1000);
    one("time", part).textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    if (seconds < SHOWN_AFTER || !part.hidden) return;
    part.hidden = false;
    part.scrollIntoView({ block: "nearest" });
  }, 1000);
});
addEventListener("pagehide", stop);
