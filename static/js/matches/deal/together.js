// Counting together: the form leaves out the sides that other phones count, and goes to this phone's next deal.
// Only the server and the worker decide what is saved. scorepad/screen/parts.py reads the form by the same rule.
import { all, filledIn, find, input, inputs, newToken, on, one, type } from "../../web/dom.js";
import { page, swapped } from "../../web/screen.js";
import { lastTapChangesTheScreen } from "../../web/taps.js";
import { queue } from "../queue/page.js";
import { numberNow, uncounted } from "./due.js";
import { isUntouched } from "./entry.js";
import { actionIn, dealForm, filled, setAction, showNumber } from "./form.js";
import { bringIntoView, close, goTo, isUnderTheKeypad } from "./keypad.js";
import { askAboutLackingMarks, keepMarksForOthers, tapMarksAgain } from "./marks_for_others.js";
import { forgetSide, noteSaved, ownSide, rememberSide, savedPartOf } from "./own_side.js";
import { preview } from "./preview.js";

/**
 * @typedef {object} Place A deal that the form can be for: one that is partly in, or the next.
 * @property {number} number
 * @property {string} deal_id Empty for the next.
 * @property {string} after
 * @property {string[]} counted The ids of the sides that are in.
 */

const SOME = "some";

/** @type {HTMLInputElement[]} The marks that were chosen before the present tap. */
let chosen = [];

/** @returns {Place[]} */
const places = () => JSON.parse(find("#last-deal")?.dataset.places ?? "[]");

/** @param {HTMLElement} form */
function placeOf(form) {
  const action = actionIn(form);
  return action.kind === "add" ? places().find(({ number }) => number === numberNow(action)) : undefined;
}

/** @param {HTMLElement} form */
const placeAfter = (form) => places().find(({ number }) => number > (placeOf(form)?.number ?? Infinity));

/** @param {HTMLElement} form */
const countsFor = (form) => /** @type {HTMLInputElement | null} */ (find("[name=counts_for]", form));

/** @type {(form: HTMLElement, column: number) => HTMLElement[]} A side's boxes and buttons, in every question. */
const partsOf = (form, column) => all(`.question:not(.also) > .answers > :nth-child(${column + 1})`, form);

/** @param {HTMLElement} cell */
const isAsked = (cell) => cell.matches(".cell") && Boolean(cell.parentElement?.offsetParent || cell.closest(".extras"));

/** @param {HTMLElement} cell */
const isBegun = (cell) =>
  Boolean(find(".aside :checked", cell)) ||
  inputs("input[inputmode]", cell).some((box) => (box.matches(".stepper *") ? Number(box.value) : box.value.trim()));

/**
 * Sorts the form's columns into those that a save would enter, and those that it would leave out.
 * @param {HTMLElement} form
 */
function sidesIn(form) {
  const [entered, blank] = /** @type {number[][]} */ ([[], []]);
  for (const column of (actionIn(form).sides ?? []).keys()) {
    const cells = partsOf(form, column).filter(isAsked);
    const awaits = cells.some((cell) => find("[data-answer]", cell) && !cell.matches(".skipped, .extras *"));
    const sitsOut = find(`[name=sits_out-${column}]:checked`, form);
    if (cells.some((cell) => !cell.closest(".extras")))
      (awaits && !sitsOut && !cells.some(isBegun) ? blank : entered).push(column);
  }
  const needed = (/** @type {HTMLElement} */ cell) =>
    isAsked(cell) && find("[data-answer]", cell) && cell.closest("[data-if-unanswered]") && !follows(cell);
  const isASlip = actionIn(form).kind === "add" && blank.some((column) => partsOf(form, column).some(needed));
  const isApart = isASlip || countsFor(form)?.value;
  return { entered, leftOut: isApart && entered.length ? blank : [] };
}

/** @param {HTMLElement} cell Returns whether its number follows from the others'. */
const follows = (cell) => Boolean(cell.closest("[data-total]") && input("[data-answer]", cell).placeholder);

/** @type {(form: HTMLElement, columns: number[]) => string} */
const namesOf = (form, columns) =>
  columns.map((column) => one(`[name=counts_for] [value="${column}"]`, form).textContent).join(", ");

/** Marks the sides that are in, puts away those that other phones count, and says what Save leaves out. */
function show() {
  const form = dealForm();
  const choice = form && countsFor(form);
  if (!form || !choice) return;
  const { sides = [], kind } = actionIn(form);
  const place = placeOf(form);
  const counted = sides.map((id) => Boolean(place?.counted.includes(id)));
  if (counted.includes(true) && !choice.value) choice.value = SOME;
  const own = kind === "add" ? Number.parseInt(choice.value, 10) : -1;
  const isAlone = own >= 0 && !counted[own];
  const { entered, leftOut } = sidesIn(form);
  for (const column of sides.keys()) {
    const parts = partsOf(form, column);
    const isUnused = !parts.filter(isAsked).some(isBegun);
    for (const part of parts) {
      const isFree = isUnused && !part.matches(".choice:has(:checked)");
      part.classList.toggle("counted", isFree && counted[column]);
      part.classList.toggle("elsewhere", isFree && isAlone && column !== own);
      part.classList.toggle("left-out", leftOut.includes(column) || (isUnused && counted[column]));
    }
  }
  form.classList.toggle("alone", isAlone);
  form.classList.toggle("apart", Boolean(choice.value));
  form.classList.toggle("in-part", leftOut.length > 0 || isAlone || counted.includes(true));
  const { only, missing } = choice.dataset;
  const waitsFor = isAlone ? [] : leftOut.filter((column) => !counted[column]);
  const [words, named] = entered.length < waitsFor.length ? [only, entered] : [missing, waitsFor];
  form.dataset.part = waitsFor.length ? filledIn(words, { who: namesOf(form, named) }) : "";

  const [goOn, next] = [one("[data-go-on]", form), placeAfter(form)];
  const hasDoneItsPart = counted[own] || (place && !isAlone && savedPartOf(place.number));
  goOn.hidden = !(next && hasDoneItsPart && isUntouched());
  goOn.textContent = filledIn(goOn.dataset.goOn, { number: next?.number });
  one("[data-everyone]", form).hidden = !isAlone;
  chosen = inputs(".pick :checked", form);
  if (find(".typed-in")?.offsetParent === null) close();
}

/**
 * @param {HTMLElement} form
 * @param {Place} place
 */
function aimAt(form, { number, deal_id, after }) {
  const id = newToken();
  setAction(form, { ...actionIn(form), id, deal_id: deal_id || id, after: after || undefined, number });
  showNumber(number);
}

/**
 * Sets up a blank form for this phone's side: at the first deal that lacks it, with its taps for others still there.
 * @param {HTMLElement} form
 * @param {HTMLInputElement} choice
 */
function prepare(form, choice) {
  const own = ownSide() ?? "";
  const column = actionIn(form).sides?.indexOf(own) ?? -1;
  const isPlaying = column >= 0 && partsOf(form, column).some((part) => part.matches(".cell"));
  choice.value = isPlaying ? String(column) : "";
  const begun = places().filter((place) => place.deal_id);
  const place = isPlaying && (begun.find(({ counted }) => !counted.includes(own)) ?? begun.pop());
  if (place && !uncounted().length) aimAt(form, place);
  const due = placeOf(form);
  if (due?.deal_id) tapMarksAgain(form, due.number);
}

/** @param {HTMLElement} form Opens the keypad, if the side's tally begins with a number and the totals stay in view. */
function offerTheKeypad(form) {
  const first = all(".answers > .cell", form).find((cell) => cell.offsetParent);
  const box = first && input("[data-keypad]", first);
  const isBusy = find(".typed-in, .unscored:not([hidden]), #record details[open]");
  if (!box || isBusy || !form.matches(".alone")) return;
  const top = scrollY;
  goTo(box);
  scrollTo(0, top); // The first key that is pressed brings the box into view.
  if (all("#board .total").some(isUnderTheKeypad)) close();
}

let offeredFor = "";

function takeUpTheForm() {
  askAboutLackingMarks();
  const form = dealForm();
  const choice = form && countsFor(form);
  if (!form || !choice) return;
  if (isUntouched()) prepare(form, choice);
  show();
  preview();
  // Once for each deal, so that a keypad that was put away stays away when another phone's part comes.
  const deal =
    form.matches(".alone") && !find(".unscored:not([hidden])") ? `${page.match} ${actionIn(form).number}` : "";
  if (deal !== offeredFor && isUntouched()) requestAnimationFrame(() => offerTheKeypad(form));
  offeredFor = deal;
}

/** @param {HTMLElement} form */
function learnFromTheSave(form) {
  const { sides = [], kind, id } = actionIn(form);
  const isQueued = queue.of(page.match).some((queued) => queued.action.id === id && queued.state === "waiting");
  if (kind !== "add" || !countsFor(form) || !isQueued) return;
  const { entered, leftOut } = sidesIn(form);
  const typed = entered.filter((column) => partsOf(form, column).filter(isAsked).some(isBegun));
  const number = numberNow(actionIn(form));
  const own = (typed.length ? typed : entered).map((column) => sides[column]);
  noteSaved(number, own, { isWhole: !leftOut.length && !form.matches(".alone") });
  keepMarksForOthers(form, number);
}

function followTheChoice() {
  const side = actionIn(one("#deal")).sides?.[Number.parseInt(input("[name=counts_for]").value, 10)];
  if (side) rememberSide(side);
  else forgetSide();
}

export function countTogether() {
  // In the capture phase, so that the sides are sorted before the save button says what is missing.
  addEventListener("input", show, { capture: true });
  on("input", "#deal", show);
  on("input", ".alone .typed-in", bringIntoView);
  on("input", "[name=counts_for]", followTheChoice);
  on("submit", "#deal", learnFromTheSave);
  on("click", "[data-everyone]", () => {
    lastTapChangesTheScreen();
    if (!isUntouched()) return type(input("[name=counts_for]"), "");
    forgetSide();
    takeUpTheForm();
  });
  on("click", "[data-go-on]", () => {
    const form = one("#deal");
    const next = placeAfter(form);
    if (next) aimAt(form, next);
    for (const mark of inputs(".answers > .choice:not(.neither) :checked", form)) mark.checked = false;
    lastTapChangesTheScreen();
    form.dispatchEvent(new Event("input", { bubbles: true })); // As a draft, it stays with that deal.
    offerTheKeypad(form);
  });
  // With the other sides put away, a mark can't be moved to one of them. A second tap takes it away.
  on("click", ".alone .pick input", (tapped) => {
    const mark = /** @type {HTMLInputElement} */ (tapped);
    if (!chosen.includes(mark)) return;
    mark.checked = false;
    mark.dispatchEvent(new Event("input", { bubbles: true }));
  });
  filled.follow(takeUpTheForm);
  swapped.follow(takeUpTheForm);
  takeUpTheForm();
}
