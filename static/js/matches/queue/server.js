// Makes requests to the server. A reply from a proxy or a Wi-Fi login page counts as no answer.

/** @import { QueuedAction } from "./store.js" */

/** Whether the server answered the last request. */
export const connection = { isUp: true };

/** Set by page.js, so that replies can leave out the deals that the page already has. */
export const held = { deals: () => ({ headers: {}, putBack: (/** @type {string} */ text) => text }) };

/**
 * @param {string} url
 * @param {RequestInit} options
 * @param {number} timeout In milliseconds.
 * @returns {Promise<{ reply: Response, text: string } | null>}
 */
export async function ask(url, options = {}, timeout = 10000) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), timeout);
  try {
    const earlier = held.deals();
    const headers = { ...earlier.headers, ...options.headers };
    const reply = await fetch(url, { cache: "no-store", ...options, headers, signal: stop.signal });
    const text = earlier.putBack(await reply.text());
    connection.isUp = reply.status < 500 && reply.headers.has("Scorepad-Release");
    return connection.isUp ? { reply, text } : null;
  } catch {
    connection.isUp = false;
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/** @param {QueuedAction} queued */
function routeOf({ action, match }) {
  if (action.kind === "begin") return "on-this-phone";
  return `matches/${match}/${action.deal_id ? "deals" : action.kind}`;
}

/** @type {(queued: Pick<QueuedAction, "action" | "fields">, csrf: string) => URLSearchParams} */
export function bodyOf({ action, fields }, csrf) {
  const body = new URLSearchParams([...fields, ["csrf_token", csrf]]);
  if (action.deal_id) body.set("deal_action", JSON.stringify(action));
  return body;
}

/**
 * Infers the outcome of a reply that names none. Routes other than a deal's redirect on success.
 * @param {Response} reply
 */
export function outcomeOf(reply) {
  if (reply.ok && reply.redirected) return "done";
  return [403, 404, 410].includes(reply.status) ? "shut_out" : "refused";
}

/**
 * Posts a queued action to the route that its form would have gone to.
 * @param {QueuedAction} queued
 * @param {string} link
 * @param {string} csrf
 * @param {boolean} [onlyToCheck] Nothing is saved then.
 * @returns {Promise<import("./queue.js").Answer | null>}
 */
export async function postQueued(queued, link, csrf, onlyToCheck) {
  const address = `${link}${routeOf(queued)}${onlyToCheck ? "/check" : ""}`;
  const waited = { "Scorepad-Queue": String(Math.round((Date.now() - queued.at) / 1000)) };
  const answer = await ask(address, { method: "POST", headers: waited, body: bodyOf(queued, csrf) });
  if (!answer) return null;
  const { headers } = answer.reply;
  const [match, ...sides] = headers.get("Scorepad-Begun")?.split(" ") ?? [];
  const outcome = headers.get("Scorepad-Outcome") ?? outcomeOf(answer.reply);
  return { outcome, page: answer.text, begun: match ? { match, sides } : undefined };
}
