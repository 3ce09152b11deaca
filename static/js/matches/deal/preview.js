// Shows what the deal will give: on the save button, or beside the saved deal in a conflict.
// The server or the worker works it out, and saving never waits for it. Until then the button says what is missing.
import { all, filledIn, find, on } from "../../web/dom.js";
import { page, standIn } from "../../web/screen.js";
import { holdingStill } from "../../web/steady.js";
import { bodyOf, connection } from "../queue/server.js";
import { isUntouched } from "./entry.js";
import { actionIn, dealForm, fieldsOf, filled, unanswered } from "./form.js";

const PAUSE = 120;

let timer = 0;
/** @type {AbortController | undefined} */
let asking;

function whatIsMissing() {
  const [form, words] = [dealForm(), find("#preview")?.dataset];
  const left = form ? unanswered(form) : [];
  if (!words || !left.length) return form?.dataset.part ?? "";
  if (left.length > 1) return filledIn(words.left, { count: left.length });
  const question = left[0].getAttribute("aria-label") ?? "";
  return question.endsWith("?") ? question : filledIn(words.oneLeft, { question });
}

/** @param {Record<string, string>} hints By side. */
function showInTheForm(points = "", hints = {}) {
  for (const spot of all("[data-side-hint]")) spot.textContent = hints[spot.dataset.sideHint ?? ""] ?? "";
  const shown = dealForm()?.dataset.part ? "" : points; // A side that is left out may just be forgotten.
  find("#preview")?.classList.toggle("points", Boolean(shown));
  find("#preview")?.replaceChildren(shown || whatIsMissing());
}

/** @param {{ points: string, hints?: Record<string, string>, compared?: string }} answer */
function show({ points, hints, compared }) {
  const cards = find("#compared");
  if (!cards) return showInTheForm(points, hints);
  holdingStill(() => {
    if (compared) cards.innerHTML = compared;
    else cards.lastElementChild?.replaceChildren(cards.dataset.unfinished ?? "");
    cards.classList.remove("outdated");
  });
}

/** @type {(form: HTMLFormElement, signal: AbortSignal) => Promise<{ points: string }>} */
async function askTheServer(form, signal) {
  const body = bodyOf({ action: actionIn(form), fields: fieldsOf(form) }, page.csrf);
  const address = `${form.action}/preview${find("#compared") ? "?compare" : ""}`;
  return (await fetch(address, { method: "POST", body, signal })).json();
}

async function ask() {
  const form = dealForm();
  if (!form || isUntouched()) return;
  asking = new AbortController();
  const { signal } = asking;
  const askThePhone = find("#compared") ? undefined : standIn.preview;
  const serverIsOfUse = !askThePhone || (connection.isUp && !page.drawn);
  let answer = serverIsOfUse ? await askTheServer(form, signal).catch(() => null) : null;
  if (!answer && askThePhone && !signal.aborted) answer = await askThePhone(form).catch(() => null);
  if (answer && !signal.aborted) show(answer);
}

export function preview() {
  clearTimeout(timer);
  asking?.abort();
  showInTheForm();
  timer = setTimeout(ask, PAUSE);
}

export function previewThePoints() {
  on("input", "#deal", () => {
    find("#compared")?.classList.add("outdated");
    preview();
  });
  filled.follow(preview);
}
