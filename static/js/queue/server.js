// Asking Scorepad. A proxy or a Wi-Fi login page may answer in its place, which is no answer.

/** @import { Note } from "./store.js" */

/**
 * @param {string} url
 * @param {RequestInit} options
 * @param {number} patience In milliseconds.
 * @returns {Promise<{ reply: Response, text: string } | null>}
 */
export async function ask(url, options = {}, patience = 10000) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), patience);
  try {
    const reply = await fetch(url, { cache: "no-store", ...options, signal: stop.signal });
    const text = await reply.text();
    return reply.status < 500 && reply.headers.has("Scorepad-Release") ? { reply, text } : null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * To the route that its form would have gone to, but from the link that this page was opened by.
 * @param {Note} note
 * @param {string} base
 * @param {string} csrf
 */
export async function postNote(note, base, csrf) {
  const action = note.kind === "insert" ? "/insert" : "";
  const waited = Math.round((Date.now() - note.at) / 1000);
  const answer = await ask(`${base}matches/${note.match}/deals/${note.number}${action}`, {
    method: "POST",
    headers: { "Scorepad-Queue": "y" },
    body: new URLSearchParams([...note.fields, ["waited", String(waited)], ["csrf_token", csrf]]),
  });
  return answer && { outcome: answer.reply.headers.get("Scorepad-Outcome") ?? "shut_out", page: answer.text };
}
