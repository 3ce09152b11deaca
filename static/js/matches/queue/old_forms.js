// Converts the queued actions of formats 1 and 2, which knew a deal by its number. Only a phone that has one loads this.
// scorepad/matches/routes/old_forms.py finds the ids that a queued action's hidden inputs stand for.

import { opened, page } from "../../web/screen.js";
import { showNextDealIfFree } from "../deal/entry.js";
import { actionIn, dealForm } from "../deal/form.js";
import { queue, store } from "./page.js";
import { ask, outcomeOf } from "./server.js";

/**
 * @import { Answer } from "./queue.js"
 * @import { Fields, QueuedAction } from "./store.js"
 */

const TO_IDENTIFY = "token seen after seating confirmed unasked instead_of another undo step".split(" ");
const OUTDATED = [...TO_IDENTIFY, "moves", "deals_seen", "lost_deal"];

/** @param {Fields} fields */
const typedIn = (fields) => fields.filter(([name]) => !OUTDATED.includes(name));

/**
 * Converts one queued action. Call this after the match's earlier ones have arrived, since its deal number counts them.
 * @param {QueuedAction} old
 * @param {string} link
 * @returns {Promise<QueuedAction | Answer | null>} The converted queued action, or else what became of it. Null if the server is away.
 */
export async function convert(old, link) {
  // In a conflict, the player had chosen to keep what is saved.
  if (old.fields.some(([name]) => name === "drop")) return { outcome: "dropped", page: "" };
  const query = new URLSearchParams(old.fields.filter(([name]) => name === "entry" || TO_IDENTIFY.includes(name)));
  query.set("kind", old.oldKind ?? "");
  const answer = await ask(`${link}matches/${old.match}/deals/${old.action.number}/as-action?${query}`);
  if (!answer) return null;
  if (!answer.reply.ok) return { outcome: outcomeOf(answer.reply), page: answer.text };
  const current = store.find(old.id);
  if (!current?.oldKind) return current ?? null; // Another tab got there first.
  const { action: found, isStep } = JSON.parse(answer.text);
  const { id, replaces, deal } = current.action;
  const action = { deal, ...JSON.parse(found), id, replaces };
  const [fields, mended] = [typedIn(current.fields), current.mended && typedIn(current.mended)];
  const queued = { ...current, oldKind: undefined, action, isStep, fields, mended };
  if (!store.put(queued)) return null;
  if (queued.state !== "draft") queue.moveThoseBehind(current, queued);
  return queued;
}

/** @param {QueuedAction[]} drafts Of the match on the screen. */
export async function bringBack(drafts) {
  for (const draft of drafts) await convert(draft, page.base);
  const form = dealForm();
  if (!form || drafts.some(({ id }) => store.find(id)?.oldKind) || queue.of(page.match).length) return;
  if (actionIn(form).kind === "add") showNextDealIfFree();
  else opened.emit();
}
