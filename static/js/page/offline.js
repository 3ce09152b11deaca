// Keeping pages for the service worker to open with no connection. Browsers allow it only over HTTPS.
import { find } from "./dom.js";
import { page, swapped } from "./screen.js";

/** @param {Document} html */
async function keep(html) {
  if (!find("#page[data-keep]", html)) return;
  const root = /** @type {HTMLElement} */ (html.documentElement.cloneNode(true));
  find("#flashes", root)?.replaceChildren();
  // A correction, an undone deal or a refusal is no form to come back to.
  const blank = /** @type {HTMLTemplateElement | null} */ (find("#blank", root));
  if (blank) find("#entry", root)?.replaceChildren(blank.content);
  blank?.remove();
  const copy = new Response(`<!doctype html>${root.outerHTML}`);
  await (await caches.open(`scorepad-${page.release}`)).put(page.watch ?? location.pathname, copy);
}

/** Call it before anything changes the page. */
export function keepForOffline() {
  if (!("serviceWorker" in navigator && page.base)) return;
  navigator.serviceWorker.register(page.worker).catch(() => null); // As behind an untrusted certificate.
  keep(document);
  swapped.follow(keep);
}
