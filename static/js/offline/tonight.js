// The day of a match begun on the phone, by the same rule as `tonight` in scorepad/matches/operations/history.py.

/** @import { SnapshotCache } from "../matches/queue/snapshots.js" */

const NIGHT_ENDS = "05:00";
const DAY = 24 * 60 * 60 * 1000;

/**
 * Returns the local date and time. The Swedish locale is used because it writes them as ISO 8601 does.
 * @param {string | undefined} timeZone
 */
function dayAndTime(timeZone) {
  try {
    return new Date().toLocaleString("sv-SE", { timeZone }).split(" ");
  } catch {
    return new Date().toLocaleString("sv-SE").split(" "); // An old browser lacks newer names of zones.
  }
}

/**
 * A match in the small hours belongs to the evening before, if the group played then.
 * @param {SnapshotCache} snapshots
 * @param {string} groupId
 */
export function tonight(snapshots, groupId) {
  const group = snapshots.group(groupId);
  const [today, time] = dayAndTime(group?.time_zone);
  const yesterday = new Date(Date.parse(today) - DAY).toISOString().slice(0, 10);
  const known = snapshots.all().filter((each) => each.group === groupId && !each.match.discarded);
  const days = [group?.last_played_on, ...known.map(({ match }) => match.played_on)];
  return time < NIGHT_ENDS && days.includes(yesterday) ? yesterday : today;
}
