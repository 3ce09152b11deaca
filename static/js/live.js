// Follows the match by asking for its version. Event streams would each tie up a server thread.
import { one } from "./dom.js";
import { fetchPage, page, swapIn } from "./page.js";

const LIVELY = 1000;
const DROWSY = 5000;
const DROWSY_AFTER = 30 * 60 * 1000;

let stirredAt = Date.now();
let timer;
let asking = false;

async function look() {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), 4000);
  const reply = await fetch(`${page.url}/version`, { cache: "no-store", signal: stop.signal }).catch(() => null);
  const version = reply?.ok && Number(await reply.text().catch(() => ""));
  const answered = version || reply?.status === 404;
  one("#offline").hidden = answered;
  if (!answered || version === Number(page.version)) return;
  const answer = await fetchPage(page.watch);
  if (!answer) return;
  if (!answer.reply.ok) return location.reload(); // The link was replaced, or the match moved.
  const hadRematch = one("[data-rematch]");
  swapIn(answer.html);
  stirredAt = Date.now();
  if (!hadRematch) one("[data-rematch]")?.click();
}

async function poll() {
  clearTimeout(timer);
  if (asking || document.hidden) return;
  asking = true;
  try {
    await look();
  } finally {
    asking = false;
    timer = setTimeout(poll, Date.now() - stirredAt > DROWSY_AFTER ? DROWSY : LIVELY);
  }
}

if (page.match) {
  for (const type of ["visibilitychange", "pageshow", "online"]) addEventListener(type, poll);
  for (const type of ["visibilitychange", "pointerdown"]) addEventListener(type, () => (stirredAt = Date.now()));
  poll();
}
