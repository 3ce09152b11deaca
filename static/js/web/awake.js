// Keeping the screen awake during a match. Browsers allow it only over HTTPS.
import { page, swapped } from "./screen.js";

/** @type {Promise<WakeLockSentinel | null> | undefined} */
let lock;

// The browser lets go whenever the page is hidden, so ask again on each return.
async function renew() {
  const held = await lock;
  if (!page.playing) held?.release();
  else if (!document.hidden && (!held || held.released)) lock = navigator.wakeLock.request("screen").catch(() => null);
}

export function stayAwake() {
  if (!navigator.wakeLock) return;
  for (const type of ["visibilitychange", "pointerup"]) addEventListener(type, renew);
  swapped.follow(renew);
  renew();
}
