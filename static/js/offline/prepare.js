// Getting ready for having no connection: keeping pages for the service worker, and loading offline/.

import { queue, snapshots, store } from "../matches/queue/page.js";
import { connection } from "../matches/queue/server.js";
import { find, on, parse } from "../web/dom.js";
import { tab } from "../web/navigation.js";
import { page, swapped } from "../web/screen.js";
import { showReadiness } from "./ready.js";

export const cacheName = `scorepad-${page.release}`;

/** @param {Document} html */
async function keep(html) {
  const about = find("#page[data-keep]:not([data-drawn])", html)?.dataset;
  if (about?.release !== page.release) return;
  const root = /** @type {HTMLElement} */ (html.documentElement.cloneNode(true));
  find("#flashes", root)?.replaceChildren();
  // The copy's totals will lack any deals that are queued later, so it isn't painted until main.js has added them.
  find("script", root)?.setAttribute("blocking", "render");
  // The copy gets a blank form in place of a correction, an undone deal or a refusal.
  const blank = /** @type {HTMLTemplateElement | null} */ (find("#blank", root));
  if (blank) find("#entry", root)?.replaceChildren(blank.content);
  blank?.remove();
  const copy = new Response(`<!doctype html>${root.outerHTML}`);
  await (await caches.open(cacheName)).put(about.watch ?? location.pathname, copy);
}

/** Registration can fail even over HTTPS, as behind an untrusted certificate. */
export async function registerServiceWorker() {
  const registration = await navigator.serviceWorker?.register(page.worker ?? "").catch(() => null);
  tab.mustStayOpen = !(registration || navigator.serviceWorker?.controller);
}

/**
 * Caches this page and its updates for the service worker, which needs HTTPS. Call this before anything changes the
 * page.
 */
export function keepForOffline() {
  if (!("serviceWorker" in navigator && page.base)) return;
  registerServiceWorker();
  keep(document);
  swapped.follow(keep);
  // A match that isn't on the screen moves on too, as its queued actions arrive.
  queue.subscribe(({ answer, fate }) => answer && fate === "settled" && keep(parse(answer.page)));
}

/**
 * Shows the advice to install only while the queue is empty, since an installed app on an iPhone gets none of Safari's
 * storage.
 */
export function adviseInstallingUnlessDealsWait() {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  const advise = () =>
    document.documentElement.classList.toggle("may-install", isSecureContext && !isInstalled && !queue.all().length);
  queue.subscribe(advise);
  advise();
}

async function scoreOffline() {
  const offline = await import("./start.js").catch(() => showReadiness("no-rules"));
  offline?.scoreOnThePhone();
}

/** @param {() => void} start */
function oncePageIsUsable(start) {
  // Safari has no requestIdleCallback.
  const whenIdle = () => (window.requestIdleCallback ?? setTimeout)(start);
  if (document.readyState === "complete") whenIdle();
  else addEventListener("load", whenIdle);
}

/** Loads offline/ and the rules, but only on a phone that keeps score. */
export async function prepareForNoConnection() {
  let isWanted = snapshots.hasKeptScore() || store.all().length > 0 || "shell" in page;
  // A browser remembers an import that has failed, so none is tried with no connection.
  const prepare = () => isWanted && connection.isUp && navigator.onLine && scoreOffline();
  const begin = () => {
    if (isWanted) return;
    isWanted = true;
    showReadiness(prepare() ? "preparing" : "no-rules");
  };
  for (const type of /** @type {const} */ (["input", "submit"])) on(type, "#deal", begin);
  if (page.runtime && find("#entry, #setup, .play-again, #page[data-keep]")) oncePageIsUsable(begin);
  queue.subscribe(({ answer }) => answer && prepare());
  addEventListener("online", () => isWanted && scoreOffline());
  if (isWanted) await scoreOffline();
}
