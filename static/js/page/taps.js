// When a tap changes the screen, the second half of a double tap would press something else.

const INTERVAL = 500;
const FINGER = 30;

let changedAt = -INTERVAL;
/** @type {MouseEvent | undefined} */
let lastTap;
/** @type {MouseEvent | undefined} */
let tapThatChangedIt;

export const hasJustChanged = () => performance.now() - changedAt < INTERVAL;

export function lastTapChangesTheScreen() {
  changedAt = performance.now();
  tapThatChangedIt = lastTap;
}

/** @param {MouseEvent} tap */
function screenTap(tap) {
  const first = tapThatChangedIt;
  const onTheSameSpot = tap.detail && first && Math.hypot(tap.x - first.x, tap.y - first.y) < FINGER;
  if (hasJustChanged() && onTheSameSpot) {
    tap.preventDefault();
    tap.stopPropagation();
  } else if (tap.type === "click") {
    lastTap = tap;
    tapThatChangedIt = undefined; // A tap elsewhere shows that the player has moved on.
  }
}

export function ignoreDoubleTaps() {
  // It is the mousedown that would focus a box, and bring up the keyboard.
  addEventListener("mousedown", screenTap, { capture: true });
  addEventListener("click", screenTap, { capture: true });
}
