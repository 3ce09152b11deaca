// Finds the deals that a server restored from a backup has lost, so that the player can send them again.
import { CHANGING, isLost } from "./queue.js";

/**
 * @import { Queue } from "./queue.js"
 * @import { Match, SnapshotCache } from "./snapshots.js"
 * @import { Action } from "./store.js"
 */

/** @type {(match: Match, id: string | undefined) => object | undefined} */
const dealIn = (match, id) => match.document.deals[match.deal_ids?.indexOf(id ?? "") ?? -1];

/** @type {(one: unknown, other: unknown) => boolean} */
const areEqual = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * The lines of `mine`'s log that `theirs` lacks.
 * @type {(mine: Match, theirs: Match) => { token: string | null, kind: string | null, deal: string | null }[]}
 */
function loggedOnlyIn({ log = [], logged = 0 }, theirs) {
  const offset = logged - log.length - ((theirs.logged ?? 0) - (theirs.log?.length ?? 0));
  const lacks = (/** @type {(string | null)[]} */ line, /** @type {number} */ index) =>
    index + offset >= 0 && !areEqual(line.slice(0, 3), theirs.log?.[index + offset]?.slice(0, 3));
  return log.filter(lacks).map(([token, kind, deal]) => ({ token, kind, deal }));
}

/**
 * @param {Match} mine
 * @param {Match} theirs
 * @param {Action[]} queued The server may have taken one of these, though it lacked what that was built on.
 * @returns {Action[]}
 */
function lostFrom(mine, theirs, queued) {
  const [ids = [], lost, since] = [mine.deal_ids, loggedOnlyIn(mine, theirs), loggedOnlyIn(theirs, mine)];
  const changed = lost.filter(({ kind }) => CHANGING.includes(kind ?? "")).map(({ deal }) => deal);
  const stepped = since.filter(({ kind }) => kind === "stepped").map(({ token }) => token);
  const taken = queued.filter(({ id }) => since.some(({ token }) => token === id));
  // Two tabs or phones that both notice make the same action.
  const idFor = (/** @type {string} */ deal) => `lost-${mine.mark}-${deal}`.slice(0, 64);
  const enteredSince = since.map(({ deal }) => deal);
  const removals = (theirs.deal_ids ?? []).flatMap((deal_id, index) => {
    if (ids.includes(deal_id) || !changed.includes(deal_id) || enteredSince.includes(deal_id)) return [];
    const was = dealIn(theirs, deal_id);
    return { kind: "remove", id: idFor(deal_id), deal_id, number: index + 1, sides: theirs.side_ids, was };
  });
  const saves = ids.flatMap((deal_id, index) => {
    const [deal, kept] = [mine.document.deals[index], dealIn(theirs, deal_id)];
    const isKnown = kept || theirs.removed?.includes(deal_id);
    const own = taken.filter((action) => action.deal_id === deal_id);
    if (!kept && own.some(({ kind }) => kind === "remove" || kind === "undo")) return [];
    // A step that adds one has been counted from too low a start, even if the deals now look the same.
    const known = own.filter(({ id }) => stepped.includes(id)).map(({ id }) => id);
    const isTheSame = !known.length && areEqual([deal, mine.side_ids], [kept, theirs.side_ids]);
    if (isKnown && (!changed.includes(deal_id) || isTheSame)) return [];
    const before = kept ? undefined : ids.slice(index).find((later) => dealIn(theirs, later));
    const place = { number: index + 1, after: ids[index - 1], before, known };
    return { kind: before ? "insert" : "add", id: idFor(deal_id), deal_id, ...place, sides: mine.side_ids, deal };
  });
  return [...removals, ...saves];
}

/**
 * Caches the server's snapshot of a match, and queues as held whatever the server has lost.
 * @param {Queue} queue
 * @param {SnapshotCache} snapshots
 * @param {{ group: string, title?: string }} about
 * @param {Match} fresh
 * @param {number} least The version that the match was known to have reached when it was asked for.
 * @returns {boolean} Whether anything was lost.
 */
export function learn(queue, snapshots, { group, title }, fresh, least = 0) {
  const mine = snapshots.match(fresh.id);
  const isLate = mine && least <= fresh.version && fresh.version < mine.version;
  if (isLate) return false;
  for (const queued of queue.of(fresh.id).filter(isLost)) {
    // Drop a lost deal that another phone has already sent again.
    const { deal, deal_id, known } = queued.action;
    if (!known?.length && areEqual(deal, dealIn(fresh, deal_id))) queue.forget(queued.id);
  }
  const waiting = queue.of(fresh.id).map(({ action }) => action);
  const lost = mine?.mark && mine.mark !== fresh.mark ? lostFrom(mine, fresh, waiting) : [];
  const queuedActions = lost.map((action) => ({
    id: `${fresh.id}-${action.id}`,
    group,
    match: fresh.id,
    title,
    action,
  }));
  if (lost.length) queue.holdLost(queuedActions.map((queued) => ({ ...queued, fields: [] })));
  snapshots.keep(group, fresh);
  return lost.length > 0;
}
