// Which deal the form is for, and keeping what is typed in it.
import { filledIn, find, input, newToken, on, one, showFirstAlert, signal } from "../page/dom.js";
import { drafts, queue } from "../page/notes.js";
import { keepingFocus, page, swapped } from "../page/screen.js";
import { dealForm, fieldsOf, fill, filled, setNumber } from "./form.js";

/** @import { Entered, Note } from "../queue/store.js" */

/** @type {Node | undefined} The form for the next deal, as the server last sent it. Empty once the match is over. */
let blank;
/** @type {string | undefined} The id of the note that the form shows, once there is one. */
let noteId;

export const noteChanged = signal();

/** @param {string} id */
export const isInTheForm = (id) => id === noteId;

export const stateInQueue = () => (noteId ? queue.stateOf(noteId) : undefined);

export function isUntouched() {
  const form = dealForm();
  return !form || Boolean(form.dataset.blank && !noteId);
}

/** @type {(form: HTMLElement) => Entered} */
export function entered(form) {
  noteId ??= newToken();
  const { kind = "new", number } = form.dataset;
  const { group, match, title } = page;
  return { id: noteId, group, match, title, kind, number: Number(number), fields: fieldsOf(form) };
}

/** @param {Document} html */
function takeBlank(html) {
  const template = /** @type {HTMLTemplateElement | null} */ (find("#blank", html));
  blank = (template?.content ?? find("#entry", html))?.cloneNode(true);
}

/** @param {Node} entry */
function show(entry) {
  keepingFocus(() => one("#entry").replaceChildren(...entry.cloneNode(true).childNodes));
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
}

// A form that is begun keeps its number, even when another phone has saved that deal.
function warnIfOvertaken() {
  const form = dealForm();
  if (!form) return;
  const notice = one("#overtaken");
  const { kind, number } = form.dataset;
  const late = kind === "new" && !stateInQueue() && Number(number) < Number(page.next);
  notice.hidden = !late;
  one("p", notice).textContent = late ? filledIn(notice.dataset.says, { number }) : "";
}

function announce() {
  warnIfOvertaken();
  filled.emit();
  noteChanged.emit();
}

export function showNextDeal() {
  const form = blank && show(blank);
  if (form) {
    const waiting = queue.of(page.match).filter((note) => note.kind === "new");
    const number = Math.max(Number(page.next), ...waiting.map((note) => note.number + 1));
    const begun = drafts.of(page.match, "new");
    const draft = begun.find((note) => note.number === number) ?? begun[0];
    input("[name=csrf_token]", form).value = page.csrf;
    input("[name=token]", form).value = newToken();
    if (number > Number(page.next)) input("[name=after]", form).value = ""; // It follows one that waits here.
    setNumber(form, number);
    if (draft) resume(form, draft);
  }
  announce();
}

export function showNextDealIfFree() {
  if (isUntouched()) showNextDeal();
  else warnIfOvertaken();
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
    if (drafts.keep(entered(form))) history.replaceState(null, "", page.url);
  } else if (draft) resume(form, draft);
  announce();
}

export function lookAfterTheForm() {
  on("input", "#deal", (form, event) => {
    const question = /** @type {Element} */ (event.target).closest(".question");
    if (question) find(".error", question)?.remove();
    keepWhatIsTyped(form);
  });
  on("click", "[data-forget]", (control) => {
    forget();
    if (control.matches("button")) showNextDeal();
  });
  on("submit", "#entry .lone", forget); // A deal that is removed needs no correction.
  swapped.follow((html) => {
    takeBlank(html);
    showNextDealIfFree();
  });

  takeBlank(document);
  const form = dealForm();
  if (form && !form.dataset.blank && !find("[role=alert]", form)) takeOver(form);
  else showNextDealIfFree();
}
