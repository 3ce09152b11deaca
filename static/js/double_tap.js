// Saving changes the screen at once, so the second half of a double tap would press something else.
import { when } from "./dom.js";

const INTERVAL = 500;
const FINGER = 30;

let savedAt = -INTERVAL;
let lastTap;
let tapOnSave;

export const justSaved = () => performance.now() - savedAt < INTERVAL;

when("saved", () => {
  savedAt = performance.now();
  tapOnSave = lastTap;
});

addEventListener("click", (tap) => {
  const onTheSameSpot = tap.detail && tapOnSave && Math.hypot(tap.x - tapOnSave.x, tap.y - tapOnSave.y) < FINGER;
  if (justSaved() && onTheSameSpot) {
    tap.preventDefault();
    tap.stopPropagation();
  } else {
    lastTap = tap;
    tapOnSave = undefined; // A tap elsewhere shows that the player has moved on.
  }
}, { capture: true });
