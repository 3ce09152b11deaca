// Getting ready for having no connection: keeping pages for the service worker, and loading offline/.

import { queue, snapshots, store } from "../matches/queue/page.js";
import { connection } from "../matches/queue/server.js";
import { find, on, parse } from "../web/dom.js";
import { tab } from "../web/navigation.js";
import { page, swapped } from "../web/screen.js";
import { showReadiness } from "./ready.js";

/** @param {Document} html */
async function keep(html) {
  const about = find("#page[data-keep]:not([data-drawn])", html)?.dataset;
  if (about?.release !== page.release) return;
  const root = /** @type {HTMLElement} */ (html.documentElement.cloneNode(true));
  find("#flashes", root)?.replaceChildren();
  // The copy's totals lack what waits by the time it is opened, so it isn't painted until main.js has seen to that.
  find("script", root)?.setAttribute("blocking", "render");
  // A correction, an undone deal or a refusal is no form to come back to.
  const blank = /** @type {HTMLTemplateElement | null} */ (find("#blank", root));
  if (blank) find("#entry", root)?.replaceChildren(blank.content);
  blank?.remove();
  const copy = new Response(`<!doctype html>${root.outerHTML}`);
  await (await caches.open(`scorepad-${page.release}`)).put(about.watch ?? location.pathname, copy);
}

/** With the release in it, so that a page can tell which release the active worker is from. */
export const serviceWorkerUrl = () => new URL(`${page.worker}?${page.release}`, location.href).href;

/** It can fail even over HTTPS, as behind an untrusted certificate. */
export async function registerServiceWorker() {
  const registration = await navigator.serviceWorker?.register(serviceWorkerUrl()).catch(() => null);
  tab.mustStayOpen = !(registration || navigator.serviceWorker?.controller);
}

/** Call it before anything changes the page. Browsers allow it only over HTTPS. */
export function keepForOffline() {
  if (!("serviceWorker" in navigator && page.base)) return;
  registerServiceWorker();
  keep(document);
  swapped.follow(keep);
  // A match that isn't on the screen moves on too, as its queued actions arrive.
  queue.subscribe(({ answer, fate }) => answer && fate === "settled" && keep(parse(answer.page)));
}

/** An iPhone gives an installed app none of Safari's storage, so what waits would be left behind. */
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

/** Only a page that is opened by a link to keep score fetches the rules. */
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
  if (page.runtime && find("#entry, #setup, #page[data-keep]")) oncePageIsUsable(begin);
  queue.subscribe(({ answer }) => answer && prepare());
  addEventListener("online", () => isWanted && scoreOffline());
  if (isWanted) await scoreOffline();
}
