// When a tap changes the screen, the second half of a double tap would press something else.
// A tap is timed by its event, since a busy phone may get round to handling it much later.
import { find } from "./dom.js";

const INTERVAL = 500;
const FINGER = 30;
const STORED_AS = "scorepad:tap";

/** @typedef {{ x: number, y: number }} Spot */

let changedAt = -INTERVAL;
/** @type {Spot | undefined} */
let lastTap;
/** @type {Spot | undefined} */
let tapThatChangedIt;

/** @param {Event} event */
export const followsAChange = (event) => event.timeStamp - changedAt < INTERVAL;

export function lastTapChangesTheScreen() {
  changedAt = performance.now();
  tapThatChangedIt = lastTap;
}

/** @param {MouseEvent} tap */
function screenTap(tap) {
  if (!tap.isTrusted) return; // A script's own click, as when a form is sent on, has no spot.
  const { x, y } = tap;
  const first = tapThatChangedIt;
  const isByPointer = tap.detail > 0;
  if (isByPointer && first && followsAChange(tap) && Math.hypot(x - first.x, y - first.y) < FINGER) {
    tap.preventDefault();
    tap.stopPropagation();
  } else if (tap.type === "click") {
    lastTap = { x, y };
    if (isByPointer) changedAt = -INTERVAL; // A tap elsewhere shows that the player has moved on.
  }
}

/** A form loads another page, whose deal form or next question may be there in time for the second tap. */
function rememberAcrossPages() {
  try {
    const { spot, at } = JSON.parse(sessionStorage.getItem(STORED_AS) ?? "{}");
    if (spot && find("#deal, #ending") && at <= Date.now()) {
      tapThatChangedIt = spot;
      changedAt = performance.now() - (Date.now() - at);
    }
    addEventListener("submit", () => {
      sessionStorage.setItem(STORED_AS, JSON.stringify({ spot: lastTap, at: Date.now() }));
    });
  } catch {
    // The browser refuses storage.
  }
}

export function ignoreDoubleTaps() {
  rememberAcrossPages();
  // It is the mousedown that would focus a box, and bring up the keyboard.
  addEventListener("mousedown", screenTap, { capture: true });
  addEventListener("click", screenTap, { capture: true });
}
