// The one owner of saved deals until the server has them. It touches no DOM.
//
//   draft ──add──▶ waiting ──the server has it──▶ gone
//     ▲             │   ▲                          ▲
//     └──takeBack───┤   └──add── held ──discard────┘
//                   └──refused──▶
//
// A match's notes go in order, so those behind a held one wait until it is settled. Each has an
// entry token, which makes it safe to send again whenever a reply is lost.

/**
 * @import { Entered, Fields, Note, Store } from "./store.js"
 *
 * @typedef {object} Answer
 * @property {string} outcome
 * @property {string} page The match screen, with the form if the deal came back.
 *
 * @typedef {object} Place The page that the queue works from.
 * @property {string} [group] Set if the page may save.
 * @property {string} [match] Set if the page has that match's form.
 * @property {string} [version]
 *
 * @typedef {object} News Without these, the queue has merely changed.
 * @property {Note} [note]
 * @property {Answer} [answer]
 * @property {string} [versionWhenSent]
 * @property {"settled" | "held" | "superseded"} [fate]
 */

const SETTLED = ["added", "corrected", "inserted", "agreed", "repeated", "dropped"];
// Nobody disputed these deals, so they may go in by themselves once the way is clear.
const BLOCKED = ["too_late", "shut_out"];
// The server once had it. Only the player can say whether it should have it again.
const LOST = "lost";

/** @param {Note} note */
export const isLost = (note) => note.state === "held" && note.heldFor === LOST;

export class Queue {
  /**
   * @param {Store} store
   * @param {(note: Note) => Promise<Answer | null>} post Null unless Scorepad itself answered.
   * @param {() => Place} place
   */
  constructor(store, post, place) {
    this.store = store;
    this.post = post;
    this.place = place;
    /** @type {((news: News) => void)[]} */
    this.listeners = [];
    /** @type {Map<string, string | undefined>} The match's version when each held note last came back. */
    this.answeredAt = new Map();
    this.sending = false;
  }

  /** @param {(news: News) => void} listener */
  subscribe(listener) {
    this.listeners.push(listener);
  }

  /** @param {News} news */
  tell(news = {}) {
    for (const listener of this.listeners) listener(news);
  }

  /** Every note that waits or is held, in any group. */
  all() {
    return this.store.all().filter((note) => note.state !== "draft");
  }

  /** Those that this page can send. A match keeps its notes when it moves to another group. */
  inReach() {
    const { group, match } = this.place();
    return group ? this.all().filter((note) => note.group === group || note.match === match) : [];
  }

  /** @param {string | undefined} match */
  of(match) {
    return this.all().filter((note) => note.match === match);
  }

  /** @param {string} id */
  stateOf(id) {
    return this.all().find((note) => note.id === id)?.state;
  }

  /**
   * Queue a deal, or a held one again in its old place.
   * @param {Entered} entered
   * @param {{ match: string, number: number }} [elsewhere] Where it goes instead, with the new deals behind it.
   * @returns {boolean} False if the phone can't store it.
   */
  add(entered, elsewhere) {
    const known = this.store.find(entered.id);
    const at = known?.state === "held" ? known.at : this.store.lastPlace();
    /** @type {Note} */
    const note = { ...entered, state: "waiting", at, attempt: (known?.attempt ?? 0) + 1 };
    if (!this.store.put(elsewhere ? { ...note, ...elsewhere, kind: "new" } : note)) return false;
    if (elsewhere && entered.kind === "new") this.moveThoseBehind(note, elsewhere);
    this.tell();
    return true;
  }

  /**
   * @param {Note} first
   * @param {{ match: string, number: number }} to
   */
  moveThoseBehind(first, to) {
    for (const note of this.store.all()) {
      if (note.id !== first.id && note.match === first.match && note.kind === "new" && note.number > first.number) {
        this.store.put({ ...note, match: to.match, number: note.number + to.number - first.number });
      }
    }
  }

  /**
   * Only the last, since a deal that is saved again goes to the back.
   * @param {Note} note
   */
  canTakeBack(note) {
    const own = this.of(note.match);
    return note.kind === "new" && own[own.length - 1]?.id === note.id && own.every((each) => each.state === "waiting");
  }

  /**
   * Make it a draft again.
   * @param {string} id
   */
  takeBack(id) {
    const note = this.store.find(id);
    if (!note || !this.canTakeBack(note)) return false;
    this.store.put({ ...note, state: "draft" });
    this.tell();
    return true;
  }

  /**
   * @param {string} id
   * @param {Fields} mended
   */
  mend(id, mended) {
    const note = this.store.find(id);
    if (note?.state === "held") this.store.put({ ...note, mended });
  }

  /** @param {string} id */
  discard(id) {
    if (this.stateOf(id) !== "held") return;
    this.store.drop(id);
    this.tell();
  }

  /**
   * Hold deals that the server has lost, ahead of those that were played after them.
   * @param {Entered[]} deals
   */
  holdLost(deals) {
    const first = Math.min(Date.now(), ...this.store.all().map((note) => note.at)) - deals.length;
    for (const [index, deal] of deals.entries()) {
      this.store.put({ ...deal, state: "held", heldFor: LOST, at: first + index });
    }
    this.tell();
  }

  sendLostAgain() {
    for (const note of this.inReach().filter(isLost)) this.store.put({ ...note, state: "waiting" });
    this.tell();
  }

  /** Send what can be sent. A match that is stuck holds up no other. */
  async flush() {
    if (this.sending) return;
    this.sending = true;
    const stuck = new Set();
    const next = () => this.inReach().find((note) => !stuck.has(note.match));
    try {
      for (let note = next(); note; note = next()) {
        if (!(this.isDue(note) && (await this.send(note)))) stuck.add(note.match);
      }
    } finally {
      this.sending = false;
    }
  }

  /**
   * A held note goes again to fetch the form that settles it, and when the match has changed.
   * @param {Note} note
   */
  isDue(note) {
    const { match, version } = this.place();
    if (note.state === "waiting") return true;
    if (note.match !== match || isLost(note)) return false;
    if (!this.answeredAt.has(note.id)) return true;
    return !note.mended && this.answeredAt.get(note.id) !== version;
  }

  /**
   * @param {Note} note
   * @returns {Promise<boolean>} False if the notes behind it must wait.
   */
  async send(note) {
    const onlyToLook = note.state === "held" && (note.mended || !BLOCKED.includes(note.heldFor ?? ""));
    const versionWhenSent = this.place().version;
    const answer = await this.post(onlyToLook ? { ...note, fields: [...note.fields, ["only_to_look", "y"]] } : note);
    if (!answer) {
      this.tell({ note });
      return false;
    }
    const current = this.store.find(note.id);
    if (!current || current.state === "draft" || current.attempt !== note.attempt) {
      this.tell({ note, answer, versionWhenSent, fate: "superseded" }); // The player or another tab got there first.
      return true;
    }
    if (SETTLED.includes(answer.outcome)) {
      this.store.drop(note.id);
      this.tell({ note, answer, versionWhenSent, fate: "settled" });
      return true;
    }
    /** @type {Note} */
    const held = { ...current, state: "held", heldFor: answer.outcome };
    this.store.put(held);
    this.tell({ note: held, answer, versionWhenSent, fate: "held" });
    this.answeredAt.set(note.id, this.place().version);
    return false;
  }
}
