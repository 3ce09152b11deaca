// The list of what waits on this phone: each deal or change of the match on the screen, and a row for every other match.
import { isFreshTap, overdue } from "../deal/adding.js";
import { isInTheForm, noteChanged, showNextDeal, showNextDealIfFree } from "../deal/entry.js";
import { isLost, isShutOut } from "./queue.js";
import { isADeal } from "./store.js";
import { around, filledIn, find, on, one, signal } from "../../web/dom.js";
import { queue } from "./page.js";
import { opened, page, swapped } from "../../web/screen.js";

/** @import { Note } from "./store.js" */

export const listed = signal();

let drawn = "";

/** @param {Note} note */
const isHere = (note) => note.match === queue.place().match;

/** @param {Note} note */
const isHeld = (note) => note.state === "held";

/**
 * @param {Note[]} notes Of one match.
 * @param {Note} note The one that stands for them.
 * @param {DOMStringMap} words
 */
function wording(notes, note, words) {
  const isStuck = isHeld(note) && !isShutOut(note);
  if (note.action.kind === "begin") return isStuck ? words.matchHeld : words.match;
  if (isLost(note)) return isADeal(note) ? words.lost : words.lostRemoval;
  if (isStuck) return isADeal(note) && !note.isStep ? words.held : words.changeHeld;
  if (!notes.every(isADeal)) return words.change;
  return notes.every((each) => each.action.number === note.action.number) ? words.waiting : words.several;
}

/**
 * @param {Note[]} notes
 * @param {HTMLElement} panel
 */
function row(notes, panel) {
  const template = /** @type {HTMLTemplateElement} */ (one("template", panel));
  const item = /** @type {HTMLElement} */ (one("li", template.content).cloneNode(true));
  const note = notes.find(isHeld) ?? notes[isHere(notes[0]) ? notes.length - 1 : 0];
  const here = isHere(note);
  const link = queue.linkFor(note);
  const numbers = notes.map((each) => each.action.number);
  const hasAForm = isADeal(note) && note.heldFor !== "refused";
  const reason = isHeld(note) && !hasAForm && !isShutOut(note) ? note.reason : "";
  const gaps = { number: note.action.number, first: Math.min(...numbers), last: Math.max(...numbers) };
  item.dataset.note = note.id;
  Object.assign(one("b", item), { textContent: note.title ?? "", hidden: here || !note.title });
  one("summary", item).textContent = filledIn(wording(notes, note, panel.dataset), gaps);
  one("small", item).textContent = [...(reason ? [note] : notes).map((each) => each.summary), reason]
    .filter(Boolean)
    .join("\n");
  // Older entries fold away to leave room for the form, which shows a held one itself.
  const isLast = here && queue.of(note.match).pop()?.id === note.id;
  one("details", item).toggleAttribute("open", Boolean(reason) || (isLast && !isHeld(note)));
  one("a", item).setAttribute("href", `${link}matches/${note.match}`);
  one("a", item).hidden = here || !link || isShutOut(note);
  one("[data-reopen]", item).hidden = !(here && queue.canTakeBack(note));
  one("[data-discard]", item).hidden = !isHeld(note);
  return item;
}

/**
 * Steps that follow each other in one deal share a row.
 * @param {Note[]} notes
 */
function byDeal(notes) {
  /** @type {Note[][]} */
  const deals = [];
  for (const note of notes) {
    const last = deals[deals.length - 1];
    const isAlike = (/** @type {Note} */ each) =>
      each.action.kind === "add" && !isHeld(each) && each.action.number === note.action.number;
    if (last && isAlike(note) && isAlike(last[0])) last.push(note);
    else deals.push([note]);
  }
  return deals;
}

/** @returns {Note[][]} */
function rows() {
  // The front page, and one that can send nothing, such as that of a replaced link, list every group's.
  const notes = queue.all().filter((note) => page.links || !page.group || queue.isInReach(note));
  // Where the phone keeps the score itself, the screen marks what isn't sent.
  const isMarked = page.drawn && !("listsWhatWaits" in page);
  const toList = notes.filter((note) => isHeld(note) || !(isMarked || isInTheForm(note.id) || isFreshTap(note.id)));
  const others = toList.filter((note) => !isHere(note));
  const matches = [...new Set(others.map((note) => note.match))];
  const own = toList.filter(isHere).filter((note) => !isShutOut(note) || note === toList.find(isHere));
  return [...matches.map((match) => others.filter((note) => note.match === match)), ...byDeal(own)];
}

function draw() {
  const panel = find("#waiting");
  const shown = rows();
  const toDraw = JSON.stringify([shown, queue.of(page.match).length, page.counted, page.drawn]);
  if (!panel || toDraw === drawn) return;
  drawn = toDraw;
  const notes = shown.flat();
  const own = page.drawn ? [] : notes.filter(isHere);
  panel.hidden = !notes.length;
  // The server's last deal is not the table's, so its Undo would take the wrong one.
  document.body.classList.toggle("behind", own.length > 0);
  const counted = own.some((note) => !isHeld(note)) ? page.counted : "";
  const isStranded = notes.some((note) => isShutOut(note) || !queue.linkFor(note));
  one("p", panel).textContent = isStranded ? (panel.dataset.stranded ?? "") : counted;
  one("[data-send-again]", panel).hidden = !notes.some((note) => isLost(note) && queue.isInReach(note));
  one("ol", panel).replaceChildren(...shown.map((each) => row(each, panel)));
  listed.emit();
}

/** @param {HTMLElement} button */
const noteAt = (button) => around(button, "li").dataset.note ?? "";

/** @param {HTMLElement} button */
function discard(button) {
  const id = noteAt(button);
  const isAMatch = queue.all().some((note) => note.id === id && note.action.kind === "begin");
  if (isAMatch && !confirm(one("#waiting").dataset.reallyDiscard)) return;
  queue.discard(id);
  if (isInTheForm(id)) showNextDeal();
  else if (find("#entry")) showNextDealIfFree();
  queue.flush();
}

export function listWhatWaits() {
  on("click", "[data-reopen]", (button) => {
    if (queue.takeBack(noteAt(button))) showNextDeal();
  });
  on("click", "[data-discard]", discard);
  on("click", "[data-send-again]", () => {
    find("#went-back")?.toggleAttribute("hidden", true);
    queue.sendLostAgain();
    queue.flush();
  });
  queue.subscribe(draw);
  swapped.follow(draw);
  noteChanged.follow(draw);
  overdue.follow(draw);
  opened.follow(() => {
    drawn = "";
    draw();
  });
  draw();
}
