// Reading and filling the deal form.
import { all, emit, filledIn, one } from "./dom.js";

const controls = (form) => all("input[name], select[name]", form).filter((c) => c.name !== "csrf_token");
const isTicked = (control) => control.type === "radio" || control.type === "checkbox";
const showing = (form) => all(".question", form).filter((question) => question.offsetParent);

export const fieldsOf = (form) =>
  controls(form).filter((c) => !isTicked(c) || c.checked).map((c) => [c.name, c.value]);

export function fill(form, fields) {
  const values = new URLSearchParams(fields);
  for (const control of controls(form)) {
    if (isTicked(control)) control.checked = values.getAll(control.name).includes(control.value);
    else if (values.has(control.name)) control.value = values.get(control.name);
  }
  // New rules can take away the way in which it was being entered.
  if (!one("[name=entry]:checked", form)) one("[name=entry]", form).checked = true;
  emit("filled");
}

export function setNumber(form, number) {
  form.dataset.number = number;
  form.action = form.action.replace(/deals\/\d+/, `deals/${number}`);
  for (const label of all("[data-numbered]", form)) label.textContent = filledIn(label.dataset.numbered, { number });
}

// With no connection the server could ask only after the cards are shuffled, so the phone asks.
export function askUnanswered(form) {
  const given = (input) => (isTicked(input) ? input.checked : input.value.trim());
  const answered = (part) => all(".cell", part).length
    ? all(".answers > .cell", part).every((cell) => all("[data-answer]", cell).some(given))
    : one(":checked", part);
  const skipped = showing(form).filter((question) => question.dataset.ifUnanswered && !answered(question));
  for (const question of skipped) {
    const message = one(".error", question) ?? question.appendChild(document.createElement("p"));
    Object.assign(message, { className: "error", tabIndex: -1, textContent: question.dataset.ifUnanswered });
    message.setAttribute("role", "alert");
  }
  return skipped.length > 0;
}

// What was entered, in the form's own words.
export function summary(form) {
  const words = (input) => {
    const cell = input.closest(".cell");
    const own = isTicked(input) ? input.checked && input.nextElementSibling.textContent : input.value;
    const sign = cell && one(".sign :checked", cell) ? "−" : "";
    if (!own || (own === "0" && !input.matches("[data-answer]"))) return [];
    return cell ? `${one(".name", cell).textContent} ${sign}${own}` : own;
  };
  return showing(form).flatMap((question) => {
    const answers = all(".answers > .choice input, .answers > .cell > label:not(.sign) input", question).flatMap(words);
    return answers.length ? `${question.getAttribute("aria-label").replace(/[^?]$/, "$&:")} ${answers.join(", ")}` : [];
  }).join(" · ");
}
