// The save button hands the deal to the queue, and the screen follows what becomes of it.
import { find, on, one, parse, showFirstAlert } from "../../web/dom.js";
import { page, standIn, swapIn } from "../../web/screen.js";
import { closeTheGap, holdingStill } from "../../web/steady.js";
import { followsAChange, lastTapChangesTheScreen } from "../../web/taps.js";
import { isPlainPress, pressPlainly, queue, serverAnswers, warn } from "../queue/page.js";
import { isADeal } from "../queue/store.js";
import { addsOne, queuedTap } from "./adding.js";
import {
  entered,
  forget,
  isInTheForm,
  isUntouched,
  showHeld,
  showNextDeal,
  showNextDealIfFree,
  stateInQueue,
} from "./entry.js";
import { askUnanswered, summary } from "./form.js";

/** @import { QueueEvent } from "../queue/queue.js" */

const TIMEOUT = 1500; // After this, the player gets the next deal's form while this deal waits.

const TIME_TO_SETTLE = 1500;

let gapTimer = 0;

/** Closes the gap that the list of waiting deals left, unless the player has begun the next deal. */
function closeTheGapSoon() {
  clearTimeout(gapTimer);
  gapTimer = setTimeout(() => isUntouched() && !find("#deal:active") && closeTheGap({ slowly: true }), TIME_TO_SETTLE);
}

const showsACard = () => Boolean(find("#deal .scorecard")?.offsetParent);

/** @param {string} id */
function moveOnFrom(id) {
  if (isInTheForm(id)) moveOn();
}

function moveOn() {
  history.replaceState(null, "", page.url);
  // Until the phone draws it, a queued turn shows only in the list at the top.
  const isOnTheCard = showsACard() && (page.drawn || !stateInQueue());
  showNextDeal();
  closeTheGap();
  // A card keeps its place, which leaves a box under the finger. Any other form goes back to the totals.
  if (isOnTheCard && showsACard()) lastTapChangesTheScreen();
  else scrollTo(0, 0);
}

/** @param {string} id */
export function stopWaitingFor(id) {
  if (queue.stateOf(id) === "waiting") moveOnFrom(id);
  if (page.drawn) closeTheGapSoon();
}

/**
 * Moves on when neither the server nor the worker has given the next screen in time. A busy worker gets longer, since
 * only it knows the next deal's questions.
 * @param {string} id
 * @param {number} extensions
 */
function moveOnIfLate(id, extensions = 3) {
  if (!isInTheForm(id) || queue.stateOf(id) !== "waiting") return;
  if (standIn.isDrawing && extensions) return void setTimeout(moveOnIfLate, TIMEOUT, id, extensions - 1);
  delete page.drawn; // The screen no longer counts all that waits.
  moveOnFrom(id);
}

/** @param {QueueEvent} event */
function follow({ queued, answer, fate }) {
  if (!queued) return;
  if (!answer) {
    if (!standIn.takes) stopWaitingFor(queued.id); // Otherwise the phone is drawing the next deal's form.
    return;
  }
  if (!find("#entry")) return;
  const html = parse(answer.page);
  const isHere = queued.match === page.match && Boolean(find("#page[data-match]", html));
  if (isHere) {
    // Unless the player is waiting for this answer, they may be tapping in the next deal.
    if (find("#deal.sending")) swapIn(html);
    else holdingStill(() => swapIn(html));
    closeTheGapSoon();
  }
  if (fate === "held") {
    if (isHere && isADeal(queued) && find("#deal", html)) showHeld(queued, html);
    else if (isInTheForm(queued.id) && page.drawn) moveOnFrom(queued.id);
    else if (isInTheForm(queued.id)) location.reload(); // The link no longer works; that page says so.
  } else if (!queue.stateOf(queued.id) && (fate === "settled" || find("#deal.sending"))) {
    moveOnFrom(queued.id);
    showNextDealIfFree();
  }
}

/**
 * Lets the browser post the form, if the server answers and no earlier deal is still queued.
 * @param {HTMLElement} button
 */
async function saveWithNoStorage(button) {
  await queue.flush();
  const isFirst = queue.of(page.match).every((queued) => isInTheForm(queued.id));
  if (isFirst && (await serverAnswers(2 * TIMEOUT))) pressPlainly(button);
  else warn("full");
}

/**
 * @param {HTMLElement} form
 * @param {SubmitEvent} event
 */
function save(form, event) {
  if (isPlainPress()) return;
  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  if (stateInQueue() === "waiting" || (isUntouched() && followsAChange(event))) return event.preventDefault();
  if (askUnanswered(form, button)) {
    event.preventDefault();
    return showFirstAlert();
  }
  const keepsTheForm = addsOne(button) && !stateInQueue();
  const queued = keepsTheForm ? queuedTap(form, TIMEOUT) : entered(form);
  const deal = { ...queued, base: page.base, summary: summary(form, button) };
  // A choice in a conflict is an action in place of the form's own.
  if (button?.name === "deal_action") deal.action = JSON.parse(button.value);
  else if (button?.name) deal.fields.push([button.name, button.value]);
  event.preventDefault();
  if (!queue.add({ ...deal, match: button?.dataset.match ?? deal.match })) {
    return saveWithNoStorage(button ?? one("#save"));
  }
  lastTapChangesTheScreen();
  clearTimeout(gapTimer);
  if (!keepsTheForm) {
    form.classList.add("sending");
    setTimeout(moveOnIfLate, TIMEOUT, deal.id);
  }
  queue.flush();
}

export function saveThroughTheQueue() {
  on("submit", "#deal", save);
  on("click", "[data-give-way-to]", (button, event) => {
    event.preventDefault();
    forget(button.dataset.giveWayTo);
    lastTapChangesTheScreen();
    moveOn();
    queue.flush();
  });
  queue.subscribe(follow);
}
