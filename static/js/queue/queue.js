// The one owner of saved deals, undos and new matches until the server has them. It touches no DOM.
//
//   draft ──add──▶ waiting ──the server has it──▶ gone
//     ▲             │   ▲                          ▲
//     └──takeBack───┤   └──add── held ──discard────┘
//                   └──refused──▶
//
// A match's notes go in order, so those behind a held one wait until it is settled. Each has an
// token, which makes it safe to send again whenever a reply is lost.
import { isADeal } from "./store.js";
/**
 * @import { Entered, Fields, Note, Store } from "./store.js"
 *
 * @typedef {object} Answer
 * @property {string} outcome
 * @property {string} page The match screen, with the form if the deal came back.
 * @property {string} [reason] Why it was refused, in words.
 * @property {{ match: string, seating: string }} [begun] What a match that was begun here has become.
 *
 * @typedef {object} Place The page that the queue works from.
 * @property {string} [base] Its link.
 * @property {string} [group] Set if the page may save.
 * @property {string} [onlyMatch] Set if its link opens just that match.
 * @property {string} [match] Set if the page has that match's form.
 * @property {string} [version]
 * @property {Record<string, string>} [links] Those of other groups, by their ids.
 *
 * @typedef {object} News Without these, the queue has merely changed.
 * @property {Note} [note]
 * @property {Answer} [answer]
 * @property {string} [versionWhenSent]
 * @property {"settled" | "held" | "superseded"} [fate]
 */

export const MOVES_THE_VERSION = ["added", "corrected", "inserted", "removed", "stepped"];
const SETTLED = [...MOVES_THE_VERSION, "agreed", "repeated", "dropped", "done"];
// Nobody disputed these deals, so they may go in by themselves once the way is clear.
const BLOCKED = ["too_late", "shut_out"];
// The server once had it. Only the player can say whether it should have it again.
const LOST = "lost";

/** @param {Note} note */
export const isLost = (note) => note.state === "held" && note.heldFor === LOST;

/** @param {Note} note Its link no longer opens its match. */
export const isShutOut = (note) => note.state === "held" && note.heldFor === "shut_out";

export class Queue {
  /**
   * @param {Store} store
   * @param {(note: Note, link: string) => Promise<Answer | null>} post Null unless Scorepad itself answered.
   * @param {() => Place} place
   */
  constructor(store, post, place) {
    this.store = store;
    this.post = post;
    this.place = place;
    /** @type {((news: News) => void)[]} */
    this.listeners = [];
    /** @type {Map<string, string>} How things stood when each held note last came back. */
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

  /**
   * Whether this page's own link opens its match. A match keeps its notes when it moves to another group.
   * @param {Note} note
   */
  isInReach(note) {
    const { group, onlyMatch, match } = this.place();
    if (onlyMatch) return note.match === onlyMatch;
    return Boolean(group) && (note.group === group || note.match === match);
  }

  /**
   * The newest link that is known to open its match.
   * @param {Note} note
   */
  linkFor(note) {
    const { base, links } = this.place();
    return this.isInReach(note) ? base : (links?.[note.group] ?? note.base);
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
   * Queue a note, or a held one again in its old place.
   * @param {Entered} entered
   * @param {{ match: string, number: number }} [elsewhere] Where it goes instead, with the deals behind it.
   * @returns {boolean} False if the phone can't store it.
   */
  add(entered, elsewhere) {
    const known = this.store.find(entered.id);
    const at = known?.state === "held" ? known.at : this.store.lastPlace();
    /** @type {Note} */
    const note = { ...entered, state: "waiting", at, attempt: (known?.attempt ?? 0) + 1, tried: known?.tried };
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
      const isBehind =
        note.state === "draft"
          ? note.kind === "new" && note.number > first.number
          : note.at > first.at && note.number >= first.number;
      if (isBehind && note.match === first.match) {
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
   * Drop a note that never left the phone. One that has been tried can only be undone on the server.
   * @param {string} id
   */
  cancel(id) {
    const note = this.store.find(id);
    if (!note || note.tried || !this.canTakeBack(note)) return false;
    this.store.drop(id);
    this.tell();
    return true;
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

  /** @param {string} id A match that the server refused takes its deals along. */
  discard(id) {
    const note = this.store.find(id);
    if (note?.state !== "held") return;
    const going = note.kind === "begin" ? this.store.all().filter((each) => each.match === note.match) : [note];
    for (const each of going) this.store.drop(each.id);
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
    const lost = this.all().filter((note) => isLost(note) && this.isInReach(note));
    for (const note of lost) this.store.put({ ...note, state: "waiting" });
    this.tell();
  }

  /** Send what can be sent. A match that is stuck holds up no other, but new matches keep their order. */
  async flush() {
    if (this.sending) return;
    this.sending = true;
    const stuck = new Set();
    let wasUnanswered = false;
    const next = () => this.all().find((note) => !stuck.has(note.match));
    try {
      for (let note = next(); note; note = next()) {
        const mayGo = this.isDue(note) && !(wasUnanswered && note.kind === "begin");
        const fate = mayGo ? await this.send(note) : "held";
        if (!fate) wasUnanswered = true;
        if (!fate || fate === "held") stuck.add(note.match);
      }
    } finally {
      this.sending = false;
    }
  }

  /** @param {Note} note */
  circumstances(note) {
    const { match, version } = this.place();
    return `${this.linkFor(note)} ${note.match === match && version}`;
  }

  /**
   * A held note goes again to fetch the form that settles it, and when the match or its link has changed.
   * @param {Note} note
   */
  isDue(note) {
    if (!this.linkFor(note)) return false;
    if (note.state === "waiting") return true;
    const hasItsForm = note.match === this.place().match && isADeal(note) && !isLost(note);
    if (!hasItsForm && !isShutOut(note)) return false;
    if (!this.answeredAt.has(note.id)) return true;
    return !note.mended && this.answeredAt.get(note.id) !== this.circumstances(note);
  }

  /**
   * @param {Note} note
   * @returns {Promise<News["fate"]>} Nothing if there was no answer.
   */
  async send(note) {
    const onlyToLook = note.state === "held" && (note.mended || !BLOCKED.includes(note.heldFor ?? ""));
    const versionWhenSent = this.place().version;
    if (!note.tried) this.store.put({ ...note, tried: true });
    /** @type {Fields} */
    const fields = onlyToLook ? [...note.fields, ["only_to_look", "y"]] : note.fields;
    const answer = await this.post({ ...note, fields }, this.linkFor(note) ?? "");
    if (answer) return this.receive(note, answer, versionWhenSent);
    this.tell({ note });
  }

  /**
   * Act on the server's answer, or on a refusal by the rules on the phone.
   * @param {Note} note
   * @param {Answer} answer
   * @param {string} [versionWhenSent]
   * @returns {News["fate"]}
   */
  receive(note, answer, versionWhenSent) {
    const current = this.store.find(note.id);
    if (!current || current.state === "draft" || current.attempt !== note.attempt) {
      this.tell({ note, answer, versionWhenSent, fate: "superseded" }); // The player or another tab got there first.
      return "superseded";
    }
    if (SETTLED.includes(answer.outcome)) {
      if (answer.begun) this.readdress(note.match, answer.begun);
      this.store.drop(note.id);
      this.tell({ note, answer, versionWhenSent, fate: "settled" });
      return "settled";
    }
    /** @type {Note} */
    const held = { ...current, state: "held", heldFor: answer.outcome, reason: answer.reason };
    this.store.put(held);
    this.tell({ note: held, answer, versionWhenSent, fate: "held" });
    this.answeredAt.set(note.id, this.circumstances(note));
    return "held";
  }

  /**
   * The server may spell a name its own way, or have this rematch already from another phone.
   * @param {string} was
   * @param {{ match: string, seating: string }} now
   */
  readdress(was, { match, seating }) {
    for (const note of this.store.all()) {
      const isOwn = note.match === was;
      if (isOwn && note.kind === "begin") continue;
      const fields = new URLSearchParams(note.fields);
      if (isOwn && fields.has("seating")) fields.set("seating", seating);
      if (fields.get("rematch_of") === was) fields.set("rematch_of", match);
      else if (!isOwn) continue;
      this.store.put({ ...note, match: isOwn ? match : note.match, fields: [...fields] });
    }
  }
}
