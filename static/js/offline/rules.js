// Calls the rules in the worker, passing them the cached snapshots and the queued actions.
import { queue, snapshots } from "../matches/queue/page.js";
import { isLost, isUndisputed } from "../matches/queue/queue.js";
import { isADeal, isAMatch } from "../matches/queue/store.js";
import { page } from "../web/screen.js";
import * as phone from "./worker.js";

/**
 * @import { QueuedAction } from "../matches/queue/store.js"
 */

const REFUSALS = ["invalid", "queried", "conflict", "too_late", "behind"];

/** @type {() => Promise<boolean>} */
export const rulesStart = () => phone.start();

/** @param {string} outcome */
export const isRefusal = (outcome) => REFUSALS.includes(outcome);

/** @param {string} match The rules can't read an earlier release's queued actions, and would refuse them. */
export const hasOldFormat = (match) => queue.of(match).some((queued) => queued.oldKind);

/** @param {string} match */
export function queuedOn(match) {
  const counts = (/** @type {QueuedAction} */ queued) => isADeal(queued) || isUndisputed(queued) || isLost(queued);
  return queue.of(match).filter((queued) => !isAMatch(queued) && counts(queued));
}

/**
 * @param {string} call
 * @param {string | undefined} match
 * @param {object} more
 * @returns {Promise<any>} What the call's function in scorepad/offline/worker/calls.py returns.
 */
export function askTheRules(call, match, more = {}) {
  const { base, csrf, onlyMatch } = page;
  const place = { base, csrf, onlyMatch, group: page.group, protocol: location.protocol };
  const group = page.onlyMatch ? null : (snapshots.group(page.group) ?? null);
  const about = match ? { match: snapshots.match(match), queuedActions: queuedOn(match) } : {};
  return phone.ask(call, { place, group, ...about, ...more });
}

/**
 * @param {URLSearchParams} query The form's address has the game.
 * @param {object} more
 */
export function askToSetUp(query, more) {
  // New names in unsent matches are offered beside the group's players.
  const unsent = snapshots.all().filter(({ group, match }) => group === page.group && !match.version);
  const matches = unsent.map(({ match }) => ({ match }));
  return askTheRules("setUp", undefined, { query: [...query], matches, ...more });
}
