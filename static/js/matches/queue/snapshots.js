// Caches the server's latest snapshots of groups and matches. With the queue, that is enough to keep score.
import { SNAPSHOTS } from "./store.js";

/**
 * @import { Store } from "./store.js"
 *
 * @typedef {object} Match As the worker takes it. Version 0 is one that the server has never seen.
 * @property {string} id
 * @property {number} version
 * @property {number} [serial] A later match has a higher one.
 * @property {string} [played_on]
 * @property {boolean} [discarded]
 * @property {string} [mark]
 * @property {(object | null)[][]} [players]
 * @property {{ game: string, sides: (string | null)[][], deals: object[] }} document
 * @property {string[]} [side_ids]
 * @property {string[]} [deal_ids]
 * @property {string[]} [removed] The deals that have been taken out.
 * @property {(string | null)[][]} [log] Its last lines, each beginning with its token, kind and deal.
 * @property {number} [logged] How many lines the whole log has.
 *
 * @typedef {{ people: { id: number, name: string }[], time_zone?: string, last_played_on?: string }} Group
 *
 * @typedef {object} Standings What the scripts read of scorepad/offline/display.py.
 * @property {Record<string, { version: number, day: string | null }>} matches
 * @property {number} highest_serial
 * @property {string[]} gone
 *
 * @typedef {{ group: string, at: number, match: Match }} Cached
 */

const MATCH = "match:";
const GROUP = "group:";
const STANDINGS = "standings:";
const KEEPS_SCORE = "keeps-score";
const MOST_SETTLED = 10;
const MOST_UNRANKED = 60;

export class SnapshotCache {
  /** @param {Store} store */
  constructor(store) {
    this.store = store;
  }

  /** @param {string} key */
  read(key) {
    try {
      return JSON.parse(this.store.open().getItem(SNAPSHOTS + key) ?? "") ?? undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * @param {string} key
   * @param {unknown} value
   * @returns {boolean} False if the browser refuses.
   */
  write(key, value) {
    try {
      this.store.open().setItem(SNAPSHOTS + key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }

  /** A phone that only watches has matches here too, but never a group. */
  hasKeptScore() {
    return Boolean(this.read(KEEPS_SCORE)) || this.store.keys(SNAPSHOTS + GROUP).length > 0;
  }

  /** Needed for a table's key, which opens one match and so never caches a group. */
  rememberKeepingScore() {
    this.write(KEEPS_SCORE, true);
  }

  /** @type {(id: string) => Group | undefined} */
  group(id) {
    return this.read(GROUP + id);
  }

  /**
   * @param {string} id
   * @param {Group} group
   */
  keepGroup(id, group) {
    this.write(GROUP + id, group);
  }

  /** @type {(group: string) => Standings | undefined} */
  standings(group) {
    return this.read(STANDINGS + group);
  }

  /** @type {(group: string, standings: Standings) => boolean} */
  keepStandings(group, standings) {
    return this.write(STANDINGS + group, standings);
  }

  /** @param {Cached} cached Returns whether the group's standings on this phone would lack something without it. */
  isUnranked({ group, match }) {
    const standings = this.standings(group);
    if (!standings || standings.gone.includes(match.id)) return false;
    const listed = standings.matches[match.id];
    return listed ? listed.version < match.version : (match.serial ?? 0) > standings.highest_serial;
  }

  /** @type {(id: string) => Match | undefined} */
  match(id) {
    return this.read(MATCH + id)?.match;
  }

  /** @returns {Cached[]} The latest to be cached first. */
  all() {
    return this.store
      .keys(SNAPSHOTS + MATCH)
      .flatMap((id) => this.read(MATCH + id) ?? [])
      .sort((a, b) => b.at - a.at);
  }

  /**
   * @param {string} group
   * @param {Match} match
   */
  keep(group, match) {
    const others = this.all().filter((each) => each.match.id !== match.id);
    const unsettled = new Set(this.store.all().map((queued) => queued.match));
    const settled = others.filter((each) => !unsettled.has(each.match.id));
    for (const [index, each] of settled.slice(MOST_SETTLED - 1).entries()) {
      if (index >= MOST_UNRANKED || !this.isUnranked(each)) this.drop(each.match.id);
    }
    // Matches that arrive keep the order in which they were begun.
    const at = this.read(MATCH + match.id)?.at ?? Math.max(Date.now(), (others[0]?.at ?? 0) + 1);
    return this.write(MATCH + match.id, { group, at, match });
  }

  /** @param {string} id */
  drop(id) {
    this.store.open().removeItem(SNAPSHOTS + MATCH + id);
  }
}
