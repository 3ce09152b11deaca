// Tonight and the standings with no connection: fetching their snapshot, and having the rules draw them.
import { find } from "../page/dom.js";
import { queue, shelf } from "../page/notes.js";
import { page, swapped } from "../page/screen.js";
import { learn } from "../queue/lost.js";
import { askTheRules, hasOldNotes, notesOn } from "./rules.js";
import { tonight } from "./tonight.js";

/** This group's matches on the phone, the latest first. One that was given up before it was sent is left out. */
export const cachedMatches = () =>
  shelf
    .all()
    .filter(({ group, match }) => group === page.group && (match.version || queue.of(match.id)[0]))
    .map(({ match }) => match);

/** @returns {Promise<boolean>} Whether the phone has a new snapshot. */
export async function fetchStandings() {
  const { base, group } = page;
  const versions = new URLSearchParams(cachedMatches().map(({ id, version }) => [id, String(version)]));
  const answer = await fetch(`${base}standings/snapshot.json?${versions}`)
    .then((reply) => reply.json())
    .catch(() => null);
  if (!answer?.changed) return false; // Something else has answered in Scorepad's place, or nothing has.
  const { changed, ...standings } = answer;
  for (const match of changed) learn(queue, shelf, { group }, match);
  return shelf.keepStandings(group, standings);
}

/** Whenever the server has shown a ranking, so that the phone's own is not behind what the player has seen. */
export function keepStandingsFresh() {
  let fetchedFor = "";
  const refresh = () => {
    const shown = find("#standings, #tonight")?.textContent;
    if (!shown || shown === fetchedFor || page.drawn || page.onlyMatch) return;
    fetchedFor = shown;
    fetchStandings();
  };
  swapped.follow(() => setTimeout(refresh));
  refresh();
}

/** What the phone's home can lead to: the standings, and tonight's evening if it has a match. */
export function rankingsOnOffer() {
  const standings = shelf.standings(page.group);
  if (!standings) return null;
  const today = tonight(shelf, page.group);
  const days = [...Object.values(standings.matches).map(({ day }) => day), ...cachedMatches().map((m) => m.played_on)];
  return { tonight: days.includes(today) ? today : null };
}

/** @type {(path: string, query: string) => object | undefined} */
function rankingAt(path, query) {
  if (path === "standings") return ["", "?all=1"].includes(query) ? { allTime: Boolean(query) } : undefined;
  const [, season, day] = /^(?:seasons\/(\d+)|evenings\/(\d{4}-\d\d-\d\d))$/.exec(path) ?? [];
  if (season) return { season: Number(season) };
  if (day && new Date(day).toJSON()?.startsWith(day)) return { day };
}

/**
 * @param {string} path What follows the group's link.
 * @param {string} query
 * @returns {import("./pages.js").Drawing | undefined}
 */
export function drawingOfRanking(path, query) {
  const which = rankingAt(path, query);
  const snapshot = which && shelf.standings(page.group);
  if (!snapshot) return;
  return () => {
    const matches = cachedMatches()
      .reverse()
      .map((match) => ({ match, notes: hasOldNotes(match.id) ? [] : notesOn(match.id) }));
    return askTheRules("ranking", undefined, { ...which, snapshot, matches, today: tonight(shelf, page.group) });
  };
}
