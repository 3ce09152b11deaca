// A button that saves one more of something at once leaves the form as it is, so the next tap needn't wait.
import { all, newToken, signal } from "../../web/dom.js";
import { queue } from "../queue/page.js";
import { page, swapped } from "../../web/screen.js";
import { holdingStill } from "../../web/steady.js";
import { asNote } from "./entry.js";
import { filled } from "./form.js";

const BUTTONS = ".one_more [name=tap]";

/** @type {Set<string>} The notes that are too fresh to be listed as waiting. */
const fresh = new Set();

/** A tap has gone unanswered for so long that it is to be listed. */
export const overdue = signal();

/** @param {Element | null} button */
export const addsOne = (button) => Boolean(button?.matches(BUTTONS));

/** @param {string} id */
export const isFreshTap = (id) => fresh.has(id);

/**
 * A note with an action of its own, since the form and its draft go on using theirs.
 * @param {HTMLElement} form
 * @param {number} patience In milliseconds.
 */
export function noteOfATap(form, patience) {
  const note = asNote(form, newToken());
  note.action.id = newToken();
  fresh.add(note.id);
  setTimeout(() => {
    fresh.delete(note.id);
    holdingStill(overdue.emit);
  }, patience);
  return note;
}

function mark() {
  const uncounted = page.drawn ? [] : queue.of(page.match).filter((note) => note.state === "waiting");
  const tapped = uncounted.map((note) => new URLSearchParams(note.fields).get("tap"));
  for (const button of all(BUTTONS)) button.classList.toggle("waits", tapped.includes(button.getAttribute("value")));
}

export function markTapsOnTheirWay() {
  queue.subscribe(mark);
  filled.follow(mark);
  swapped.follow(mark);
}
