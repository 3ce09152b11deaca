// Shows on the save button what the deal will give. The server works it out; saving never waits.
import { find, on } from "../page/dom.js";
import { page } from "../page/screen.js";
import { isUntouched } from "./entry.js";
import { dealForm, fieldsOf, filled } from "./form.js";

const PAUSE = 120;

let timer = 0;
/** @type {AbortController | undefined} */
let asking;

/** @param {HTMLElement} shown */
async function ask(shown) {
  const form = dealForm();
  if (!form || isUntouched()) return;
  asking = new AbortController();
  try {
    const reply = await fetch(form.action.replace(/(\/insert)?$/, "/preview"), {
      method: "POST",
      body: new URLSearchParams([...fieldsOf(form), ["csrf_token", page.csrf]]),
      signal: asking.signal,
    });
    shown.textContent = (await reply.json()).points;
  } catch {
    // With no connection there is no preview.
  }
}

function preview() {
  const shown = find("#preview");
  clearTimeout(timer);
  asking?.abort();
  if (!shown) return;
  shown.textContent = "";
  timer = setTimeout(ask, PAUSE, shown);
}

export function previewThePoints() {
  on("input", "#deal", preview);
  filled.follow(preview);
}
