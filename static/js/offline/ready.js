// Shows whether this phone can keep score with no signal: templates/offline/ready.html.
import { all } from "../web/dom.js";

/** @typedef {"ready" | "ready-in-this-tab" | "preparing" | "no-rules" | "no-pages" | "no-storage"} Readiness */

/** @type {Readiness | undefined} */
let shown;

/** @param {Readiness | undefined} readiness Omit it to repeat the last sign on a newly drawn page. */
export function showReadiness(readiness = shown) {
  shown = readiness;
  for (const text of all("#ready > *")) text.classList.toggle("shown", text.dataset.readiness === readiness);
}
