// Shows the right form, and keeps what is typed in it as a draft.
import { all, filledIn, find, input, newToken, on, one, parse, showFirstAlert, signal } from "../../web/dom.js";
import { keepingFocus, opened, page, swapped } from "../../web/screen.js";
import { ignoreTapsBriefly } from "../../web/steady.js";
import { lastTapChangesTheScreen } from "../../web/taps.js";
import { drafts, queue } from "../queue/page.js";
import {
  actionToResume,
  blankEntry,
  dueAction,
  isOutOfTurn,
  isStale,
  nextAction,
  numberNow,
  takeBlank,
} from "./due.js";
import {
  actionIn,
  chosenStep,
  dealForm,
  fieldsOf,
  fill,
  filled,
  likeness,
  setAction,
  showNumber,
  unanswered,
} from "./form.js";

/** @import { Action, Entered, QueuedAction } from "../queue/store.js" */

/** @type {string | undefined} The `likeness` of the markup that the visible form was made from. */
let shownAs;
/** @type {string | undefined} The id of the queued action that the form shows, once there is one. */
let queuedId;
/** @type {Node} The form that the page came with. */
let asOpened;

export const queuedChanged = signal();

/** @param {string} id */
export const isInTheForm = (id) => id === queuedId;

export const stateInQueue = () => (queuedId ? queue.stateOf(queuedId) : undefined);

export function isUntouched() {
  const form = dealForm();
  return !form || Boolean(form.dataset.blank && !queuedId && !find("dialog[open]", form));
}

/** @param {Action} action The form's action. Once queued, it keeps the number that it is listed under. */
const numberOf = (action) => (stateInQueue() ? action.number : numberNow(action));

/** @type {(form: HTMLElement, id: string) => Entered} */
export function asQueued(form, id) {
  const { group, match, title } = page;
  const [action, isStep] = [actionIn(form), Boolean(chosenStep(form))];
  if (!isStep) action.number = numberOf(action); // A step's inputs depend on its original number.
  return { id, group, match, title, action, isStep, isPart: form.matches(".in-part"), fields: fieldsOf(form) };
}

/** @param {HTMLElement} form Returns the queued action that it shows. */
export function entered(form) {
  queuedId ??= newToken();
  return asQueued(form, queuedId);
}

/** @param {Node} entry */
function show(entry) {
  keepingFocus(() => one("#entry").replaceChildren(...entry.cloneNode(true).childNodes));
  shownAs = likeness(entry);
  queuedId = undefined;
  return dealForm();
}

/**
 * @param {HTMLFormElement} form
 * @param {QueuedAction} draft
 * @param {Action} action
 */
function resume(form, draft, action = draft.action) {
  queuedId = draft.id;
  setAction(form, action);
  fill(form, draft.fields);
  one("#restored").hidden = false;
}

/** @type {(one: Action, other: Action) => boolean} */
const haveTheSameSeats = (one, other) => `${one.sides}` === `${other.sides}`;

function showWhichDeal() {
  const form = dealForm();
  const notice = one("#stale");
  const number = form ? numberOf(actionIn(form)) : 0;
  notice.hidden = !form || Boolean(stateInQueue() || find(".conflict")) || !isStale(asQueued(form, ""));
  one("p", notice).textContent = notice.hidden ? "" : filledIn(notice.dataset.says, { number });
  if (form) showNumber(number);
}

function announce() {
  showWhichDeal();
  filled.emit();
  queuedChanged.emit();
}

/** @param {QueuedAction} draft Made before the seats changed, so the server draws its form with the old names. */
async function resumeInItsOwnSeats(draft) {
  const answer = await queue.post(draft, page.base, true);
  const html = answer && parse(answer.page);
  if (!html || !find("#deal", html) || draft.match !== page.match || !isUntouched()) return;
  for (const error of all(".question .error", html)) error.remove(); // Nobody has tried to save it.
  one("#restored", html).hidden = Boolean(find(".conflict", html));
  showHeld(draft, html);
}

/**
 * Returns the draft to put in the form. A step that is out of turn is dropped if another phone has saved it, and
 * otherwise left for later.
 */
function draftToResume() {
  const begun = drafts.of(page.match, "add");
  for (const draft of begun) if (isOutOfTurn(draft) && isStale(draft)) drafts.clear(draft.id);
  return begun.find((draft) => !isOutOfTurn(draft));
}

function aimAtTheNextDeal() {
  const [form, due] = [dealForm(), dueAction()];
  if (form && due) {
    const draft = draftToResume();
    input("[name=csrf_token]", form).value = page.csrf;
    setAction(form, nextAction(due));
    if (draft && haveTheSameSeats(draft.action, due)) resume(form, draft, actionToResume(draft, due));
    else if (draft) resumeInItsOwnSeats(draft);
  }
  announce();
}

export function showNextDeal() {
  show(blankEntry());
  aimAtTheNextDeal();
}

/**
 * Shows the next deal's form unless the player is using this one. An identical form is left in place, since replacing
 * it would lose a tap in progress.
 */
export function showNextDealIfFree() {
  const [form, isOutdated] = [dealForm(), likeness(blankEntry()) !== shownAs];
  if (isUntouched()) return isOutdated ? showNextDeal() : aimAtTheNextDeal();
  const isUnsaved = form && queuedId && !stateInQueue() && !form.matches(".sending");
  const isABegunStep = isUnsaved && chosenStep(form) && !find("[role=alert]", form);
  if (isOutdated && isABegunStep) followTheSteps(form);
  else showWhichDeal();
}

/**
 * A step's questions depend on the steps before it, so its form is renewed with what was typed.
 * @param {HTMLElement} form
 */
function followTheSteps(form) {
  const [draft, due] = [entered(form), dueAction()];
  if (isStale(draft)) {
    // Only a step that is ready to be saved is worth comparing with the other phone's.
    if (find("#save", form)?.offsetParent && !unanswered(form).length) return showWhichDeal();
    forget();
  } else if (!due || !haveTheSameSeats(draft.action, due) || !drafts.keep(draft)) return showWhichDeal();
  showNextDeal();
  if (queuedId === draft.id) one("#restored").hidden = true;
}

/**
 * Shows the form that came back for a held action, with any edits made to it before a reload.
 * @param {QueuedAction} queued
 * @param {Document} html
 */
export function showHeld(queued, html) {
  const form = show(one("#entry", html));
  queuedId = queued.id;
  if (form && queued.mended) fill(form, queued.mended);
  announce();
  requestAnimationFrame(showFirstAlert); // Once the list of waiting deals above it has been redrawn.
}

/** @param {HTMLElement} form */
function keepWhatIsTyped(form) {
  if (queuedId && stateInQueue() === "held") return queue.mend(queuedId, fieldsOf(form));
  if (stateInQueue()) queuedId = undefined; // Another tab has saved it.
  drafts.keep(entered(form));
}

/**
 * Sets up a form that came filled in: a correction, a forgotten deal, or an undone one.
 * @param {HTMLFormElement} form
 */
function takeOver(form) {
  const about = (/** @type {Action} */ { deal_id, before, was, sides }) =>
    JSON.stringify([before ?? deal_id, was, sides]);
  const action = actionIn(form);
  const draft = drafts.of(page.match, action.kind).find((queued) => about(queued.action) === about(action));
  if (action.kind === "add") {
    // From here on, an undone deal is a draft like any other.
    if (draft) drafts.clear(draft.id);
    shownAs = likeness(blankEntry());
    ignoreTapsBriefly(".undone"); // Its button is where Undo was.
    if (drafts.keep(entered(form))) history.replaceState(null, "", page.url);
  } else if (draft) resume(form, draft);
  announce();
}

function takeUpTheForm() {
  queuedId = undefined;
  if (!find("#entry")) return;
  asOpened = one("#entry").cloneNode(true);
  shownAs = likeness(asOpened);
  takeBlank(document);
  const form = dealForm();
  if (form && !form.dataset.blank && !find("[role=alert]", form)) return takeOver(form);
  const wasBegunBeforeTheScripts =
    form?.dataset.blank && `${fieldsOf(form)}` !== `${fieldsOf(one("#deal", blankEntry()))}`;
  showNextDealIfFree();
  if (wasBegunBeforeTheScripts) keepWhatIsTyped(form);
}

/** @param {string} [saved] The deal that the player keeps in place of the one in the form. */
export function forget(saved) {
  if (!queuedId) return;
  drafts.clear(queuedId);
  queue.discard(queuedId, saved);
}

export function lookAfterTheForm() {
  on("input", "#deal", (form, event) => {
    const changed = /** @type {Element} */ (event.target);
    const question = changed.closest(".question");
    if (question) find(".error", question)?.remove();
    if (changed.matches("[data-opens-a-panel]")) lastTapChangesTheScreen();
    // Turning to another step begins nothing, so the form still follows what other phones save.
    if (queuedId || !changed.matches("[name=entry][data-is-step]")) keepWhatIsTyped(form);
  });
  on("click", "[data-forget]", (control) => {
    forget();
    if (!control.matches("button")) return;
    lastTapChangesTheScreen();
    if (actionIn(one("#deal")).kind === "add") return showNextDeal();
    show(asOpened);
    announce();
  });
  on("submit", "#entry .lone", () => forget()); // A deal that is removed needs no correction.
  swapped.follow((html) => {
    takeBlank(html);
    showNextDealIfFree();
  });
  opened.follow(takeUpTheForm);
  takeUpTheForm();
}
