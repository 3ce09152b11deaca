// While queued actions wait, the phone draws the match on the screen itself, and refuses what the server would.

import { isInTheForm, isUntouched } from "../matches/deal/entry.js";
import { actionIn, fieldsOf, filled } from "../matches/deal/form.js";
import { stopWaitingFor } from "../matches/deal/saving.js";
import { foldTheLast } from "../matches/queue/folding.js";
import { queue, snapshots } from "../matches/queue/page.js";
import { isUndisputed } from "../matches/queue/queue.js";
import { connection } from "../matches/queue/server.js";
import { isADeal, isAMatch } from "../matches/queue/store.js";
import { find, one, parse } from "../web/dom.js";
import { opened, page, standIn, swapIn } from "../web/screen.js";
import { holdingStill } from "../web/steady.js";
import { cacheScreen, stateOf } from "./cached_screen.js";
import { askTheRules, hasOldFormat, isRefusal, queuedOn, rulesStart } from "./rules.js";

/** @import { QueuedAction } from "../matches/queue/store.js" */

// A server that answers within this time is simply waited for, with only the totals drawn ahead.
const GRACE = 700;

let isAskedAgain = false;
let drawnAs = "";
let totalsAs = "";
let graceTimer = 0;

const state = () => stateOf(page.match);

const disputed = () => queue.of(page.match).find((queued) => !isAMatch(queued) && !isUndisputed(queued));

/**
 * Whether the phone should draw the match. While the server answers, it draws conflicts and any match with nothing
 * queued.
 */
function isThePhonesToDraw() {
  const match = find("#entry") && snapshots.match(page.match);
  if (!match || match.version < Number(page.version) || hasOldFormat(page.match)) return false;
  const held = disputed();
  if (held) return !connection.isUp && !isInTheForm(held.id);
  const isOutdated = page.drawn || match.version > Number(page.version);
  return queue.of(page.match).length > 0 || (Boolean(isOutdated) && !connection.isUp);
}

function graceLeft() {
  const [first] = queuedOn(page.match);
  if (!first || page.drawn || !connection.isUp) return 0;
  return Math.min(GRACE, first.at + GRACE - Date.now());
}

/** @param {string} from */
async function drawTotals(from) {
  const answer = await askTheRules("totals", page.match);
  if (state() !== from) return;
  totalsAs = from;
  one("#board").replaceWith(one("#board", parse(answer.page)));
}

/**
 * @param {QueuedAction} queued
 * @returns {Promise<boolean>} Whether the rules refused it, so that it is now held.
 */
async function checkOnThePhone(queued) {
  const queuedActions = queuedOn(page.match);
  const before = queuedActions.filter((each) => each.at < queued.at);
  const from = state();
  const { outcome, page: html } = await askTheRules("check", page.match, { queued, queuedActions: before });
  // Only the server can tell a conflict from a repeat, so it decides while it can be reached.
  const isCertain = outcome === "invalid" || outcome === "queried" || !connection.isUp;
  if (state() !== from || !isRefusal(outcome) || !isCertain) return false;
  queue.receive(queued, { outcome, page: html });
  return true;
}

/** @param {string} from */
async function drawScreen(from) {
  const { page: screen, fates } = await askTheRules("screen", page.match);
  if (state() !== from) return;
  const queuedActions = queuedOn(page.match);
  const last = queuedActions[queuedActions.length - 1];
  // The rules count an unusual deal without a warning, so the latest one is checked separately.
  const toCheck = disputed() ?? queuedActions.find((queued) => isADeal(queued) && isRefusal(fates[queued.id])) ?? last;
  if (toCheck && isADeal(toCheck) && (await checkOnThePhone(toCheck))) return;
  if (state() !== from) return;
  drawnAs = from;
  if (!disputed()) cacheScreen(page.match, screen);
  const html = parse(screen);
  find("#flashes:empty", html)?.remove();
  if (find("#deal.sending")) swapIn(html);
  else holdingStill(() => swapIn(html));
  for (const queued of queuedActions) stopWaitingFor(queued.id);
  foldTheLast(queue, page.match);
}

async function draw() {
  const from = state();
  if (!isThePhonesToDraw() || (page.drawn && from === drawnAs)) return;
  if (find("#deal.sending") && from !== totalsAs) await drawTotals(from);
  if (state() !== from) return;
  const grace = graceLeft();
  clearTimeout(graceTimer);
  if (grace > 0) graceTimer = setTimeout(redraw, grace);
  else await drawScreen(from);
}

/** Redraws the match. One drawing runs at a time, and another follows if anything has happened meanwhile. */
async function redraw() {
  isAskedAgain = true;
  if (standIn.isDrawing) return;
  standIn.isDrawing = true;
  try {
    await null; // Lets the code that queued a deal mark its form as being sent first.
    while (isAskedAgain) {
      isAskedAgain = false;
      await draw();
    }
  } catch (failure) {
    console.warn("The rules failed on the phone.", failure); // Deals wait as they do without them.
  } finally {
    standIn.isDrawing = false;
  }
}

/**
 * Whether to hold back the server's page, because it lacks actions that are still queued.
 * @param {Document} html
 */
function takes(html) {
  const fresh = one("#page", html).dataset;
  if (fresh.match !== page.match || !fresh.snapshot) return false;
  const isCached = (snapshots.match(page.match)?.version ?? 0) >= Number(fresh.version);
  // A new release reloads the page, but only when the phone has sent what it made under the old one.
  const isNewRelease = fresh.release !== page.release;
  const isSending = queue.all().some((queued) => queued.state === "waiting" && queue.isInReach(queued));
  const isAhead = Boolean(isCached && page.drawn) && queue.of(page.match).length > 0 && !disputed();
  if (isAhead) redraw();
  return isNewRelease ? isSending : isAhead;
}

/** @param {HTMLElement} form */
function preview(form) {
  const queued = { id: "preview", action: actionIn(form), fields: fieldsOf(form) };
  const queuedActions = queuedOn(page.match).filter((each) => !isInTheForm(each.id));
  return askTheRules("preview", page.match, { queued, queuedActions });
}

/**
 * The first answer replays the whole match, and the first screen loads its templates, so both are
 * asked for while nobody waits. The worker can't be interrupted: a deal that is begun would wait for the screen.
 */
async function warmUp() {
  await askTheRules("totals", page.match);
  if (!drawnAs && isUntouched()) await askTheRules("screen", page.match);
}

export async function drawWhatWaits() {
  if (standIn.takes || !(await rulesStart()) || standIn.takes) return;
  Object.assign(standIn, { takes, preview });
  document.documentElement.classList.add("stands-in");
  queue.subscribe(redraw);
  opened.follow(() => {
    drawnAs = disputed() ? "" : drawnAs;
    redraw();
  });
  if (find("#entry")) filled.emit(); // A deal that was begun meanwhile gets its points.
  await redraw();
  if (!drawnAs && snapshots.match(page.match)) warmUp().catch(() => null);
}
