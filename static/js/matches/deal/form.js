// Reading and filling the deal form.
import { all, around, filledIn, find, input, inputs, one, signal } from "../../web/dom.js";
import { isBlank, sumOf, written } from "./sums.js";

/** @import { Action, Fields } from "../queue/store.js" */

/** Emitted when a script has replaced the form or filled it in. */
export const filled = signal();

export const dealForm = () => /** @type {HTMLFormElement | null} */ (find("#deal"));

/** @param {HTMLElement} form */
const controls = (form) => inputs(":is(input, select)[name]:not([name=csrf_token], [name=deal_action])", form);

/** @type {(form: ParentNode) => Action} */
export const actionIn = (form) => JSON.parse(input("[name=deal_action]", form).value);

/** @type {(form: HTMLElement, action: Action) => void} */
export function setAction(form, action) {
  input("[name=deal_action]", form).value = JSON.stringify(action);
}

/** @type {(form: HTMLElement) => HTMLInputElement | undefined} */
export const chosenStep = (form) => input("[name=entry][data-is-step]:checked", form);

/** @param {HTMLInputElement} control */
const isTickable = (control) => control.type === "radio" || control.type === "checkbox";

/** @param {HTMLElement} form */
const showing = (form) => all(".question", form).filter((question) => question.offsetParent);

/** @type {(form: HTMLElement) => Fields} */
export const fieldsOf = (form) =>
  controls(form)
    .filter((control) => !isTickable(control) || control.checked)
    .map((control) => [control.name, control.value]);

/** @param {Node} entry Returns its markup without what scripts set in every copy, such as ids and tokens. */
export function likeness(entry) {
  const copy = document.createElement("div");
  copy.append(...entry.cloneNode(true).childNodes);
  for (const token of all("[name$=token], [name=deal_action], [name=counts_for]", copy)) token.remove();
  return copy.innerHTML;
}

/**
 * @param {HTMLElement} form
 * @param {Fields} fields
 */
export function fill(form, fields) {
  const values = new URLSearchParams(fields);
  for (const control of controls(form)) {
    if (isTickable(control)) control.checked = values.getAll(control.name).includes(control.value);
    else control.value = values.get(control.name) ?? control.value;
  }
  // New rules can take away the way in which it was being entered.
  if (!find("[name=entry]:checked", form)) input("[name=entry]", form).checked = true;
}

/** @param {number} number */
export function showNumber(number) {
  for (const label of all("#entry [data-numbered]")) label.textContent = filledIn(label.dataset.numbered, { number });
}

/** @param {HTMLElement} question */
function isAnswered(question) {
  const cells = all(".answers > .cell:not(.skipped, .left-out, .elsewhere)", question);
  if (!cells.length && question.closest(".in-part")) return true; // A side that is left out may have the mark.
  const choices = all(".answers, .offers", question).filter((group) => group.offsetParent);
  if (!cells.length) return choices.every((group) => find(":checked", group));
  const holds = (/** @type {HTMLInputElement} */ box) => !isBlank(box.value + box.placeholder);
  return cells.every((cell) =>
    inputs("[data-answer]", cell).some((box) => (isTickable(box) ? box.checked : holds(box))),
  );
}

/** @param {HTMLElement} form */
export const unanswered = (form) =>
  showing(form).filter((question) => question.dataset.ifUnanswered && !isAnswered(question));

/**
 * Shows an error at each unanswered question, and returns whether there was one. With no connection, the server's error
 * would come only after the cards are shuffled.
 * @param {HTMLElement} form
 * @param {HTMLButtonElement | null} [button] A tap button needs only its own question answered.
 */
export function askUnanswered(form, button) {
  if (button?.name === "tap") return askWho(button);
  const skipped = unanswered(form);
  for (const question of skipped) complain(question, question.dataset.ifUnanswered);
  return skipped.length > 0;
}

/** @param {HTMLElement} button */
function askWho(button) {
  const [question, words] = [around(button, ".question"), button.parentElement?.dataset.needsSide];
  const isMissing = Boolean(words) && !button.matches("[data-nobody]") && !find(":checked", question);
  if (isMissing) complain(question, words);
  return isMissing;
}

/**
 * @param {HTMLElement} question
 * @param {string | undefined} words
 */
function complain(question, words) {
  const message = find(".error", question) ?? question.appendChild(document.createElement("p"));
  Object.assign(message, { className: "error", tabIndex: -1, textContent: words });
  message.setAttribute("role", "alert");
}

/**
 * What a box adds up to. Anything but a sum stays as it was typed.
 * @param {HTMLInputElement} box
 */
export function totalIn(box) {
  const sum = sumOf(box.value);
  return sum === null ? box.value : written(sum);
}

/** @param {HTMLInputElement} control */
function inWords(control) {
  const own = isTickable(control) ? control.checked && control.nextElementSibling?.textContent : totalIn(control);
  if (!own || (own === "0" && !control.matches("[data-answer]"))) return [];
  const cell = control.closest(".cell");
  if (!cell) return [own];
  return [`${one(".name", cell).textContent} ${own}`];
}

/**
 * What was entered, in the form's own words.
 * @param {HTMLElement} form
 * @param {HTMLButtonElement | null} [button]
 */
export function summary(form, button) {
  if (button?.name === "tap") {
    const chosen = inputs(":checked", around(button, ".question"));
    const nameOf = (/** @type {HTMLElement} */ each) =>
      each.dataset.says ?? each.getAttribute("aria-label") ?? (each.closest("label") ?? each).textContent.trim();
    return [...chosen, button].map(nameOf).join(": ");
  }
  const lines = showing(form).flatMap((question) => {
    const answers = inputs(
      ":is(.answers, .offers) > .choice input, .answers > .cell > label:not(.sign) input",
      question,
    );
    const words = answers.flatMap(inWords);
    const label = question.getAttribute("aria-label")?.replace(/[^?]$/, "$&:");
    return words.length ? `${label} ${words.join(", ")}` : [];
  });
  return lines.join(" · ");
}
