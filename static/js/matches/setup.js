// The forms that start a match or a group: show the rules' own values, and keep the form through Back.
import { all, around, find, input, inputs, listenersOn, newToken, one } from "../web/dom.js";
import { opened } from "../web/screen.js";
import { chosenTable, folded, seatsIn, seatThePlayers } from "./seating.js";

/** @typedef {Record<string, string | number | boolean | null>} Rules */

const NONE = "none";

/** @type {(name: string) => HTMLSelectElement} */
const select = (name) => /** @type {HTMLSelectElement} */ (one(`#setup [name=${name}]`));

/** @type {(row: HTMLElement) => string} */
function answerIn(row) {
  const answer = input("[type=text]", row)?.value || input(":checked", row)?.value || "";
  return answer === NONE ? "" : answer;
}

/** @type {(row: HTMLElement, value: string) => void} */
function showAnswer(row, value) {
  for (const radio of inputs("[type=radio]", row)) radio.checked = radio.value === (value || NONE);
  for (const box of inputs("[type=text]", row)) box.value = find(":checked", row) ? "" : value;
}

/** @type {(title: string | undefined) => Rules} As matches/forms/new_match.py works them out. */
function usualRules(title) {
  const { usual, saved } = select("variant").selectedOptions[0].dataset;
  const rules = { ...JSON.parse(chosenTable().dataset.usual ?? usual ?? "{}"), ...JSON.parse(saved ?? "{}") };
  if (!title || folded(title) === folded(rules.title)) return rules;
  const played = inputs("#titles option").find((option) => folded(option.value) === folded(title));
  return { ...rules, ...JSON.parse(played?.dataset.rules ?? "{}"), title: rules.title };
}

/** @param {HTMLElement} form */
function followTheRules(form) {
  const on = listenersOn(form);
  const rows = all("[data-rule]", form);
  const titleRow = find("[data-rule=title]", form);
  /** @type {Set<HTMLElement>} The rules that the player has set, which other choices don't reset. */
  const answered = new Set();
  let hasBegun = false;

  /** @type {(row: HTMLElement, rules: Rules) => string} */
  const usualIn = (row, rules) => String(rules[row.dataset.rule ?? ""] ?? "");

  // The form may have come back from the server, or been filled in again by the browser.
  function begin() {
    const rules = usualRules(titleRow ? answerIn(titleRow) : "");
    for (const row of rows) {
      const hasAnswer = answerIn(row) || find(`[value=${NONE}]:checked`, row) || "answered" in form.dataset;
      if (hasAnswer && answerIn(row) !== usualIn(row, rules)) answered.add(row);
    }
    input("[name=rules_shown]", form).value = "y";
    hasBegun = true;
  }

  function show() {
    if (!hasBegun) begin();
    const rules = usualRules(titleRow && answered.has(titleRow) ? answerIn(titleRow) : "");
    for (const row of rows) {
      row.hidden = !((row.dataset.rule ?? "") in rules);
      if (!answered.has(row)) showAnswer(row, usualIn(row, rules));
    }
  }

  // Tapping what is chosen already makes no input event, but is an answer too.
  on("click", "[data-rule] [type=radio]", (radio) => answered.add(around(radio, "[data-rule]")));
  on("input", "#setup", (_, { target }) => {
    const row = around(/** @type {Element} */ (target), "[data-rule]");
    if (row) answered.add(row);
    show();
  });
  return show;
}

/** @param {HTMLElement} form A tapped number and a typed one rule each other out. */
function keepOneNumber(form) {
  const on = listenersOn(form);
  on("input", "#setup .offered [type=radio]", (radio) => {
    input("[type=text]", around(radio, ".offered")).value = "";
  });
  on("input", "#setup .offered [type=text]", (box) => {
    const isEmpty = !(/** @type {HTMLInputElement} */ (box).value);
    for (const radio of inputs("[type=radio]", around(box, ".offered"))) {
      radio.checked = isEmpty && radio.value === NONE;
    }
  });
}

/** @param {HTMLElement} form The fold's label and the link to the rules both follow the chosen variant. */
function showTheVariant(form) {
  const [{ value, text }] = select("variant").selectedOptions;
  find("summary .variant-name", form)?.replaceChildren(text);
  const link = /** @type {HTMLAnchorElement | null} */ (find(".how-to-play", form));
  if (link) link.search = `variant=${value}`;
}

/**
 * Going back may fetch the page anew. It must still be known as the same form, and have the same people.
 * @param {HTMLElement} form
 */
function rememberInHistory(form) {
  const lasting = [input("[name=group_token]", form), input("[name=company]", form), ...seatsIn(form)];
  const remember = () =>
    history.replaceState({ table: chosenTable().value, values: lasting.map((box) => box.value) }, "");
  const { table, values } = history.state ?? {};
  if (values?.length === lasting.length) {
    for (const [index, box] of lasting.entries()) box.value = values[index];
    for (const radio of inputs("[name=table]", form)) radio.checked ||= radio.value === table;
  }
  remember();
  return remember;
}

for (const zone of inputs("main [name=time_zone]")) zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;

/** @param {HTMLElement} form */
function lookAfter(form) {
  keepOneNumber(form);
  const remember = rememberInHistory(form);
  // The seats come first, since a line-up can bring rules of its own.
  const [showTheSeats, showTheRules] = [seatThePlayers(form), followTheRules(form)];
  form.addEventListener("input", () => {
    showTheVariant(form);
    remember();
  });
  return () => {
    showTheSeats();
    showTheRules();
    showTheVariant(form);
    // A new token, so that a form the player returns to can start another match once its first is played.
    input("[name=form_token]", form).value = newToken();
  };
}

function takeUpTheForm() {
  const form = find("#setup");
  return form && lookAfter(form);
}

let showTheForm = takeUpTheForm();
addEventListener("pageshow", () => showTheForm?.());
// With no connection, the phone puts the form in place itself.
opened.follow(() => {
  showTheForm = takeUpTheForm();
  showTheForm?.();
});
