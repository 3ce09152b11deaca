// Notes: deals that the server doesn't have yet. Only the queue and the drafts use this.
// Each note has a key of its own, so that two tabs can't overwrite each other's.

/**
 * @typedef {[name: string, value: string][]} Fields
 *
 * @typedef {object} Entered What a deal form holds, and where it is to go.
 * @property {string} id
 * @property {string} group
 * @property {string} match
 * @property {string} [title] The match in words, for pages that don't show it.
 * @property {string} kind `new`, `correct` or `insert`.
 * @property {number} number
 * @property {Fields} fields
 * @property {string} [summary] The entries in words.
 *
 * @typedef {object} Kept
 * @property {"draft" | "waiting" | "held"} state
 * @property {number} at Notes are sent in this order.
 * @property {number} [attempt] Counts the times that the player has saved it.
 * @property {string} [heldFor] The outcome with which it came back.
 * @property {Fields} [mended] What a held note's form has been changed to since.
 *
 * @typedef {Entered & Kept} Note
 */

const PREFIX = "scorepad:deal:";
// Format 1 had no number, and none of `title`, `attempt` and `heldFor`. It is read as it is.
export const FORMAT = 2;

export class Store {
  /** @param {() => Storage} open Throws where the browser refuses storage. */
  constructor(open) {
    this.open = open;
  }

  /** @returns {Note[]} Oldest first. */
  all() {
    try {
      const keys = Object.keys(this.open()).filter((key) => key.startsWith(PREFIX));
      return keys.flatMap((key) => this.find(key.slice(PREFIX.length)) ?? []).sort((a, b) => a.at - b.at);
    } catch {
      return [];
    }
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
