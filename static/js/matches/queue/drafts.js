// Deals that are being entered. Saving one hands it over to the queue.

/** @import { Entered, Store } from "./store.js" */

export class Drafts {
  /** @param {Store} store */
  constructor(store) {
    this.store = store;
  }

  /**
   * @param {string} match
   * @param {string} kind
   * @returns The earliest deal first, and of two for one deal the later.
   */
  of(match, kind) {
    const own = this.store
      .all()
      .filter((queued) => queued.state === "draft" && queued.match === match && queued.action.kind === kind);
    return own.sort((a, b) => a.action.number - b.action.number || b.at - a.at);
  }

  /**
   * @param {Entered} entered
   * @returns {boolean} False if storage is refused, or the deal is already in the queue.
   */
  keep(entered) {
    const known = this.store.find(entered.id);
    if (known && known.state !== "draft") return false;
    return this.store.put({ ...known, ...entered, state: "draft", at: Date.now() });
  }

  /** @param {string} id */
  clear(id) {
    if (this.store.find(id)?.state === "draft") this.store.drop(id);
  }
}
