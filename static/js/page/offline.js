// Keeping pages for the service worker to open with no connection. Browsers allow it only over HTTPS.
import { find } from "./dom.js";
import { page, swapped } from "./screen.js";

/** @param {Document} html */
async function keep(html) {
  // A correction or a refusal is no picture of the match to come back to.
  if (!find("#page[data-keep]", html)) return;
  const copy = new Response(`<!doctype html>${html.documentElement.outerHTML}`);
  await (await caches.open(`scorepad-${page.release}`)).put(page.watch ?? location.pathname, copy);
}

/** Call it before anything changes the page. */
export function keepForOffline() {
  if (!("serviceWorker" in navigator && page.base)) return;
  navigator.serviceWorker.register(page.worker);
  keep(document);
  swapped.follow(keep);
}
