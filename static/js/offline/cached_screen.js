// Keeps the match screen that the phone last drew, so that a reload shows it before the rules have started.

import { queue, snapshots, store } from "../matches/queue/page.js";
import { isUndisputed } from "../matches/queue/queue.js";
import { SNAPSHOTS } from "../matches/queue/store.js";
import { find, parse } from "../web/dom.js";
import { page, standIn, swapIn } from "../web/screen.js";

const SCREEN = "screen:";

/** @param {string} match Returns all that a drawing of it depends on. */
export function stateOf(match) {
  const { version, mark, players } = snapshots.match(match) ?? {};
  const queued = queue.of(match).map((each) => [each.action, each.fields, isUndisputed(each)]);
  return JSON.stringify([page.release, page.runtime, page.base, match, version, mark, players, queued]);
}

/** @param {(match: string) => boolean} isStale */
function drop(isStale) {
  for (const match of store.keys(SNAPSHOTS + SCREEN).filter(isStale))
    store.open().removeItem(SNAPSHOTS + SCREEN + match);
}

/** @param {string} match */
const hasNothingQueued = (match) => !queue.of(match).length;

/**
 * Caches a drawn screen. Only one is kept, since the queue needs the same storage.
 * @param {string} match
 * @param {string} html As it is drawn for the match's present state.
 */
export function cacheScreen(match, html) {
  drop(() => true);
  if (!hasNothingQueued(match)) snapshots.write(SCREEN + match, { state: stateOf(match), html });
}

/**
 * @param {string} match
 * @param {(html: string) => unknown} show It is called only if nothing has changed since the drawing.
 * @returns {Promise<boolean>} Whether it was called.
 */
export async function withCachedScreen(match, show) {
  const cached = snapshots.read(SCREEN + match);
  if (cached?.state !== stateOf(match)) return false;
  const counted = queue.of(match).map((each) => each.action.id);
  // Until the rules have started, a further deal waits uncounted, and the page must say so.
  queue.subscribe(() => {
    const isBehind = queue.of(match).some((each) => !counted.includes(each.action.id));
    if (isBehind && !standIn.takes) delete page.drawn;
  });
  await show(cached.html);
  return true;
}

/** Swaps in the cached screen if it is current. Call this after the page's snapshot has been cached. */
export function showTheCachedScreen() {
  queue.subscribe(() => drop(hasNothingQueued)); // A cached screen contains the group's key.
  if (!find("#entry")) return;
  withCachedScreen(page.match, (cached) => {
    const html = parse(cached);
    find("#flashes:empty", html)?.remove();
    swapIn(html);
  });
}
