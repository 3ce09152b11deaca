// Notes: deals, undos and matches that the server doesn't have yet. Only the queue and the drafts use this.
// Each note has a key of its own, so that two tabs can't overwrite each other's.

/**
 * @typedef {[name: string, value: string][]} Fields
 *
 * @typedef {object} Entered What a form holds, and where it is to go.
 * @property {string} id
 * @property {string} group
 * @property {string} match
 * @property {string} [title] The match in words, for pages that don't show it.
 * @property {string} [base] The link that it was entered under.
 * @property {string} kind A deal's `new`, `correct` or `insert`; a button's `remove`, `end` or `play-on`; or `begin`.
 * @property {number} number The deal's, or else 0.
 * @property {Fields} fields
 * @property {string} [summary] The entries in words.
 *
 * @typedef {object} Kept
 * @property {"draft" | "waiting" | "held"} state
 * @property {number} at Notes are sent in this order.
 * @property {number} [attempt] Counts the times that the player has saved it.
 * @property {boolean} [tried] It has been posted, so the server may have it.
 * @property {string} [heldFor] The outcome with which it came back.
 * @property {string} [reason] The same in the server's words.
 * @property {Fields} [mended] What a held note's form has been changed to since.
 *
 * @typedef {Entered & Kept} Note
 */

const PREFIX = "scorepad:deal:";
// Format 1 had no number and only deals, and lacked most of the optional parts. It is read as it is.
export const FORMAT = 2;
export const SHELF = "scorepad:shelf:";

/**
 * Whether it came from the deal form, which can show it again.
 * @param {Entered} note
 */
export const isADeal = (note) => ["new", "correct", "insert"].includes(note.kind);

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
      return format <= FORMAT ? note : undefined;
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
