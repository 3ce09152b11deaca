// The queued action for a match that was begun on the phone. scorepad/offline/forms.py reads it.

import { newToken } from "../../web/dom.js";
import { fieldOf } from "./store.js";

/**
 * @import { Group, Match } from "./snapshots.js"
 * @import { Fields, QueuedAction } from "./store.js"
 */

/**
 * @param {Match} match
 * @param {Group | undefined} group
 * @param {string} rematchOf
 * @param {number} at In milliseconds since 1970.
 * @returns {Fields}
 */
export function beginning(match, group, rematchOf = "", at = Date.now()) {
  // Someone who is renamed or merged before the match arrives is still found.
  const names = match.document.sides.flat();
  const players = (group?.people ?? []).filter(({ name }) => names.includes(name)).map(({ name, id }) => [name, id]);
  return [
    ["match", match.id],
    ["document", JSON.stringify(match.document)],
    ["players", JSON.stringify(Object.fromEntries(players))],
    ["began_at", String(Math.floor(at / 1000))],
    ["rematch_of", rematchOf],
    ["side_ids", match.side_ids?.join(" ") ?? ""],
    ["deal_ids", match.deal_ids?.join(" ") ?? ""],
  ];
}

/** @type {(queued: QueuedAction) => (string | null)[]} Side by side. */
export const namesIn = (queued) => JSON.parse(fieldOf(queued, "document")).sides.flat();

/**
 * @param {QueuedAction} queued
 * @param {string[]} names As `namesIn` gives them. A blank is a guest.
 * @returns {QueuedAction}
 */
export function withNames(queued, names) {
  const fields = new URLSearchParams(queued.fields);
  /** @type {Match["document"]} */
  const document = JSON.parse(fieldOf(queued, "document"));
  const left = [...names];
  document.sides = document.sides.map((side) => side.map(() => left.shift()?.trim() || null));
  fields.set("document", JSON.stringify(document));
  return { ...queued, action: { ...queued.action, id: newToken() }, fields: [...fields] };
}
