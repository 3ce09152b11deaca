// Saving a deal: onto the phone first, and from there to the form's own route, in order.
// The entry token makes it safe to send one again whenever the reply is lost.
import { emit, on, one, showFirstAlert, when } from "./dom.js";
import { justSaved } from "./double_tap.js";
import { noteOf, showHeld, showNextDeal, showNextDealIfFree } from "./entry.js";
import { askUnanswered, summary } from "./form.js";
import { dropNote, findNote, keepNote, notes } from "./notebook.js";
import { fetchPage, page, swapIn } from "./page.js";

const PATIENCE = 1500; // Then the player goes on to the next deal, and this one waits.
const RETRY = 2000;

const refusedAt = new Map(); // The match's version when each held note last came back.
let sending = false;

export const outbox = () =>
  notes().filter((note) => note.state !== "draft" && (note.group === page.group || note.match === page.match));

const formOf = (note) => one(`#deal[data-note="${note.id}"]`);
const isHere = (note) => note.match === page.match && one("#entry");

// A held note is sent again to fetch the form that settles it, and when the match has changed.
const needsFreshAnswer = (note) => (note.mended ? !refusedAt.has(note.id) : refusedAt.get(note.id) !== page.version);

function moveOn(note) {
  if (formOf(note) && findNote(note.id)?.state !== "held") {
    history.replaceState(null, "", page.url);
    showNextDeal();
    scrollTo(0, 0); // Back to the totals, wherever the form took the player.
  }
  emit("outbox");
}

// False if the notes behind it must wait.
async function send(note) {
  const route = `${page.base}matches/${note.match}/deals/${note.number}${note.kind === "insert" ? "/insert" : ""}`;
  const body = new URLSearchParams([...note.fields, ["csrf_token", page.csrf]]);
  const answer = await fetchPage(route, { method: "POST", body });
  const saved = answer?.reply.ok && answer.reply.redirected;
  if (answer && isHere(note)) swapIn(answer.html);
  // The player may have taken it back while it was on its way.
  const current = findNote(note.id);
  if (current?.state === "draft" || current?.sentAt !== note.sentAt) return true;
  if (saved) dropNote(note.id);
  else if (answer) {
    refusedAt.set(note.id, page.version);
    keepNote({ ...current, state: "held" });
    if (isHere(note) && one("#deal", answer.html)) showHeld(current, answer.html);
    else if (formOf(note)) location.reload(); // The link no longer works; that page says so.
  }
  if (saved && isHere(note)) showNextDealIfFree();
  moveOn(note);
  return saved;
}

async function flush() {
  if (sending || !page.csrf) return;
  sending = true;
  const stuck = new Set();
  try {
    for (let note; (note = outbox().find((each) => !stuck.has(each.match))); ) {
      const due = note.state === "waiting" || (isHere(note) && needsFreshAnswer(note));
      if (!(due && (await send(note)))) stuck.add(note.match);
    }
  } finally {
    sending = false;
  }
}

on("submit", "#deal", (form, event) => {
  const { submitter } = event;
  const again = findNote(form.dataset.note)?.state === "waiting";
  if (again || (!form.dataset.note && justSaved())) return event.preventDefault();
  if (submitter?.name !== "drop" && askUnanswered(form)) {
    event.preventDefault();
    return showFirstAlert();
  }
  const note = { ...noteOf(form), state: "waiting", summary: summary(form), sentAt: Date.now(), mended: null };
  if (findNote(note.id)?.state !== "held") note.at = Date.now();
  if (submitter?.name) note.fields.push([submitter.name, submitter.value]);
  const shift = Number(submitter?.dataset.number ?? note.number) - note.number;
  const behind = notes().filter((n) => n.match === note.match && n.kind === "new" && n.number > note.number);
  const match = submitter?.dataset.match ?? note.match;
  if (submitter?.dataset.number) Object.assign(note, { kind: "new", match, number: note.number + shift });
  if (!keepNote(note)) return; // With no storage, the browser posts the form itself.
  event.preventDefault();
  for (const later of behind) keepNote({ ...later, match, number: later.number + shift });
  emit("saved");
  form.classList.add("sending");
  setTimeout(moveOn, PATIENCE, note);
  flush();
});

when("settled", () => {
  showNextDealIfFree();
  flush();
});
addEventListener("online", flush);
addEventListener("storage", () => emit("outbox"));
setInterval(flush, RETRY);
flush();
