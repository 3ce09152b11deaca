// What browsers allow only over HTTPS: opening with no connection, and keeping the screen awake.
import { one, when } from "./dom.js";
import { page } from "./page.js";

async function keepForOffline(html) {
  // A correction or a refusal is no picture of the match to come back to.
  if (!one("#page[data-keep]", html)) return;
  const copy = new Response(`<!doctype html>${html.documentElement.outerHTML}`);
  await (await caches.open(`scorepad-${page.release}`)).put(page.watch ?? location.pathname, copy);
}

if ("serviceWorker" in navigator && page.base) {
  navigator.serviceWorker.register(page.worker);
  keepForOffline(document);
  when("fetched", keepForOffline);
}

let lock;

// The browser lets go whenever the page is hidden, so ask again on each return.
async function stayAwake() {
  const held = await lock;
  if (!page.playing) held?.release();
  else if (!document.hidden && (!held || held.released)) lock = navigator.wakeLock.request("screen").catch(() => null);
}

if (navigator.wakeLock && page.match) {
  for (const type of ["visibilitychange", "pointerup"]) addEventListener(type, stayAwake);
  when("swapped", stayAwake);
  stayAwake();
}
