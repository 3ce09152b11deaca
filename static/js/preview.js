// Shows on the save button what the deal will give. The server works it out; saving never waits.
import { on, one, when } from "./dom.js";

let timer;
let asking;

function preview() {
  const form = one("#deal");
  const shown = one("#preview");
  clearTimeout(timer);
  asking?.abort();
  if (!shown) return;
  shown.textContent = "";
  timer = setTimeout(async () => {
    // Asked only now, since entry.js may hear of the first tap after this module does.
    if (form.dataset.blank && !form.dataset.note) return;
    asking = new AbortController();
    try {
      const reply = await fetch(form.action.replace(/(\/insert)?$/, "/preview"), {
        method: "POST",
        body: new URLSearchParams(new FormData(form)),
        signal: asking.signal,
      });
      shown.textContent = (await reply.json()).points;
    } catch {
      // With no connection there is no preview.
    }
  }, 120);
}

on("input", "#deal", preview);
when("filled", preview);
preview();
