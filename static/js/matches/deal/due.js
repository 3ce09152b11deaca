// Which deal the page asks for, and where a deal that was begun earlier stands now.

import { find, newToken } from "../../web/dom.js";
import { page } from "../../web/screen.js";
import { queue } from "../queue/page.js";
import { fieldOf } from "../queue/store.js";
import { actionIn } from "./form.js";

/** @import { Action, Entered } from "../queue/store.js" */

/** @type {ParentNode} */
let blank = new DocumentFragment();

/** The form for the next deal, as the server last sent it. It is empty once the match is over. */
export const blankEntry = () => blank;

/** @param {Document} html */
export function takeBlank(html) {
  const template = /** @type {HTMLTemplateElement | null} */ (find("#blank", html));
  const entry = template?.content ?? find("#entry", html) ?? new DocumentFragment();
  blank = /** @type {ParentNode} */ (entry.cloneNode(true));
  /** @type {HTMLFormElement | null} */ (find("#deal", blank))?.reset(); // A copy has what was tapped.
}

/** The action for the deal that the page asks for: an open one, or else the next. */
export const dueAction = () => (find("#deal", blank) ? actionIn(blank) : undefined);

/** Returns the queued actions that the page's totals don't include yet. */
export const uncounted = () => (page.drawn ? [] : queue.of(page.match));

/** @param {Entered} queued Returns the blank form's radio button for the entry that it was made with. */
const entryOf = (queued) => find(`[name=entry][value="${fieldOf(queued, "entry")}"]`, blank);

/** @param {Entered} queued */
const leavesItsDealOpen = (queued) => Boolean(fieldOf(queued, "tap") || entryOf(queued)?.matches("[data-leaves-open]"));

/** @param {Action} due Returns a new action for the next deal, placed after any uncounted deals. */
export function nextAction(due) {
  const id = newToken();
  const own = { ...due, id, deal_id: due.deal_id === due.id ? id : due.deal_id };
  const last = uncounted()
    .filter((queued) => queued.action.kind === "add")
    .pop();
  if (!last || last.action.number < due.number) return own;
  const { deal_id, after, number } = last.action;
  if (leavesItsDealOpen(last)) return { ...own, deal_id, after, number };
  return { ...own, deal_id: id, after: deal_id, number: number + 1 };
}

/**
 * Returns the deal's current number, which changes when an earlier deal is inserted or removed.
 * @param {Action} action
 */
export function numberNow({ kind, deal_id, after, before, number }) {
  const due = dueAction();
  if (kind === "add" && due && due.after === after) return due.number;
  if (page.drawn) return number;
  /** @type {(string | undefined)[]} */
  const ids = [undefined, ...JSON.parse(page.deals ?? "[]").map((/** @type {string[]} */ [id]) => id)];
  if (ids.includes(before ?? deal_id)) return ids.indexOf(before ?? deal_id);
  if (kind === "change") return number;
  return ids.includes(after) ? ids.indexOf(after) + 1 : Math.min(number, due ? nextAction(due).number : number);
}

/** @param {Entered} queued Returns whether it is a step that the page no longer asks for. */
export const isOutOfTurn = (queued) => Boolean(queued.isStep) && !uncounted().length && !entryOf(queued);

/** @param {Entered} queued Returns whether another phone has saved the deal or step that it is for. */
export function isStale(queued) {
  const due = dueAction();
  if (queued.action.kind !== "add") return false;
  // If the deal isn't begun, the step is out of turn because the one before it was undone.
  const isBegun = due?.deal_id !== due?.id;
  return numberNow(queued.action) < (due?.number ?? Number(page.next)) || (isBegun && isOutOfTurn(queued));
}

/**
 * Returns the action to resume a draft with. A step joins the deal that is due, which another phone may have begun, or
 * undone and begun again.
 * @param {Entered} draft
 * @param {Action} due
 * @returns {Action}
 */
export function actionToResume(draft, due) {
  if (!draft.isStep || uncounted().length || isStale(draft)) return draft.action;
  const { deal_id, after, number } = nextAction(due);
  return { ...draft.action, deal_id, after, number };
}
