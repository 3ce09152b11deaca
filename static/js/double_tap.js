// Saving changes the screen at once, so the second half of a double tap would press something else.
import { when } from "./dom.js";

const INTERVAL = 500;
const FINGER = 30;

let savedAt = -INTERVAL;
let lastTap;

export const justSaved = () => performance.now() - savedAt < INTERVAL;

when("saved", () => (savedAt = performance.now()));

addEventListener("click", (tap) => {
  const onTheSameSpot = tap.detail && lastTap && Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < FINGER;
  if (justSaved() && onTheSameSpot) {
    tap.preventDefault();
    tap.stopPropagation();
  } else lastTap = tap;
}, { capture: true });
