// Folds a correction or an undo into the waiting action that it is about, so that the server never
// asks about a version that the player has already changed or taken back.
import { isADeal } from "./store.js";

/**
 * @import { Queue } from "./queue.js"
 * @import { Note } from "./store.js"
 */

/** @param {Note} note Gives whether an earlier action can be changed without changing what this one means. */
const standsAlone = ({ action, isStep }) => !isStep && ["add", "change", "remove", "undo"].includes(action.kind);

/**
 * @param {Note} note
 * @param {Note[]} earlier The match's notes that are ahead of it.
 */
function outdatedBy({ action }, earlier) {
  const last = earlier[earlier.length - 1];
  if (action.kind === "undo_step") return last && action.known?.includes(last.action.id) ? last : undefined;
  if (!["change", "remove", "undo"].includes(action.kind)) return undefined;
  const index = earlier.map((each) => each.action.deal_id).lastIndexOf(action.deal_id);
  const found = earlier[index];
  const isAWholeDeal = found && isADeal(found) && !found.isStep && `${found.action.sides}` === `${action.sides}`;
  return isAWholeDeal && earlier.slice(index + 1).every(standsAlone) ? found : undefined;
}

/**
 * Call it once the rules have accepted the match's last note. An impossible correction must not
 * take a deal's place.
 * @param {Queue} queue
 * @param {string} match
 */
export function foldTheLast(queue, match) {
  const earlier = queue.of(match);
  const note = earlier.pop();
  if (note?.state !== "waiting" || note.tried) return;
  const old = outdatedBy(note, earlier);
  if (old?.state !== "waiting") return;
  const { store } = queue;
  const { id, kind, confirmed } = note.action;
  // The server may have an action that has been posted, and is then told that this one replaces it.
  const replaces = [...(old.action.replaces ?? []), ...(old.tried ? [old.action.id] : [])];
  const isNew = !old.action.was;
  if (kind === "change") {
    store.put({ ...note, at: old.at, action: { ...old.action, id, confirmed, replaces } });
  } else if (kind !== "undo_step" && !isNew) {
    store.put({ ...note, action: { ...note.action, was: old.action.was, replaces } });
  } else {
    const known = kind === "undo_step" ? [...new Set([...(note.action.known ?? []), ...replaces])] : note.action.known;
    if (replaces.length) store.put({ ...note, at: old.at, action: { ...note.action, known, replaces } });
    else store.drop(note.id);
    if (kind !== "undo_step") queue.closeTheGapAfter(old);
  }
  store.drop(old.id);
  queue.tell();
}
