// Notes: deals, undos and matches that the server doesn't have yet. Only the queue and the drafts use this.
// Each note has a key of its own, so that two tabs can't overwrite each other's.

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
 * @property {string} id It lasts when a refused action is sent anew.
 * @property {string} group
 * @property {string} match
 * @property {string} [title] The match in words, for pages that don't show it.
 * @property {string} [base] The link that it was entered under.
 * @property {Action} action
 * @property {Fields} fields
 * @property {boolean} [isStep] It enters only part of a deal.
 * @property {string} [summary] The entries in words.
 *
 * @typedef {object} Kept
 * @property {"draft" | "waiting" | "held"} state
 * @property {number} at Notes are sent in this order.
 * @property {boolean} [tried] It has been posted, so the server may have it.
 * @property {string} [heldFor] The outcome with which it came back.
 * @property {string} [reason] The same in the server's words.
 * @property {Fields} [mended] What a held note's form has been changed to since.
 * @property {string} [oldKind] Its kind in format 1 or 2, until matches/queue/old_forms.js has converted it.
 *
 * @typedef {Entered & Kept} Note
 */

const PREFIX = "scorepad:deal:";
export const FORMAT = 3;
export const SHELF = "scorepad:shelf:";

/**
 * Whether it came from the deal form, which can show it again.
 * @param {Entered} note
 */
export const isADeal = (note) => ["add", "insert", "change"].includes(note.action.kind);

/**
 * Gives a note of format 1 or 2 as much of an action as it takes to list it and keep its place.
 * @param {Note & { kind: string, number: number }} old
 * @returns {Note}
 */
function fromOldFormat({ kind, number, ...note }) {
  if (!number) return { ...note, action: { kind, id: note.id, number } };
  const fields = new URLSearchParams(note.fields);
  const id = fields.get("token") || note.id;
  const deal = JSON.parse(fields.get("lost_deal") ?? "null") ?? undefined;
  // No form takes up a draft before it is converted.
  const now = note.state === "draft" ? "old" : ({ new: "add", correct: "change" }[kind] ?? kind);
  // An old tab holds what today's server refuses it. Nobody has disputed those.
  const isDue = note.state === "held" && !note.mended && (note.heldFor ?? "too_late") === "too_late";
  const action = { kind: now, id, deal_id: id, number, deal };
  return { ...note, state: isDue ? "waiting" : note.state, tried: note.state !== "draft", oldKind: kind, action };
}

export class Store {
  /** @param {() => Storage} open Throws where the browser refuses storage. */
  constructor(open) {
    this.open = open;
  }

  /**
   * @param {string} prefix
   * @returns {string[]} The rest of each key that begins so.
   */
  keys(prefix) {
    try {
      return Object.keys(this.open()).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
    } catch {
      return [];
    }
  }

  /** @returns {Note[]} Oldest first. */
  all() {
    return this.keys(PREFIX)
      .flatMap((id) => this.find(id) ?? [])
      .sort((a, b) => a.at - b.at);
  }

  /**
   * A note that is damaged, or from a later release, is left alone and holds up no other.
   * @param {string} id
   * @returns {Note | undefined}
   */
  find(id) {
    try {
      const { format = 1, ...note } = JSON.parse(this.open().getItem(PREFIX + id) ?? "");
      if (format < FORMAT) return fromOldFormat(note);
      return format === FORMAT ? note : undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * @param {Note} note
   * @returns {boolean} False if the browser refuses.
   */
  put(note) {
    try {
      this.open().setItem(PREFIX + note.id, JSON.stringify({ ...note, format: FORMAT }));
      return true;
    } catch {
      return false;
    }
  }

  /** @param {string} id */
  drop(id) {
    if (this.find(id)) this.open().removeItem(PREFIX + id);
  }

  /** A place after every note, even if the phone's clock has been set back. */
  lastPlace() {
    return Math.max(Date.now(), ...this.all().map((note) => note.at + 1));
  }
}
