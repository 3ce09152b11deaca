// The list of deals that wait on this phone.
import { emit, filledIn, on, one, when } from "./dom.js";
import { showNextDeal } from "./entry.js";
import { dropNote, findNote, keepNote } from "./notebook.js";
import { outbox } from "./outbox.js";
import { page } from "./page.js";

const panel = one("#waiting");

function row(note, isLast, formIsTaken) {
  const item = one("template", panel).content.firstElementChild.cloneNode(true);
  const here = note.match === page.match && one("#entry");
  item.dataset.note = note.id;
  one("summary", item).textContent = filledIn(panel.dataset[note.state], note);
  one("small", item).textContent = note.summary;
  // Older entries fold away to leave room for the form, which shows a held one itself.
  one("details", item).open = isLast && note.state === "waiting";
  one("a", item).href = `${page.base}matches/${note.match}`;
  one("a", item).hidden = here;
  one("[data-reopen]", item).hidden = !(here && isLast && note.kind === "new" && !formIsTaken);
  one("[data-discard]", item).hidden = note.state !== "held";
  return item;
}

function showWaiting() {
  const leaving = one("#deal.sending")?.dataset.note;
  const waiting = outbox().filter((note) => note.id !== leaving);
  const own = waiting.filter((note) => note.match === page.match);
  const shown = JSON.stringify([waiting, page.counted]);
  if (panel.dataset.shown === shown) return;
  panel.dataset.shown = shown;
  panel.hidden = !waiting.length;
  // The server's last deal is not the table's, so its Undo would take the wrong one.
  document.body.classList.toggle("behind", own.length > 0);
  one("p", panel).textContent = own.some((note) => note.state === "waiting") ? page.counted : "";
  const formIsTaken = own.some((note) => note.state === "held");
  one("ol", panel).replaceChildren(...waiting.map((note) => row(note, note === own.at(-1), formIsTaken)));
}

const noteAt = (button) => findNote(button.closest("li").dataset.note);

on("click", "[data-reopen]", (button) => {
  const note = noteAt(button);
  if (note) keepNote({ ...note, state: "draft" });
  showNextDeal();
  emit("outbox");
});

on("click", "[data-discard]", (button) => {
  const { note } = button.closest("li").dataset;
  dropNote(note);
  if (one(`#deal[data-note="${note}"]`)) showNextDeal();
  emit("outbox");
  emit("settled");
});

if (panel) {
  when("outbox", showWaiting);
  when("swapped", showWaiting);
  showWaiting();
}
