// Handles forms other than the deal form with no connection, by turning them into queued actions.

import { beginning } from "../matches/queue/begun.js";
import { foldTheLast } from "../matches/queue/folding.js";
import { queue, snapshots, warn } from "../matches/queue/page.js";
import { fieldOf, isAMatch } from "../matches/queue/store.js";
import { newToken, one, parse } from "../web/dom.js";
import { page } from "../web/screen.js";
import { aboutAMatch, show, visit, withinTheGroup } from "./pages.js";
import { askTheRules, askToSetUp, isRefusal, queuedOn } from "./rules.js";
import { tonight } from "./tonight.js";

/**
 * @import { Match } from "../matches/queue/snapshots.js"
 * @import { Entered, Fields } from "../matches/queue/store.js"
 * @typedef {() => Promise<boolean>} Action Returns false if the server is needed after all.
 */

/** @param {string} match */
const addressOf = (match) => `${page.base}matches/${match}`;

/** @param {string} drawn */
const titleIn = (drawn) => one("#page", parse(drawn)).dataset.title;

const newMatch = () => ({ id: newToken(), today: tonight(snapshots, page.group) });

/**
 * @param {Match} match
 * @param {string} [rematchOf]
 */
async function begin(match, rematchOf) {
  const { group, base } = page;
  const { page: screen } = await askTheRules("screen", undefined, { match, queuedActions: [] });
  const fields = beginning(match, snapshots.group(group), rematchOf);
  const action = { kind: "begin", id: match.id, number: 0 };
  const queued = { id: match.id, group, base, match: match.id, title: titleIn(screen), action, fields };
  if (snapshots.keep(group, match) && queue.add(queued)) await show(screen, addressOf(match.id));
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
  const begun = queue.all().find((queued) => isAMatch(queued) && fieldOf(queued, "rematch_of") === match);
  if (begun) return visit(addressOf(begun.match));
  const ruleSet = new URLSearchParams(fields).get("rule_set");
  return begin((await askTheRules("rematch", match, { ruleSet, ...newMatch() })).match, match);
}

/** @param {Entered} queued */
async function change(queued) {
  const queuedActions = [...queuedOn(queued.match), queued];
  const undone = queued.action.kind.startsWith("undo") && queued.action.id;
  const { page: screen, fates } = await askTheRules("screen", queued.match, { queuedActions, undone });
  if (isRefusal(fates[queued.id])) {
    const refusal = await askTheRules("check", queued.match, { queued });
    if (refusal.page) await show(refusal.page, addressOf(queued.match));
    return Boolean(refusal.page);
  }
  if (queue.add({ ...queued, title: titleIn(screen) })) {
    foldTheLast(queue, queued.match);
    await show(screen, addressOf(queued.match));
  } else warn("full");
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
    return snapshots.group(group) && !url.searchParams.has("old") ? () => setUp(url, fields) : undefined;
  }
  const { match, rest } = aboutAMatch(url);
  if (!match || !snapshots.match(match)) return;
  if (rest === "rematch" && !onlyMatch) return () => rematch(match, fields);
  const queued = { id: newToken(), group, base, match, fields, summary: label };
  if (rest === "end" || rest === "play-on")
    return () => change({ ...queued, action: { kind: rest, id: queued.id, number: 0 } });
  const action = new URLSearchParams(fields).get("deal_action");
  if (action) return () => change({ ...queued, fields: [], action: JSON.parse(action) });
}
