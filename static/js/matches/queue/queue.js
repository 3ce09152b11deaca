// Holds saved deals, undos and new matches, and sends them until the server has them. It touches no DOM.
//
//   draft ──add──▶ waiting ──the server has it──▶ gone
//     ▲             │   ▲                          ▲
//     └──takeBack───┤   └──add── held ──discard────┘
//                   └──refused──▶
//
// A match's queued actions go in order, so those behind a held one wait until it is settled. Each action has
// an id, which makes it safe to send again whenever a reply is lost.
import { newToken } from "../../web/dom.js";
import { isADeal, isAMatch } from "./store.js";

/**
 * @import { SnapshotCache } from "./snapshots.js"
 * @import { Entered, Fields, QueuedAction, Store } from "./store.js"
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
 * @typedef {object} QueueEvent An empty event says only that the queue has changed.
 * @property {QueuedAction} [queued]
 * @property {Answer} [answer]
 * @property {"settled" | "held" | "superseded"} [fate]
 */

export const CHANGING = ["added", "inserted", "corrected", "stepped", "filled_in", "removed", "unstepped"];
// Any other outcome keeps the queued action, also one that only a later release knows.
const SETTLED = [...CHANGING, "agreed", "repeated", "kept", "done"];
// A deal that is held for these reasons has no conflict. It is saved as soon as the match reopens or a link works.
const BLOCKED = ["too_late", "shut_out"];
// Marks an action that the server has lost. It is sent again only if the player asks.
const LOST = "lost";

/** @param {QueuedAction} queued */
export const isLost = (queued) => queued.state === "held" && queued.heldFor === LOST;

/** @param {QueuedAction} queued Its link no longer opens its match. */
export const isShutOut = (queued) => queued.state === "held" && queued.heldFor === "shut_out";

/** @param {QueuedAction} queued Returns whether it counts on the phone: it waits, or only its link has failed. */
export const isUndisputed = (queued) => queued.state === "waiting" || isShutOut(queued);

export class Queue {
  /**
   * @param {Store} store
   * @param {(queued: QueuedAction, link: string, onlyToCheck: boolean) => Promise<Answer | null>} post Null unless Scorepad itself answered.
   * @param {() => Place} place
   * @param {SnapshotCache} [snapshots]
   */
  constructor(store, post, place, snapshots) {
    this.snapshots = snapshots;
    this.store = store;
    this.post = post;
    this.place = place;
    /** @type {((event: QueueEvent) => void)[]} */
    this.listeners = [];
    /** @type {Map<string, string>} The `circumstances` of each held action when it was last refused. */
    this.answeredAt = new Map();
    this.sending = false;
  }

  /** @param {(event: QueueEvent) => void} listener */
  subscribe(listener) {
    this.listeners.push(listener);
  }

  /** @param {QueueEvent} event */
  tell(event = {}) {
    for (const listener of this.listeners) listener(event);
  }

  /** Every queued action that waits or is held, in any group. */
  all() {
    return this.store.all().filter((queued) => queued.state !== "draft");
  }

  /**
   * Whether this page's own link opens its match. A match keeps its queued actions when it moves to another group.
   * @param {QueuedAction} queued
   */
  isInReach(queued) {
    const { group, onlyMatch, match } = this.place();
    if (onlyMatch) return queued.match === onlyMatch;
    return Boolean(group) && (queued.group === group || queued.match === match);
  }

  /**
   * The newest link that is known to open its match.
   * @param {QueuedAction} queued
   */
  linkFor(queued) {
    const { base, links } = this.place();
    return this.isInReach(queued) ? base : (links?.[queued.group] ?? queued.base);
  }

  /** @param {string | undefined} match */
  of(match) {
    return this.all().filter((queued) => queued.match === match);
  }

  /** @param {string} id */
  stateOf(id) {
    return this.all().find((queued) => queued.id === id)?.state;
  }

  /**
   * Adds an action to the queue. A held action that is added again keeps its place.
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
   * Updates the actions behind a held one, so that they follow what the player chose in its conflict.
   * @param {QueuedAction} held
   * @param {Pick<Entered, "match" | "action">} now
   * @param {QueuedAction[]} queuedActions
   */
  moveThoseBehind(held, { match, action: to }, queuedActions = this.behind(held)) {
    const from = held.action;
    const renamed = (/** @type {string | undefined} */ id) => (id === from.deal_id ? to.deal_id : id);
    for (const queued of queuedActions) {
      const { deal_id, after, before, sides, number, known } = queued.action;
      const moved = { deal_id: renamed(deal_id), after: renamed(after), before: renamed(before) };
      // An undo of the held action is also an undo of the one that takes its place.
      if (known?.includes(from.id)) Object.assign(moved, { known: [...new Set([...known, to.id])] });
      const sameSides = `${sides}` === `${from.sides}` ? to.sides : sides;
      // A step keeps its number, since its inputs depend on it.
      const now = queued.isStep || number < from.number ? number : number + to.number - from.number;
      const action = { ...queued.action, ...moved, sides: match === held.match ? sides : sameSides, number: now };
      this.store.put({ ...queued, match, action });
    }
  }

  /**
   * Makes the deals that followed a discarded new deal follow the one before it, unless more of that deal is to come.
   * @param {QueuedAction} gone
   */
  closeTheGapAfter(gone) {
    const { deal_id, after } = gone.action;
    const later = this.behind(gone).filter((queued) => queued.state !== "draft");
    if (later.some(({ action }) => action.kind === "add" && action.deal_id === deal_id)) return;
    for (const queued of later) {
      if (queued.action.after === deal_id) this.store.put({ ...queued, action: { ...queued.action, after } });
    }
  }

  /** @param {QueuedAction} first Returns the match's later queued actions, and its drafts of later deals. */
  behind(first) {
    const isLater = (/** @type {QueuedAction} */ { state, action, at }) =>
      state === "draft" ? action.kind === "add" && action.number >= first.action.number : at > first.at;
    return this.store
      .all()
      .filter((queued) => queued.match === first.match && queued.id !== first.id && isLater(queued));
  }

  /**
   * Only a match's last action can be taken back, since a deal that is saved again goes to the back.
   * @param {QueuedAction} queued
   */
  canTakeBack(queued) {
    const own = this.of(queued.match);
    const isLast = own[own.length - 1]?.id === queued.id;
    return queued.action.kind === "add" && isLast && own.every((each) => each.state === "waiting");
  }

  /**
   * Turns a waiting action back into a draft. When saved, the draft replaces any copy on the server.
   * @param {string} id
   */
  takeBack(id) {
    const queued = this.store.find(id);
    if (!queued || !this.canTakeBack(queued)) return false;
    const replaces = [...(queued.action.replaces ?? []), queued.action.id];
    const action = queued.tried && !queued.isStep ? { ...queued.action, id: newToken(), replaces } : queued.action;
    this.store.put({ ...queued, action, state: "draft" });
    this.tell();
    return true;
  }

  /**
   * Stores the player's edits to a held action's form, so that they survive a reload.
   * @param {string} id
   * @param {Fields} mended
   */
  mend(id, mended) {
    const queued = this.store.find(id);
    if (queued?.state === "held") this.store.put({ ...queued, mended });
  }

  /**
   * Give up a held queued action. A match that the server refused takes its deals along.
   * @param {string} id
   * @param {string} [saved] The deal that is kept in its place.
   */
  discard(id, saved) {
    const queued = this.store.find(id);
    if (queued?.state !== "held") return;
    const { match, action } = queued;
    const kept = saved || this.sharedDealOf(queued);
    if (action.kind === "begin") {
      for (const each of this.store.all()) if (each.match === match) this.store.drop(each.id);
    } else if (kept) {
      // An undo was meant for the deal that is given up, and must not take the saved one.
      this.moveThoseBehind(
        queued,
        { match, action: { ...action, deal_id: kept } },
        this.behind(queued).filter(isADeal),
      );
    } else if (isADeal(queued) && !action.was) this.closeTheGapAfter(queued);
    if (!isADeal(queued)) this.cancelLateCopiesOf(queued);
    this.forget(id);
  }

  /**
   * A copy of a removal may still be on its way. The next deal tells the server to ignore it.
   * @param {QueuedAction} gone
   */
  cancelLateCopiesOf(gone) {
    const next = this.behind(gone).find(isADeal);
    if (!(next && gone.action.deal_id)) return;
    const replaces = [...(next.action.replaces ?? []), gone.action.id];
    this.store.put({ ...next, action: { ...next.action, replaces } });
  }

  /**
   * If parts of later deals wait behind this new deal, returns the id of the deal that other phones saved in its place.
   * Those parts must follow that deal. If they moved up a place instead, they would be merged into it.
   * @param {QueuedAction} queued
   */
  sharedDealOf(queued) {
    const { kind, number, was } = queued.action;
    if (kind !== "add" || was || !this.behind(queued).some((each) => each.isPart)) return undefined;
    return this.snapshots?.match(queued.match)?.deal_ids?.[number - 1];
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
    const first = Math.min(Date.now(), ...this.store.all().map((queued) => queued.at)) - deals.length;
    for (const [index, deal] of deals.entries()) {
      this.store.put({ ...deal, state: "held", heldFor: LOST, at: first + index });
    }
    this.tell();
  }

  sendLostAgain() {
    const lost = this.all().filter((queued) => isLost(queued) && this.isInReach(queued));
    for (const queued of lost) this.store.put({ ...queued, state: "waiting" });
    this.tell();
  }

  /** Send what can be sent. A match that is stuck holds up no other, but new matches keep their order. */
  async flush() {
    if (this.sending) return;
    this.sending = true;
    const stuck = new Set();
    let wasUnanswered = false;
    const next = () => this.all().find((queued) => !stuck.has(queued.match));
    try {
      for (let queued = next(); queued; queued = next()) {
        const mayGo = this.isDue(queued) && !(wasUnanswered && isAMatch(queued));
        const fate = mayGo ? await this.send(queued) : "held";
        if (!fate) wasUnanswered = true;
        if (!fate || fate === "held") stuck.add(queued.match);
      }
    } finally {
      this.sending = false;
    }
  }

  /** @param {QueuedAction} queued Returns its link and its match's version, on which the server's answer depends. */
  circumstances(queued) {
    const { match, version } = this.place();
    return `${this.linkFor(queued)} ${queued.match === match && version}`;
  }

  /**
   * Whether to send the action now. A held one is sent again to fetch the form that settles it, and when its match or
   * link has changed.
   * @param {QueuedAction} queued
   */
  isDue(queued) {
    if (!this.linkFor(queued)) return false;
    if (queued.state === "waiting") return true;
    const hasItsForm = queued.match === this.place().match && isADeal(queued) && !isLost(queued);
    if (!hasItsForm && !isShutOut(queued)) return false;
    if (!this.answeredAt.has(queued.id)) return true;
    return !queued.mended && this.answeredAt.get(queued.id) !== this.circumstances(queued);
  }

  /**
   * @param {QueuedAction} queued
   * @returns {Promise<QueueEvent["fate"]>} Nothing if there was no answer.
   */
  async send(queued) {
    const onlyToCheck = queued.state === "held" && Boolean(queued.mended || !BLOCKED.includes(queued.heldFor ?? ""));
    if (!queued.tried) this.store.put({ ...queued, tried: true });
    const answer = await this.post(queued, this.linkFor(queued) ?? "", onlyToCheck);
    if (answer) return this.receive(queued, answer);
    this.tell({ queued });
  }

  /**
   * Act on the server's answer, or on a refusal by the rules on the phone.
   * @param {QueuedAction} queued
   * @param {Answer} answer
   * @returns {QueueEvent["fate"]}
   */
  receive(queued, answer) {
    const current = this.store.find(queued.id);
    if (!current || current.state === "draft" || current.action.id !== queued.action.id) {
      this.tell({ queued, answer, fate: "superseded" }); // The player or another tab got there first.
      return "superseded";
    }
    if (answer.outcome === "needless") {
      this.store.put({ ...current, state: "waiting" }); // The match has come to agree with it.
      return "superseded";
    }
    if (SETTLED.includes(answer.outcome)) {
      if (answer.begun) this.readdress(queued.match, answer.begun);
      this.store.drop(queued.id);
      this.tell({ queued, answer, fate: "settled" });
      return "settled";
    }
    /** @type {QueuedAction} */
    const held = { ...current, state: "held", heldFor: answer.outcome, reason: answer.reason };
    this.store.put(held);
    this.tell({ queued: held, answer, fate: "held" });
    this.answeredAt.set(queued.id, this.circumstances(queued));
    return "held";
  }

  /**
   * Points queued actions at the server's ids for a match begun here. The ids differ if another phone began the same
   * rematch first.
   * @param {string} was
   * @param {{ match: string, sides: string[] }} now
   */
  readdress(was, { match, sides }) {
    for (const queued of this.store.all()) {
      const fields = new URLSearchParams(queued.fields);
      if (fields.get("rematch_of") === was) {
        fields.set("rematch_of", match);
        this.store.put({ ...queued, fields: [...fields] });
      } else if (queued.match === was && !isAMatch(queued)) {
        this.store.put({ ...queued, match, action: sides.length ? { ...queued.action, sides } : queued.action });
      }
    }
  }
}
