// Folds a correction or an undo into the waiting action that it is about, so that the server never
// asks about a version that the player has already changed or taken back.
import { isADeal } from "./store.js";

/**
 * @import { Queue } from "./queue.js"
 * @import { QueuedAction } from "./store.js"
 */

/** @param {QueuedAction} queued Returns whether an earlier action can be changed without changing what this one means. */
const standsAlone = ({ action, isStep }) => !isStep && ["add", "change", "remove", "undo"].includes(action.kind);

/**
 * @param {QueuedAction} queued
 * @param {QueuedAction[]} earlier The match's queued actions that are ahead of it.
 */
function outdatedBy({ action }, earlier) {
  const last = earlier[earlier.length - 1];
  if (action.kind === "undo_step") return last && action.known?.includes(last.action.id) ? last : undefined;
  if (!["change", "remove", "undo"].includes(action.kind)) return undefined;
  const index = earlier.map((each) => each.action.deal_id).lastIndexOf(action.deal_id);
  const found = earlier[index];
  const isAWholeDeal =
    found && isADeal(found) && !(found.isStep || found.isPart) && `${found.action.sides}` === `${action.sides}`;
  return isAWholeDeal && earlier.slice(index + 1).every(standsAlone) ? found : undefined;
}

/**
 * Folds the match's last queued action into the one that it changes. Call this only after the rules have accepted it,
 * so that an invalid correction can't replace a valid deal.
 * @param {Queue} queue
 * @param {string} match
 */
export function foldTheLast(queue, match) {
  const earlier = queue.of(match);
  const queued = earlier.pop();
  if (queued?.state !== "waiting" || queued.tried) return;
  const old = outdatedBy(queued, earlier);
  if (old?.state !== "waiting") return;
  const { store } = queue;
  const { id, kind, confirmed } = queued.action;
  // The server may have an action that has been posted, and is then told that this one replaces it.
  const replaces = [...(old.action.replaces ?? []), ...(old.tried ? [old.action.id] : [])];
  const isNew = !old.action.was;
  if (kind === "change") {
    store.put({ ...queued, at: old.at, action: { ...old.action, id, confirmed, replaces } });
  } else if (kind !== "undo_step" && !isNew) {
    store.put({ ...queued, action: { ...queued.action, was: old.action.was, replaces } });
  } else {
    const known =
      kind === "undo_step" ? [...new Set([...(queued.action.known ?? []), ...replaces])] : queued.action.known;
    if (replaces.length) store.put({ ...queued, at: old.at, action: { ...queued.action, known, replaces } });
    else store.drop(queued.id);
    if (kind !== "undo_step") queue.closeTheGapAfter(old);
  }
  store.drop(old.id);
  queue.tell();
}
