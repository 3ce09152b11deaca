// The phone's other groups and their matches under way, for the home page that it draws.
import { all, one, parse } from "../page/dom.js";
import { queue, shelf } from "../page/notes.js";
import { page } from "../page/screen.js";
import { askTheRules, notesOn } from "./rules.js";
import { otherStoredGroups } from "./supplies.js";

/** @param {import("./supplies.js").GroupLink} group */
async function homeOf({ id, link }) {
  const own = shelf.all().filter(({ group, match }) => group === id && (match.version || queue.of(match.id)[0]));
  const matches = own.map(({ match }) => ({ match, notes: notesOn(match.id) }));
  const place = { base: link, group: id, csrf: page.csrf };
  return parse((await askTheRules("home", undefined, { place, group: shelf.group(id), matches })).page);
}

/** @returns {Promise<{ page: string }>} */
export async function homeWithAllGroups() {
  const html = await homeOf({ id: page.group, link: page.base });
  for (const group of await otherStoredGroups()) {
    const other = await homeOf(group);
    const link = /** @type {HTMLTemplateElement} */ (one("#link-to-the-group", other));
    one("#other-groups", html).append(link.content, ...all("#under-way .match-cards", other));
    one("#other-groups", html).hidden = false;
  }
  return { page: html.documentElement.outerHTML };
}
