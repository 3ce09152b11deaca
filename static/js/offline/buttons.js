// The forms that the phone can answer by itself, besides the deal's: they become notes in the queue.
import { newToken, one, parse } from "../page/dom.js";
import { queue, warn } from "../page/notes.js";
import { page } from "../page/screen.js";
import { beginning, fieldOf } from "../queue/begun.js";
import { aboutAMatch, show, visit, withinTheGroup } from "./pages.js";
import { askTheRules, askToSetUp, isRefusal, notesOn, shelf } from "./rules.js";

/**
 * @import { Match } from "../queue/shelf.js"
 * @import { Entered, Fields } from "../queue/store.js"
 * @typedef {() => Promise<boolean>} Action False if it takes the server after all.
 */

const ID_LENGTH = 16;

/** @param {string} match */
const addressOf = (match) => `${page.base}matches/${match}`;

/** @param {string} drawn */
const titleIn = (drawn) => one("#page", parse(drawn)).dataset.title;

function newMatch() {
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return { id: newToken().slice(0, ID_LENGTH), today };
}

/**
 * @param {Match} match
 * @param {string} [rematchOf]
 */
async function begin(match, rematchOf) {
  const { group, base } = page;
  const { page: screen } = await askTheRules("screen", undefined, { match, notes: [] });
  const fields = beginning(match, shelf.group(group), rematchOf);
  const note = { id: match.id, group, base, match: match.id, title: titleIn(screen), kind: "begin", number: 0, fields };
  if (shelf.keep(group, match) && queue.add(note)) await show(screen, addressOf(match.id));
  else warn("full");
  return true;
}

/**
 * @param {URL} url
 * @param {Fields} fields
 */
async function setUp(url, fields) {
  const asked = new URLSearchParams(fields);
  if (asked.has("other_rules") && !asked.has("next_game")) return false;
  const answer = await askToSetUp(url.searchParams, { fields, ...newMatch() });
  if (answer.match) return begin(answer.match);
  const action = one("#setup", parse(answer.page)).getAttribute("action") ?? url.href;
  await show(answer.page, action, { replace: true });
  return true;
}

/**
 * @param {string} match
 * @param {Fields} fields
 */
async function rematch(match, fields) {
  const begun = queue.all().find((note) => note.kind === "begin" && fieldOf(note, "rematch_of") === match);
  if (begun) return visit(addressOf(begun.match));
  const ruleSet = new URLSearchParams(fields).get("rule_set");
  return begin((await askTheRules("rematch", match, { ruleSet, ...newMatch() })).match, match);
}

/** @param {Entered} note Gives whether it and the last note cancel out, with no need to send either. */
function cancelsTheLast(note) {
  const fields = new URLSearchParams(note.fields);
  const last = notesOn(note.match).pop();
  if (!last) return false;
  // The last note may have changed an earlier step of the same deal, which is not what Undo means.
  const undoesIt = fields.has("step")
    ? fields.get("token") === `undo${fieldOf(last, "token")}`
    : fields.has("undo") && last.number === note.number;
  return undoesIt && queue.cancel(last.id);
}

/** @param {Entered} note */
async function change(note) {
  const notes = [...notesOn(note.match), note];
  const undone = new URLSearchParams(note.fields).has("undo");
  const { page: screen, fates } = await askTheRules("screen", note.match, { notes, undone });
  if (isRefusal(fates[note.id])) {
    const refusal = await askTheRules("check", note.match, { note });
    if (refusal.page) await show(refusal.page, addressOf(note.match));
    return Boolean(refusal.page);
  }
  if (cancelsTheLast(note) || queue.add({ ...note, title: titleIn(screen) })) await show(screen, addressOf(note.match));
  else warn("full");
  return true;
}

/**
 * @param {URL} url Where the form goes.
 * @param {Fields} fields
 * @param {string} label Its button's.
 * @returns {Action | undefined}
 */
export function actionOf(url, fields, label) {
  const { group, base, onlyMatch } = page;
  if (withinTheGroup(url) === "matches/new") {
    return shelf.group(group) && !url.searchParams.has("old") ? () => setUp(url, fields) : undefined;
  }
  const { match, rest } = aboutAMatch(url);
  if (!match || !shelf.match(match)) return;
  if (rest === "rematch" && !onlyMatch) return () => rematch(match, fields);
  const note = { id: newToken(), group, base, match, fields, summary: label };
  if (rest === "end" || rest === "play-on") return () => change({ ...note, kind: rest, number: 0 });
  const [, number] = /^deals\/(\d+)\/remove$/.exec(rest) ?? [];
  if (number) return () => change({ ...note, kind: "remove", number: Number(number) });
}
