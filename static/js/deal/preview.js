// Shows what the deal will give: on the save button, or beside the saved deal in a conflict.
// The server works it out, and saving never waits for it. Until then the button says what is missing.
import { filledIn, find, on } from "../page/dom.js";
import { page } from "../page/screen.js";
import { holdingStill } from "../page/steady.js";
import { isUntouched } from "./entry.js";
import { dealForm, fieldsOf, filled, unanswered } from "./form.js";

const PAUSE = 120;

let timer = 0;
/** @type {AbortController | undefined} */
let asking;

function whatIsMissing() {
  const [form, words] = [dealForm(), find("#preview")?.dataset];
  const left = form ? unanswered(form) : [];
  if (!words || !left.length) return "";
  if (left.length > 1) return filledIn(words.left, { count: left.length });
  const question = left[0].getAttribute("aria-label") ?? "";
  return question.endsWith("?") ? question : filledIn(words.oneLeft, { question });
}

/** @param {{ points: string, compared?: string }} answer */
function show({ points, compared }) {
  const cards = find("#compared");
  if (!cards) return find("#preview")?.replaceChildren(points || whatIsMissing());
  holdingStill(() => {
    if (compared) cards.innerHTML = compared;
    else cards.lastElementChild?.replaceChildren(cards.dataset.unfinished ?? "");
    cards.classList.remove("outdated");
  });
}

async function ask() {
  const form = dealForm();
  if (!form || isUntouched()) return;
  const body = new URLSearchParams([...fieldsOf(form), ["csrf_token", page.csrf]]);
  if (find("#compared")) body.set("in_conflict", "y");
  asking = new AbortController();
  try {
    const address = form.action.replace(/(\/insert)?$/, "/preview");
    show(await (await fetch(address, { method: "POST", body, signal: asking.signal })).json());
  } catch {
    // With no connection there is no preview.
  }
}

function preview() {
  clearTimeout(timer);
  asking?.abort();
  find("#preview")?.replaceChildren(whatIsMissing());
  timer = setTimeout(ask, PAUSE);
}

export function previewThePoints() {
  on("input", "#deal", () => {
    find("#compared")?.classList.add("outdated");
    preview();
  });
  filled.follow(preview);
}
