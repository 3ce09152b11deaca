// Queued actions: deals, undos and matches that the server doesn't have yet. Only the queue and the drafts use this.
// Each queued action has a key of its own, so that two tabs can't overwrite each other's.

/**
 * @typedef {[name: string, value: string][]} Fields
 *
 * @typedef {object} Action What is to be done. scorepad/engine/actions/action.py explains each part.
 * @property {string} kind One of those there; a button's `end` or `play-on`; or `begin`, for a new match.
 * @property {string} id
 * @property {number} number The deal's, or else 0.
 * @property {string} [deal_id]
 * @property {string[]} [sides]
 * @property {string} [after]
 * @property {string} [before]
 * @property {object} [deal]
 * @property {object} [was]
 * @property {string[]} [known]
 * @property {string[]} [replaces]
 * @property {string} [confirmed]
 *
 * @typedef {object} Entered An action, and the inputs that go with it.
 * @property {string} id Stays the same when a refused action is sent again.
 * @property {string} group
 * @property {string} match
 * @property {string} [title] The match in words, for pages that don't show it.
 * @property {string} [base] The link that it was entered under.
 * @property {Action} action
 * @property {Fields} fields
 * @property {boolean} [isStep] It enters only some of a deal's questions.
 * @property {boolean} [isPart] It enters only some of a deal's sides.
 * @property {string} [summary] The entries in words.
 *
 * @typedef {object} Kept
 * @property {"draft" | "waiting" | "held"} state
 * @property {number} at Queued actions are sent in this order.
 * @property {boolean} [tried] It has been posted, so the server may have it.
 * @property {string} [heldFor] The outcome with which it came back.
 * @property {string} [reason] The same in the server's words.
 * @property {Fields} [mended] What a held queued action's form has been changed to since.
 * @property {string} [oldKind] Its kind in format 1 or 2, until matches/queue/old_forms.js has converted it.
 *
 * @typedef {Entered & Kept} QueuedAction
 */

const PREFIX = "scorepad:deal:";
export const FORMAT = 3;
export const SNAPSHOTS = "scorepad:shelf:";

/**
 * Whether it came from the deal form, which can show it again.
 * @param {Entered} queued
 */
export const isADeal = (queued) => ["add", "insert", "change"].includes(queued.action.kind);

/**
 * Whether it is a match that was begun on the phone.
 * @param {Pick<Entered, "action">} queued
 */
export const isAMatch = (queued) => queued.action.kind === "begin";

/** @type {(queued: Entered, name: string) => string} The value of one of its inputs. */
export const fieldOf = (queued, name) => new URLSearchParams(queued.fields).get(name) ?? "";

/**
 * Converts a queued action of format 1 or 2 far enough to list it in order. old_forms.js does the rest.
 * @param {QueuedAction & { kind: string, number: number }} old
 * @returns {QueuedAction}
 */
function fromOldFormat({ kind, number, ...queued }) {
  if (!number) return { ...queued, action: { kind, id: queued.id, number } };
  const fields = new URLSearchParams(queued.fields);
  const id = fields.get("token") || queued.id;
  const deal = JSON.parse(fields.get("lost_deal") ?? "null") ?? undefined;
  // The kind "old" keeps a draft out of the form until it is converted.
  const now = queued.state === "draft" ? "old" : ({ new: "add", correct: "change" }[kind] ?? kind);
  // A tab of an old release marks as held whatever today's server refuses. Those are no conflicts, so they are sent
  // again.
  const isDue = queued.state === "held" && !queued.mended && (queued.heldFor ?? "too_late") === "too_late";
  const action = { kind: now, id, deal_id: id, number, deal };
  return { ...queued, state: isDue ? "waiting" : queued.state, tried: queued.state !== "draft", oldKind: kind, action };
}

export class Store {
  /** @param {() => Storage} open Throws where the browser refuses storage. */
  constructor(open) {
    this.open = open;
  }

  /**
   * @param {string} prefix
   * @returns {string[]} The keys with that prefix, without the prefix.
   */
  keys(prefix) {
    try {
      return Object.keys(this.open()).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
    } catch {
      return [];
    }
  }

  /** @returns {QueuedAction[]} Oldest first. */
  all() {
    return this.keys(PREFIX)
      .flatMap((id) => this.find(id) ?? [])
      .sort((a, b) => a.at - b.at);
  }

  /**
   * A queued action that is damaged, or from a later release, is left alone and holds up no other.
   * @param {string} id
   * @returns {QueuedAction | undefined}
   */
  find(id) {
    try {
      const { format = 1, ...queued } = JSON.parse(this.open().getItem(PREFIX + id) ?? "");
      if (format < FORMAT) return fromOldFormat(queued);
      return format === FORMAT ? queued : undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * @param {QueuedAction} queued
   * @returns {boolean} False if the browser refuses.
   */
  put(queued) {
    try {
      this.open().setItem(PREFIX + queued.id, JSON.stringify({ ...queued, format: FORMAT }));
      return true;
    } catch {
      return false;
    }
  }

  /** @param {string} id */
  drop(id) {
    if (this.find(id)) this.open().removeItem(PREFIX + id);
  }

  /** Returns a time after every queued action, even if the phone's clock has been set back. */
  lastPlace() {
    return Math.max(Date.now(), ...this.all().map((queued) => queued.at + 1));
  }
}
