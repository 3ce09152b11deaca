// Keeping score with no connection. Only a phone that keeps score loads this, and never ahead of a page.

import { queue, snapshots, warn } from "../matches/queue/page.js";
import { isAMatch } from "../matches/queue/store.js";
import { find, parse } from "../web/dom.js";
import { navigate, tab } from "../web/navigation.js";
import { opened, page, swapped } from "../web/screen.js";
import { withCachedScreen } from "./cached_screen.js";
import { drawWhatWaits } from "./drawing.js";
import { offerTheMissingMatch } from "./missing.js";
import { open } from "./opening.js";
import { aboutAMatch, show, visit } from "./pages.js";
import { showReadiness } from "./ready.js";
import { offerAWayForward } from "./refused.js";
import { handlerOf, steerLinksAndButtons, visitTo } from "./steering.js";
import { fetchSupplies, readiness, tryTheRules } from "./supplies.js";

const CHECK_EVERY = 15_000;

let hasBegun = false;
let isSupplied = false;
let isFetching = false;
let tonightAsShown = "";

/** @param {import("../matches/queue/queue.js").QueueEvent} event */
function followAnswer({ queued, answer }) {
  if (!queued || !answer?.begun) return;
  isSupplied = false; // The group may have new players now.
  if (answer.begun.match === queued.match) return;
  snapshots.drop(queued.match);
  if (page.match === queued.match)
    open(parse(answer.page), `${page.base}matches/${answer.begun.match}`, { replace: true });
}

/**
 * Draws the page for this address if another came in its place: the service worker's shell, or the server's 404 for an
 * unsent match.
 */
async function openTheAddress() {
  const url = new URL(location.href);
  const { match, rest } = aboutAMatch(url);
  const isUnsent = snapshots.match(match)?.version === 0;
  if (!("shell" in page || (isUnsent && find(".misdeal")))) return;
  if (!rest && (await withCachedScreen(match, (html) => show(html, url.pathname, { replace: true })))) return;
  const there = visitTo(url, { replace: true });
  const thereOrNearest = async () => {
    if (await there?.()) return true;
    if (await visit(page.base, { replace: true })) warn("needsServer");
    return true;
  };
  await navigate(handlerOf(url, thereOrNearest));
}

/** @returns {Promise<boolean>} Whether the phone is ready. */
async function updateTheSign() {
  const found = await readiness();
  const isReady = found.startsWith("ready");
  showReadiness(isFetching && !isReady ? "preparing" : found);
  return isReady;
}

async function supply() {
  // The server doesn't know the players of a match that has yet to arrive.
  const isTooSoon = queue.all().some((queued) => isAMatch(queued) && queued.state === "waiting");
  // A win screen tells how the evening stands, and the phone's own standings must not be behind that.
  const tonight = find("#tonight")?.textContent ?? "";
  const isUpToDate = isSupplied && (!tonight || tonight === tonightAsShown);
  if (isUpToDate || isFetching || isTooSoon || !find("#entry, #setup, .play-again, #page[data-keep]")) return;
  isFetching = true;
  tonightAsShown = tonight;
  isSupplied = await fetchSupplies();
  isFetching = false;
  await updateTheSign();
  document.documentElement.classList.toggle("supplied", isSupplied);
}

/** The browser may have cleared its stores while the page was out of sight. */
async function replaceWhatIsGone() {
  if (document.hidden) return;
  if (!(await updateTheSign())) isSupplied = false;
  await supply();
}

function keepTheSignTrue() {
  for (const type of ["visibilitychange", "online"]) addEventListener(type, replaceWhatIsGone);
  navigator.serviceWorker?.addEventListener("controllerchange", updateTheSign);
  setInterval(() => document.hidden || updateTheSign().then(supply), CHECK_EVERY);
  opened.follow(() => showReadiness());
  swapped.follow(() => find("#tonight") && supply());
}

function begin() {
  hasBegun = true;
  queue.subscribe(followAnswer);
  offerAWayForward();
  if (!page.runtime) return; // This page can send what waits, but is no group's.
  opened.follow(drawWhatWaits);
  steerLinksAndButtons();
  keepTheSignTrue();
  tab.opening = openTheAddress();
  offerTheMissingMatch();
}

/**
 * Starts offline scoring. Call this again whenever the connection may have come back, in case something could not be
 * fetched.
 */
export async function scoreOnThePhone() {
  const isFirstCall = !hasBegun;
  if (isFirstCall) begin();
  if (!page.runtime) return;
  const isFirstVisit = !snapshots.hasKeptScore();
  snapshots.rememberKeepingScore();
  const started = find("#entry, #setup") && Promise.all([drawWhatWaits(), tryTheRules()]);
  // The rules start before anything is fetched, unless nothing is stored yet: a first visit may be over before the
  // rules have started.
  if (!isFirstVisit) await started;
  await Promise.all([supply(), isFirstCall && updateTheSign()]);
  if (started && isFirstVisit) await started.then(updateTheSign);
}
