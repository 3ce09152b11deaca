// Tonight and the standings with no connection. The rules draw them from a snapshot and the phone's own matches.
import { queue, snapshots } from "../matches/queue/page.js";
import { page } from "../web/screen.js";
import { askTheRules, hasOldFormat, queuedOn } from "./rules.js";
import { tonight } from "./tonight.js";

/**
 * A group's matches on the phone, the latest first. One that was given up before it was sent is left out.
 * @param {string} id
 */
export const cachedMatches = (id = page.group) =>
  snapshots
    .all()
    .filter(({ group, match }) => group === id && (match.version || queue.of(match.id)[0]))
    .map(({ match }) => match);

/** What the phone's home can lead to: the standings, and tonight's evening if it has a match. */
export function rankingsOnOffer() {
  const standings = snapshots.standings(page.group);
  if (!standings) return null;
  const today = tonight(snapshots, page.group);
  const days = [...Object.values(standings.matches).map(({ day }) => day), ...cachedMatches().map((m) => m.played_on)];
  return { tonight: days.includes(today) ? today : null };
}

/** @type {(url: URL) => object | undefined} What to ask the rules for, if it is a ranking that they can draw. */
export function rankingAt({ pathname, search }) {
  const path = pathname.startsWith(page.base) ? pathname.slice(page.base.length) : "";
  if (path === "standings") return ["", "?all=1"].includes(search) ? { allTime: Boolean(search) } : undefined;
  const [, season, day] = /^(?:seasons\/(\d+)|evenings\/(\d{4}-\d\d-\d\d))$/.exec(path) ?? [];
  if (season) return { season: Number(season) };
  if (day && new Date(day).toJSON()?.startsWith(day)) return { day };
}

/** @type {(url: URL) => import("./pages.js").Drawing | undefined} */
export function drawingOfRanking(url) {
  const which = rankingAt(url);
  const snapshot = which && snapshots.standings(page.group);
  if (!snapshot) return;
  return () => {
    const matches = cachedMatches()
      .reverse()
      .map((match) => ({ match, queuedActions: hasOldFormat(match.id) ? [] : queuedOn(match.id) }));
    return askTheRules("ranking", undefined, { ...which, snapshot, matches, today: tonight(snapshots, page.group) });
  };
}
