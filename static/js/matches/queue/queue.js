// The one owner of saved deals, undos and new matches until the server has them. It touches no DOM.
//
//   draft ──add──▶ waiting ──the server has it──▶ gone
//     ▲             │   ▲                          ▲
//     └──takeBack───┤   └──add── held ──discard────┘
//                   └──refused──▶
//
// A match's notes go in order, so those behind a held one wait until it is settled. Each action has
// an id, which makes it safe to send again whenever a reply is lost.
import { newToken } from "../../web/dom.js";
import { isADeal } from "./store.js";

/**
 * @import { Entered, Fields, Note, Store } from "./store.js"
 *
 * @typedef {object} Answer
 * @property {string} outcome
 * @property {string} page The match screen, with the form if the deal came back.
 * @property {string} [reason] Why it was refused, in words.
 * @property {{ match: string, sides: string[] }} [begun] What a match that was begun here has become.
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
 * @property {"settled" | "held" | "superseded"} [fate]
 */

export const CHANGING = ["added", "inserted", "corrected", "stepped", "removed", "unstepped"];
// Any other outcome keeps the note, also one that only a later release knows.
const SETTLED = [...CHANGING, "agreed", "repeated", "kept", "done"];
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
   * @param {(note: Note, link: string, onlyToCheck: boolean) => Promise<Answer | null>} post Null unless Scorepad itself answered.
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
   * @returns {boolean} False if the phone can't store it.
   */
  add(entered) {
    const known = this.store.find(entered.id);
    const held = known?.state === "held" ? known : undefined;
    if (!this.store.put({ ...entered, state: "waiting", at: held?.at ?? this.store.lastPlace() })) return false;
    if (held?.action.deal_id) this.moveThoseBehind(held, entered);
    this.tell();
    return true;
  }

  /**
   * The player has settled a conflict, and what was entered after that deal follows it.
   * @param {Note} held
   * @param {Pick<Entered, "match" | "action">} now
   * @param {Note[]} notes
   */
  moveThoseBehind(held, { match, action: to }, notes = this.behind(held)) {
    const from = held.action;
    const renamed = (/** @type {string | undefined} */ id) => (id === from.deal_id ? to.deal_id : id);
    for (const note of notes) {
      const { deal_id, after, before, sides, number } = note.action;
      const moved = { deal_id: renamed(deal_id), after: renamed(after), before: renamed(before) };
      const sameSides = `${sides}` === `${from.sides}` ? to.sides : sides;
      // A turn's inputs go by the number that it was entered under.
      const now = note.isStep || number < from.number ? number : number + to.number - from.number;
      const action = { ...note.action, ...moved, sides: match === held.match ? sides : sameSides, number: now };
      this.store.put({ ...note, match, action });
    }
  }

  /**
   * A new deal is given up, so those that were to follow it follow the one before it.
   * @param {Note} gone
   */
  closeTheGapAfter(gone) {
    const { deal_id, after } = gone.action;
    for (const note of this.behind(gone)) {
      const follows = note.state !== "draft" && note.action.after === deal_id;
      if (follows) this.store.put({ ...note, action: { ...note.action, after } });
    }
  }

  /** @param {Note} first Gives the match's later notes, and its drafts of later deals. */
  behind(first) {
    const isLater = (/** @type {Note} */ { state, action, at }) =>
      state === "draft" ? action.kind === "add" && action.number >= first.action.number : at > first.at;
    return this.store.all().filter((note) => note.match === first.match && note.id !== first.id && isLater(note));
  }

  /**
   * Only the last, since a deal that is saved again goes to the back.
   * @param {Note} note
   */
  canTakeBack(note) {
    const own = this.of(note.match);
    const isLast = own[own.length - 1]?.id === note.id;
    return note.action.kind === "add" && isLast && own.every((each) => each.state === "waiting");
  }

  /**
   * Make it a draft again, which replaces whatever the server may have got of it.
   * @param {string} id
   */
  takeBack(id) {
    const note = this.store.find(id);
    if (!note || !this.canTakeBack(note)) return false;
    const replaces = [...(note.action.replaces ?? []), note.action.id];
    const action = note.tried && !note.isStep ? { ...note.action, id: newToken(), replaces } : note.action;
    this.store.put({ ...note, action, state: "draft" });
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

  /**
   * Give up a held note. A match that the server refused takes its deals along.
   * @param {string} id
   * @param {string} [saved] The deal that is kept in its place.
   */
  discard(id, saved) {
    const note = this.store.find(id);
    if (note?.state !== "held") return;
    const { match, action } = note;
    if (action.kind === "begin") {
      for (const each of this.store.all()) if (each.match === match) this.store.drop(each.id);
    } else if (saved) {
      // An undo was meant for the deal that is given up, and must not take the saved one.
      this.moveThoseBehind(note, { match, action: { ...action, deal_id: saved } }, this.behind(note).filter(isADeal));
    } else if (isADeal(note) && !action.was) this.closeTheGapAfter(note);
    this.forget(id);
  }

  /** @param {string} id */
  forget(id) {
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
        const mayGo = this.isDue(note) && !(wasUnanswered && note.action.kind === "begin");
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
    const onlyToCheck = note.state === "held" && Boolean(note.mended || !BLOCKED.includes(note.heldFor ?? ""));
    if (!note.tried) this.store.put({ ...note, tried: true });
    const answer = await this.post(note, this.linkFor(note) ?? "", onlyToCheck);
    if (answer) return this.receive(note, answer);
    this.tell({ note });
  }

  /**
   * Act on the server's answer, or on a refusal by the rules on the phone.
   * @param {Note} note
   * @param {Answer} answer
   * @returns {News["fate"]}
   */
  receive(note, answer) {
    const current = this.store.find(note.id);
    if (!current || current.state === "draft" || current.action.id !== note.action.id) {
      this.tell({ note, answer, fate: "superseded" }); // The player or another tab got there first.
      return "superseded";
    }
    if (answer.outcome === "needless") {
      this.store.put({ ...current, state: "waiting" }); // The match has come to agree with it.
      return "superseded";
    }
    if (SETTLED.includes(answer.outcome)) {
      if (answer.begun) this.readdress(note.match, answer.begun);
      this.store.drop(note.id);
      this.tell({ note, answer, fate: "settled" });
      return "settled";
    }
    /** @type {Note} */
    const held = { ...current, state: "held", heldFor: answer.outcome, reason: answer.reason };
    this.store.put(held);
    this.tell({ note: held, answer, fate: "held" });
    this.answeredAt.set(note.id, this.circumstances(note));
    return "held";
  }

  /**
   * The server may have this rematch already from another phone, with its own ids for the sides.
   * @param {string} was
   * @param {{ match: string, sides: string[] }} now
   */
  readdress(was, { match, sides }) {
    for (const note of this.store.all()) {
      const fields = new URLSearchParams(note.fields);
      if (fields.get("rematch_of") === was) {
        fields.set("rematch_of", match);
        this.store.put({ ...note, fields: [...fields] });
      } else if (note.match === was && note.action.kind !== "begin") {
        this.store.put({ ...note, match, action: sides.length ? { ...note.action, sides } : note.action });
      }
    }
  }
}
