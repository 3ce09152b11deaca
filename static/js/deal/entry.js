// Which deal the form is for, and keeping what is typed in it.
import { filledIn, find, input, newToken, on, one, showFirstAlert, signal } from "../page/dom.js";
import { drafts, queue } from "../page/notes.js";
import { keepingFocus, opened, page, swapped } from "../page/screen.js";
import { deafenBriefly } from "../page/steady.js";
import { lastTapChangesTheScreen } from "../page/taps.js";
import { dealForm, fieldsOf, fill, filled, likeness, setNumber, showNumber } from "./form.js";

/** @import { Entered, Note } from "../queue/store.js" */

/** @type {ParentNode} The form for the next deal, as the server last sent it. Empty once the match is over. */
let blank;
/** @type {string | undefined} The likeness of what the form on the screen was made from. */
let shownAs;
/** @type {string | undefined} The id of the note that the form shows, once there is one. */
let noteId;
/** @type {Node} The form that the page came with. */
let asOpened;

export const noteChanged = signal();

/** @param {string} id */
export const isInTheForm = (id) => id === noteId;

export const stateInQueue = () => (noteId ? queue.stateOf(noteId) : undefined);

export function isUntouched() {
  const form = dealForm();
  return !form || Boolean(form.dataset.blank && !noteId && !find("dialog[open]", form));
}

/** @type {(form: HTMLElement, id: string) => Entered} */
export function asNote(form, id) {
  const { kind = "new", number } = form.dataset;
  const { group, match, title } = page;
  return { id, group, match, title, kind, number: Number(number), fields: fieldsOf(form) };
}

/** @param {HTMLElement} form Gives the note that it shows. */
export function entered(form) {
  noteId ??= newToken();
  return asNote(form, noteId);
}

/** @param {Document} html */
function takeBlank(html) {
  const template = /** @type {HTMLTemplateElement | null} */ (find("#blank", html));
  blank = /** @type {ParentNode} */ ((template?.content ?? find("#entry", html))?.cloneNode(true));
  /** @type {HTMLFormElement | null} */ (inTheBlank("#deal"))?.reset(); // A copy has what was tapped.
}

/** @param {Node} entry */
function show(entry) {
  keepingFocus(() => one("#entry").replaceChildren(...entry.cloneNode(true).childNodes));
  shownAs = likeness(entry);
  noteId = undefined;
  return dealForm();
}

/**
 * @param {HTMLFormElement} form
 * @param {Note} draft
 */
function resume(form, draft) {
  noteId = draft.id;
  setNumber(form, draft.number);
  fill(form, draft.fields);
  one("#restored").hidden = false;
}

/** @type {(selector: string) => HTMLElement | null} */
const inTheBlank = (selector) => (blank ? find(selector, blank) : null);

/** The deal that the page asks for: an open one, or else the next. */
const dueNumber = () => Number(inTheBlank("#deal")?.dataset.number ?? page.next);

/** @param {Note} note */
function leavesItsDealOpen(note) {
  const fields = new URLSearchParams(note.fields);
  return fields.has("tap") || Boolean(inTheBlank(`[data-leaves-open][value="${fields.get("entry")}"]`));
}

function nextFreeNumber() {
  if (page.drawn) return dueNumber(); // The phone has drawn the page, with all that waits.
  const queued = queue.of(page.match).filter((note) => note.kind === "new" && note.id !== noteId);
  return Math.max(dueNumber(), ...queued.map((note) => note.number + (leavesItsDealOpen(note) ? 0 : 1)));
}

/**
 * A begun deal moves along when an earlier one is put in or taken out, as it does on the server.
 * It stays where it is when another phone saves that very deal.
 * @param {HTMLElement} form
 */
function numberNow(form) {
  const number = Number(form.dataset.number);
  if (form.dataset.kind !== "new" || stateInQueue()) return number;
  const moved = Number(page.moves) - Number(input("[name=moves]", form).value);
  return Math.min(number + Math.max(moved, 0), nextFreeNumber());
}

/**
 * Until it is saved a deal keeps the number that it began with, since an undone deal may come back.
 * @param {HTMLFormElement} form
 */
export function fixTheNumber(form) {
  if (form.dataset.kind !== "new" || stateInQueue()) return;
  setNumber(form, numberNow(form));
  input("[name=moves]", form).value = page.moves;
}

function showWhichDeal() {
  const form = dealForm();
  const notice = one("#overtaken");
  const number = form ? numberNow(form) : 0;
  const isNew = form?.dataset.kind === "new" && !stateInQueue() && !find(".conflict");
  notice.hidden = !(isNew && number < dueNumber());
  one("p", notice).textContent = notice.hidden ? "" : filledIn(notice.dataset.says, { number });
  if (form) showNumber(form, number);
}

function announce() {
  showWhichDeal();
  filled.emit();
  noteChanged.emit();
}

function aimAtTheNextDeal() {
  const form = dealForm();
  if (form) {
    const number = nextFreeNumber();
    const [draft] = drafts.of(page.match, "new");
    input("[name=csrf_token]", form).value = page.csrf;
    input("[name=token]", form).value = newToken();
    const followsOneThatWaits = number > Number(page.next);
    input("[name=after]", form).value = followsOneThatWaits ? "" : input("[name=after]", blank).value;
    setNumber(form, number);
    if (draft) resume(form, draft);
  }
  announce();
}

export function showNextDeal() {
  if (blank) show(blank);
  aimAtTheNextDeal();
}

/** A form is never swapped for its twin, which would lose a tap that is landing on it. */
export function showNextDealIfFree() {
  if (!isUntouched()) showWhichDeal();
  else if (blank && likeness(blank) === shownAs) aimAtTheNextDeal();
  else showNextDeal();
}

/**
 * The server's answer to a note, with any mending that was begun before a reload.
 * @param {Note} note
 * @param {Document} html
 */
export function showHeld(note, html) {
  const form = show(one("#entry", html));
  noteId = note.id;
  if (form && note.mended) fill(form, note.mended);
  announce();
  requestAnimationFrame(showFirstAlert); // Once the list of waiting deals above it has been redrawn.
}

/** @param {HTMLElement} form */
function keepWhatIsTyped(form) {
  if (noteId && stateInQueue() === "held") return queue.mend(noteId, fieldsOf(form));
  if (stateInQueue()) noteId = undefined; // Another tab has saved it.
  drafts.keep(entered(form));
}

function forget() {
  if (!noteId) return;
  drafts.clear(noteId);
  queue.discard(noteId);
}

/**
 * The page came with a deal in its form: a correction, a forgotten deal, or one that is undone.
 * @param {HTMLFormElement} form
 */
function takeOver(form) {
  const { kind = "new", number } = form.dataset;
  // Since a correction was begun, another deal may have taken its number.
  const seen = input("[name=seen]", form).value;
  const draft = drafts
    .of(page.match, kind)
    .find((note) => String(note.number) === number && new URLSearchParams(note.fields).get("seen") === seen);
  if (kind === "new") {
    // From here on, an undone deal is a draft like any other.
    if (draft) drafts.clear(draft.id);
    deafenBriefly(".undone"); // Its button is where Undo was.
    if (drafts.keep(entered(form))) history.replaceState(null, "", page.url);
  } else if (draft) resume(form, draft);
  announce();
}

function takeUpTheForm() {
  noteId = undefined;
  if (!find("#entry")) return;
  asOpened = one("#entry").cloneNode(true);
  shownAs = likeness(asOpened);
  takeBlank(document);
  const form = dealForm();
  if (form && !form.dataset.blank && !find("[role=alert]", form)) return takeOver(form);
  const wasBegunBeforeTheScripts = form?.dataset.blank && `${fieldsOf(form)}` !== `${fieldsOf(one("#deal", blank))}`;
  showNextDealIfFree();
  if (wasBegunBeforeTheScripts) keepWhatIsTyped(form);
}

export function lookAfterTheForm() {
  on("input", "#deal", (form, event) => {
    const changed = /** @type {Element} */ (event.target);
    const question = changed.closest(".question");
    if (question) find(".error", question)?.remove();
    if (changed.matches("[data-opens-a-panel]")) lastTapChangesTheScreen();
    // Turning to another step begins nothing, so the form still follows what other phones save.
    if (noteId || !changed.matches("[name=entry][data-is-step]")) keepWhatIsTyped(form);
  });
  on("click", "[data-forget]", (control) => {
    forget();
    if (!control.matches("button")) return;
    lastTapChangesTheScreen();
    if (dealForm()?.dataset.kind === "new") return showNextDeal();
    show(asOpened);
    announce();
  });
  on("submit", "#entry .lone", forget); // A deal that is removed needs no correction.
  swapped.follow((html) => {
    takeBlank(html);
    showNextDealIfFree();
  });
  opened.follow(takeUpTheForm);
  takeUpTheForm();
}
