// Creates this page's queue, drafts and snapshot cache, and connects them to the server.

import { find, input, one, parse } from "../../web/dom.js";
import { opened, page } from "../../web/screen.js";
import { Drafts } from "./drafts.js";
import { earlierDeals } from "./earlier.js";
import { learn } from "./lost.js";
import { Queue } from "./queue.js";
import { ask, held, postQueued } from "./server.js";
import { SnapshotCache } from "./snapshots.js";
import { Store } from "./store.js";

const RETRY = 2000;

held.deals = () => earlierDeals(page);

export const store = new Store(() => localStorage);
export const snapshots = new SnapshotCache(store);

/** A browser remembers an import that has failed, so none is tried with no connection. */
const converter = async () => ((await serverAnswers(RETRY)) ? import("./old_forms.js").catch(() => null) : null);

/** An old draft's number counts the deals that wait, so it is converted after them. */
async function bringBackOldDrafts() {
  const own = store.all().filter((queued) => queued.match === queue.place().match);
  const old = own.filter((queued) => queued.oldKind);
  if (!old.length) return;
  if (own.every((queued) => queued.state === "draft")) await (await converter())?.bringBack(old);
  setTimeout(bringBackOldDrafts, RETRY);
}

/** @param {ParentNode} html */
const csrfInput = (html) => input("footer [name=csrf_token]", html);

/**
 * @param {import("./store.js").QueuedAction} queued
 * @param {string} link
 * @param {boolean} onlyToCheck
 * @returns {Promise<import("./queue.js").Answer | null>}
 */
async function post(queued, link, onlyToCheck) {
  if (queued.oldKind) {
    const converted = (await (await converter())?.convert(queued, link)) ?? null;
    return converted && "action" in converted ? post(converted, link, onlyToCheck) : converted;
  }
  const csrf = csrfInput(document);
  const least = versionOf(queued.match);
  const answer = await postQueued(queued, link, csrf.value, onlyToCheck);
  if (!answer) return null;
  const html = parse(answer.page);
  // A cached page's CSRF token may have expired, so a refusal is retried with the answer's token.
  const mayHaveExpired = ["invalid", "refused"].includes(answer.outcome) && csrf.value === csrfAsOpened;
  csrf.value = csrfInput(html)?.value ?? csrf.value;
  if (mayHaveExpired && csrf.value !== csrfAsOpened) return post(queued, link, onlyToCheck);
  learnFrom(html, least);
  return { ...answer, reason: find("main .error", html)?.textContent ?? undefined };
}

const csrfAsOpened = csrfInput(document).value;

export const drafts = new Drafts(store);
const place = () => ({
  base: page.base,
  group: page.group,
  onlyMatch: page.onlyMatch,
  match: find("#entry") ? page.match : undefined,
  version: page.version,
  links: JSON.parse(page.links ?? "{}"),
});
export const queue = new Queue(store, post, place, snapshots);

/**
 * @param {Promise<unknown> | null} listening Resolves when every listener that needs the first answer has subscribed.
 */
export async function keepSending(listening) {
  addEventListener("online", () => queue.flush());
  addEventListener("storage", () => queue.tell());
  setInterval(() => queue.flush(), RETRY);
  let hasAsked = false;
  queue.subscribe(({ queued, answer }) => {
    if (!queued || answer || hasAsked) return;
    hasAsked = true; // Firefox prompts the player, so ask only once something has to wait.
    navigator.storage?.persist?.();
  });
  opened.follow(bringBackOldDrafts);
  bringBackOldDrafts();
  await listening;
  queue.flush();
}

/** @param {number} timeout In milliseconds. */
export const serverAnswers = async (timeout) =>
  Boolean(await ask(new URL("healthz", new URL(page.worker, location.href)).href, {}, timeout));

/** @type {HTMLElement | undefined} */
let letThrough;

/** Whether the current event comes from `pressPlainly`, and so must be left to the browser. */
export const isPlainPress = () => Boolean(letThrough);

/** @param {HTMLElement} control A link or a submit button. */
export function pressPlainly(control) {
  letThrough = control;
  control.click();
  letThrough = undefined;
}

/** @param {string} what One of the messages on the footer in templates/base.html. */
export function warn(what) {
  const message = Object.assign(document.createElement("p"), { className: "warning", tabIndex: -1 });
  message.textContent = one("footer").dataset[what] ?? "";
  message.setAttribute("role", "alert");
  one("#flashes").replaceChildren(message);
  message.focus();
}

/**
 * Returns the match's snapshot from a page that the server drew, if that page keeps score.
 * @param {Record<string, string | undefined>} about The data of its `#page`.
 * @returns {import("./snapshots.js").Match | undefined}
 */
function snapshotIn({ snapshot, deals = "[]", drawn }) {
  if (!snapshot || drawn) return undefined;
  const match = JSON.parse(snapshot);
  /** @type {[string, object][]} */
  const pairs = JSON.parse(deals);
  match.deal_ids = pairs.map(([id]) => id);
  match.document.deals = pairs.map(([, deal]) => deal);
  return match;
}

/** @param {string} match Returns the version that it is known to have reached. */
export const versionOf = (match) =>
  Math.max(snapshots.match(match)?.version ?? 0, match === page.match ? Number(page.version) : 0);

/**
 * Caches the snapshot in a page from the server, and warns if the match has gone back. Call this before `html` is
 * swapped in.
 * @param {Document} html
 * @param {number} least What `versionOf` gave when it was asked for.
 */
export function learnFrom(html, least = 0) {
  const fresh = find("#page[data-match]", html)?.dataset;
  if (!fresh) return;
  const match = snapshotIn(fresh);
  const hasLost = match && learn(queue, snapshots, { group: fresh.group ?? "", title: fresh.title }, match, least);
  const isOlder = Number(fresh.version) < least;
  if (fresh.match !== page.match) return;
  if (hasLost || isOlder) one("#went-back").hidden = false;
  if (isOlder) page.version = "0"; // Otherwise `swapIn` would ignore the older page as a late answer.
}
