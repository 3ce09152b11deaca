// The list of what waits on this phone: each deal or change of the match on the screen, and a row for every other match.

import { around, filledIn, find, on, one, signal } from "../../web/dom.js";
import { opened, page, swapped } from "../../web/screen.js";
import { isFreshTap, overdue } from "../deal/adding.js";
import { isInTheForm, queuedChanged, showNextDeal, showNextDealIfFree } from "../deal/entry.js";
import { queue } from "./page.js";
import { isLost, isShutOut } from "./queue.js";
import { isADeal, isAMatch } from "./store.js";

/** @import { QueuedAction } from "./store.js" */

export const listed = signal();

let drawn = "";

/** @param {QueuedAction} queued */
const isHere = (queued) => queued.match === queue.place().match;

/** @param {QueuedAction} queued */
const isHeld = (queued) => queued.state === "held";

/** @param {QueuedAction} queued The form shows its conflict, with choices of its own. */
const isBeingSettled = (queued) => isInTheForm(queued.id) && Boolean(find("#conflict"));

/**
 * @param {QueuedAction[]} queuedActions Of one match.
 * @param {QueuedAction} queued The one that stands for them.
 * @param {DOMStringMap} words
 */
function wording(queuedActions, queued, words) {
  const isStuck = isHeld(queued) && !isShutOut(queued);
  if (isAMatch(queued)) return isStuck ? words.matchHeld : words.match;
  if (isLost(queued)) return isADeal(queued) ? words.lost : words.lostRemoval;
  if (isStuck) return isADeal(queued) && !queued.isStep ? words.held : words.changeHeld;
  if (!queuedActions.every(isADeal)) return words.change;
  return queuedActions.every((each) => each.action.number === queued.action.number) ? words.waiting : words.several;
}

/**
 * @param {QueuedAction[]} queuedActions
 * @param {HTMLElement} panel
 */
function row(queuedActions, panel) {
  const template = /** @type {HTMLTemplateElement} */ (one("template", panel));
  const item = /** @type {HTMLElement} */ (one("li", template.content).cloneNode(true));
  const queued = queuedActions.find(isHeld) ?? queuedActions[isHere(queuedActions[0]) ? queuedActions.length - 1 : 0];
  const here = isHere(queued);
  const link = queue.linkFor(queued);
  const numbers = queuedActions.map((each) => each.action.number);
  const hasAForm = isADeal(queued) && queued.heldFor !== "refused";
  const reason = isHeld(queued) && !hasAForm && !isShutOut(queued) ? queued.reason : "";
  const gaps = { number: queued.action.number, first: Math.min(...numbers), last: Math.max(...numbers) };
  item.dataset.queued = queued.id;
  Object.assign(one("b", item), { textContent: queued.title ?? "", hidden: here || !queued.title });
  one("summary", item).textContent = filledIn(wording(queuedActions, queued, panel.dataset), gaps);
  one("small", item).textContent = [...(reason ? [queued] : queuedActions).map((each) => each.summary), reason]
    .filter(Boolean)
    .join("\n");
  // Older entries fold away to leave room for the form, which shows a held one itself.
  const isLast = here && queue.of(queued.match).pop()?.id === queued.id;
  one("details", item).toggleAttribute("open", Boolean(reason) || (isLast && !isHeld(queued)));
  one("a", item).setAttribute("href", `${link}matches/${queued.match}`);
  one("a", item).hidden = here || !link || isShutOut(queued);
  one("[data-reopen]", item).hidden = !(here && queue.canTakeBack(queued));
  one("[data-discard]", item).hidden = !isHeld(queued) || isBeingSettled(queued);
  return item;
}

/**
 * Steps that follow each other in one deal share a row.
 * @param {QueuedAction[]} queuedActions
 */
function byDeal(queuedActions) {
  /** @type {QueuedAction[][]} */
  const deals = [];
  for (const queued of queuedActions) {
    const last = deals[deals.length - 1];
    const isAlike = (/** @type {QueuedAction} */ each) =>
      each.action.kind === "add" && !isHeld(each) && each.action.number === queued.action.number;
    if (last && isAlike(queued) && isAlike(last[0])) last.push(queued);
    else deals.push([queued]);
  }
  return deals;
}

/** @returns {QueuedAction[][]} */
function rows() {
  // The front page, and one that can send nothing, such as that of a replaced link, list every group's.
  const queuedActions = queue.all().filter((queued) => page.links || !page.group || queue.isInReach(queued));
  // Where the phone keeps the score itself, the screen marks what isn't sent.
  const isMarked = page.drawn && !("listsWhatWaits" in page);
  const toList = queuedActions.filter(
    (queued) => isHeld(queued) || !(isMarked || isInTheForm(queued.id) || isFreshTap(queued.id)),
  );
  const others = toList.filter((queued) => !isHere(queued));
  const matches = [...new Set(others.map((queued) => queued.match))];
  const own = toList.filter(isHere).filter((queued) => !isShutOut(queued) || queued === toList.find(isHere));
  return [...matches.map((match) => others.filter((queued) => queued.match === match)), ...byDeal(own)];
}

function draw() {
  const panel = find("#waiting");
  const shown = rows();
  const settling = shown.flat().map(isBeingSettled);
  const toDraw = JSON.stringify([shown, settling, queue.of(page.match).length, page.counted, page.drawn]);
  if (!panel || toDraw === drawn) return;
  drawn = toDraw;
  const queuedActions = shown.flat();
  const own = page.drawn ? [] : queuedActions.filter(isHere);
  panel.hidden = !queuedActions.length;
  // While deals wait, the server's Undo button would undo an earlier deal than the last one played.
  document.body.classList.toggle("behind", own.length > 0);
  const counted = own.some((queued) => !isHeld(queued)) ? page.counted : "";
  const isStranded = queuedActions.some((queued) => isShutOut(queued) || !queue.linkFor(queued));
  one("p", panel).textContent = isStranded ? (panel.dataset.stranded ?? "") : counted;
  one("[data-send-again]", panel).hidden = !queuedActions.some((queued) => isLost(queued) && queue.isInReach(queued));
  one("ol", panel).replaceChildren(...shown.map((each) => row(each, panel)));
  listed.emit();
}

/** @param {HTMLElement} button */
const queuedIdAt = (button) => around(button, "li").dataset.queued ?? "";

/** @param {HTMLElement} button */
function discard(button) {
  const id = queuedIdAt(button);
  const takesAMatch = queue.all().some((queued) => queued.id === id && isAMatch(queued));
  if (takesAMatch && !confirm(one("#waiting").dataset.reallyDiscard)) return;
  queue.discard(id);
  if (isInTheForm(id)) showNextDeal();
  else if (find("#entry")) showNextDealIfFree();
  queue.flush();
}

export function listWhatWaits() {
  on("click", "[data-reopen]", (button) => {
    if (queue.takeBack(queuedIdAt(button))) showNextDeal();
  });
  on("click", "[data-discard]", discard);
  on("click", "[data-send-again]", () => {
    find("#went-back")?.toggleAttribute("hidden", true);
    queue.sendLostAgain();
    queue.flush();
  });
  queue.subscribe(draw);
  swapped.follow(draw);
  queuedChanged.follow(draw);
  overdue.follow(draw);
  opened.follow(() => {
    drawn = "";
    draw();
  });
  draw();
}
