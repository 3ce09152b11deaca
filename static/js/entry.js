// Which deal the form is for, and keeping what is typed in it.
import { emit, filledIn, newToken, on, one, showFirstAlert, when } from "./dom.js";
import { fieldsOf, fill, setNumber } from "./form.js";
import { dropNote, findNote, keepNote, notes } from "./notebook.js";
import { keepingFocus, page } from "./page.js";

// The form for the next deal, as the server last sent it. Empty once the match is over.
let blank;

const takeBlank = (html) => {
  blank = (one("#blank", html)?.content ?? one("#entry", html))?.cloneNode(true);
};
const ownNotes = () => notes().filter((note) => note.match === page.match);
const isUntouched = (form) => !form || (form.dataset.blank && !form.dataset.note);

export function noteOf(form) {
  const { kind, number, note } = form.dataset;
  const known = findNote(note) ?? { id: newToken(), state: "draft", at: Date.now() };
  form.dataset.note = known.id;
  return { ...known, group: page.group, match: page.match, kind, number: Number(number), fields: fieldsOf(form) };
}

function resume(form, note) {
  form.dataset.note = note.id;
  setNumber(form, note.number);
  fill(form, note.fields);
}

function show(entry) {
  keepingFocus(() => one("#entry").replaceChildren(...entry.cloneNode(true).childNodes));
  return one("#deal");
}

// A form that is begun keeps its number, even when another phone has saved that deal.
function warnIfOvertaken() {
  const form = one("#deal");
  const notice = one("#overtaken");
  if (!notice) return;
  const { kind, number, note } = form.dataset;
  const late = kind === "new" && (findNote(note)?.state ?? "draft") === "draft" && Number(number) < page.next;
  notice.hidden = !late;
  one("p", notice).textContent = late ? filledIn(notice.dataset.says, { number }) : "";
}

export function showNextDeal() {
  const form = show(blank);
  if (form) {
    form.csrf_token.value = page.csrf;
    const own = ownNotes().filter((note) => note.kind === "new");
    const sent = own.filter((note) => note.state !== "draft").map((note) => note.number + 1);
    const number = Math.max(page.next, ...sent);
    const drafts = own.filter((note) => note.state === "draft");
    const draft = drafts.find((note) => note.number === number) ?? drafts[0];
    form.token.value = newToken();
    if (number > page.next) form.elements.after.value = ""; // It follows one that waits here.
    setNumber(form, number);
    if (draft) resume(form, draft);
  }
  warnIfOvertaken();
  emit("filled");
}

// The server's answer to a note, with any mending that was begun before a reload.
export function showHeld(note, html) {
  const form = show(one("#entry", html));
  form.dataset.note = note.id;
  if (note.mended) fill(form, note.mended);
  emit("filled");
  requestAnimationFrame(showFirstAlert); // Once the list of waiting deals above it has been redrawn.
}

export function showNextDealIfFree() {
  if (blank && isUntouched(one("#deal"))) showNextDeal();
  else warnIfOvertaken();
}

on("input", "#deal", (form, event) => {
  const known = findNote(form.dataset.note);
  one(".error", event.target.closest(".question") ?? event.target)?.remove();
  if (known?.state === "held") return keepNote({ ...known, mended: fieldsOf(form) });
  if (known?.state === "waiting") delete form.dataset.note; // Another tab has sent it.
  keepNote(noteOf(form));
});

on("click", "[data-forget]", (control) => {
  dropNote(one("#deal").dataset.note);
  if (control.matches("button")) showNextDeal();
});

when("swapped", (html) => {
  takeBlank(html);
  showNextDealIfFree();
});

takeBlank(document);
const opened = one("#deal");
if (opened && !opened.dataset.blank && !one("[role=alert]", opened)) {
  const { kind, number } = opened.dataset;
  // Since a correction was begun, another deal may have taken its number.
  const isOfThisDeal = (n) => String(n.number) === number && new URLSearchParams(n.fields).get("seen") === opened.seen.value;
  const draft = ownNotes().find((n) => n.state === "draft" && n.kind === kind && isOfThisDeal(n));
  if (kind === "new") {
    // An undone deal, reopened. From here on it is a draft like any other.
    dropNote(draft?.id);
    if (keepNote(noteOf(opened))) history.replaceState(null, "", page.url);
  } else if (draft) resume(opened, draft);
} else showNextDealIfFree();
