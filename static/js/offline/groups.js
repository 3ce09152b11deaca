// The phone's other groups and their matches under way, for the home page that it draws.

import { snapshots } from "../matches/queue/page.js";
import { all, find, one, parse } from "../web/dom.js";
import { page } from "../web/screen.js";
import { askTheRules, queuedOn } from "./rules.js";
import { cachedMatches } from "./standings.js";
import { otherStoredGroups } from "./supplies.js";

/** @param {import("./supplies.js").GroupLink} group */
async function homeOf({ id, link }) {
  const matches = cachedMatches(id).map((match) => ({ match, queuedActions: queuedOn(match.id) }));
  const place = { base: link, group: id, csrf: page.csrf };
  return parse((await askTheRules("home", undefined, { place, group: snapshots.group(id), matches })).page);
}

/** @param {Document} html A page that is about to be shown. */
export async function listOtherGroups(html) {
  const list = find("#other-groups", html);
  if (!list) return;
  for (const group of await otherStoredGroups()) {
    const other = await homeOf(group);
    const link = /** @type {HTMLTemplateElement} */ (one("#link-to-the-group", other));
    list.append(link.content, ...all("#under-way .match-cards", other));
    list.hidden = false;
  }
}
