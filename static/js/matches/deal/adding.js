// Handles the buttons that add one to a count. Each tap is queued at once and leaves the form unchanged, so the next
// tap needn't wait.

import { all, newToken, signal } from "../../web/dom.js";
import { swapped } from "../../web/screen.js";
import { holdingStill } from "../../web/steady.js";
import { queue } from "../queue/page.js";
import { fieldOf } from "../queue/store.js";
import { uncounted } from "./due.js";
import { asQueued } from "./entry.js";
import { filled } from "./form.js";

const BUTTONS = ".one_more [name=tap]";

/** @type {Set<string>} The queued actions that are too fresh to be listed as waiting. */
const fresh = new Set();

/** Emitted when a tap has gone unanswered for long enough to be listed as waiting. */
export const overdue = signal();

/** @param {Element | null} button */
export const addsOne = (button) => Boolean(button?.matches(BUTTONS));

/** @param {string} id */
export const isFreshTap = (id) => fresh.has(id);

/**
 * Builds the queued action for one tap. It gets new ids, since the form and its draft go on using the old ones.
 * @param {HTMLElement} form
 * @param {number} timeout In milliseconds.
 */
export function queuedTap(form, timeout) {
  const queued = asQueued(form, newToken());
  queued.action.id = newToken();
  fresh.add(queued.id);
  setTimeout(() => {
    fresh.delete(queued.id);
    holdingStill(overdue.emit);
  }, timeout);
  return queued;
}

function mark() {
  const tapped = uncounted().flatMap((queued) => (queued.state === "waiting" ? fieldOf(queued, "tap") : []));
  for (const button of all(BUTTONS))
    button.classList.toggle("waits", tapped.includes(button.getAttribute("value") ?? ""));
}

export function markTapsOnTheirWay() {
  queue.subscribe(mark);
  filled.follow(mark);
  swapped.follow(mark);
}
