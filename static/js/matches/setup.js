// The forms that start a match or a group: tap known people into the seats, and show the rules' own values.
import { all, around, find, input, inputs, listenersOn, newToken, one, type } from "../web/dom.js";
import { opened } from "../web/screen.js";

/** @typedef {Record<string, string | number | boolean | null>} Rules */

const NONE = "none";

/** @type {(name: string) => HTMLSelectElement} */
const select = (name) => /** @type {HTMLSelectElement} */ (one(`#setup [name=${name}]`));
const chosenTable = () => input("#setup [name=table]:checked");

/** @type {(table: HTMLElement) => number} */
const seatsAt = (table) => Number(table.dataset.seats);

/** @type {(name: unknown) => string} */
const folded = (name) => `${name ?? ""}`.normalize().trim().replace(/\s+/g, " ").toLowerCase();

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

/** @param {HTMLElement} form */
function seatByTapping(form) {
  const on = listenersOn(form);
  const seats = inputs(".seat [name^=seat-]", form);
  const tables = inputs("[name=table]", form);
  const openingTable = chosenTable();
  const dealer = select("first_dealer");
  const dealers = [...dealer.options];
  const atTheTable = () => seats.slice(0, seatsAt(chosenTable()));
  let tableChosenByHand = false;

  function show() {
    const names = atTheTable().map((seat) => folded(seat.value));
    for (const person of all("[data-player]")) {
      const seat = names.indexOf(folded(person.dataset.player)) + 1;
      person.setAttribute("aria-pressed", String(seat > 0));
      if (seat) one(".face", person).dataset.seat = String(seat);
      else delete one(".face", person).dataset.seat;
    }
    for (const waiting of all(".standing b")) waiting.hidden = names.includes(folded(waiting.textContent));
    for (const [place, seat] of seats.entries()) dealers[place].text = seat.value || seat.placeholder;
    // Safari shows hidden options, so those of empty chairs are taken out.
    const chosen = dealer.value;
    dealer.replaceChildren(...dealers.slice(0, names.length), ...dealers.slice(seats.length));
    dealer.value = chosen;
    dealer.selectedIndex = Math.max(dealer.selectedIndex, 0);
  }

  /** @param {number} people Returns whether the game has a table for so many. */
  function layTableFor(people) {
    const preferred = [chosenTable(), openingTable, ...tables];
    const table =
      preferred.find((each) => seatsAt(each) === people) ?? preferred.find((each) => seatsAt(each) > people);
    if (table) table.checked = true;
    return Boolean(table);
  }

  on("click", "[data-player]", ({ dataset: { player = "" } }) => {
    const seated = atTheTable().flatMap((seat) => seat.value || []);
    const others = seated.filter((name) => folded(name) !== folded(player));
    const names = others.length < seated.length ? others : [...seated, player];
    if ((!tableChosenByHand || names.length > seatsAt(chosenTable())) && !layTableFor(names.length)) return;
    for (const [place, seat] of seats.entries()) type(seat, names[place] ?? "");
  });
  on("click", "[data-new-name]", () => {
    const freeSeat = () => atTheTable().find((seat) => !seat.value);
    const taken = atTheTable().length;
    if (!freeSeat() && layTableFor(taken + 1)) {
      for (const seat of seats.slice(taken)) type(seat, "");
    }
    (freeSeat() ?? atTheTable().pop())?.focus();
  });
  on("input", "#setup [name=table]", () => {
    tableChosenByHand = true;
  });
  on("input", "#setup", show);
  return show;
}

for (const zone of inputs("main [name=time_zone]")) zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;

/** @param {HTMLElement} form */
function lookAfter(form) {
  keepOneNumber(form);
  const [showTheRules, showTheSeats] = [followTheRules(form), seatByTapping(form)];
  // Going back may fetch the page anew, and it must still be known as the same form.
  const lasting = input("[name=group_token]", form);
  lasting.value = history.state?.token ?? lasting.value;
  history.replaceState({ token: lasting.value }, "");
  return () => {
    showTheRules();
    showTheSeats();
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
