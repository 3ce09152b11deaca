// Getting ready for having no connection: keeping pages for the service worker, and loading offline/.
import { connection } from "../queue/server.js";
import { find, on, parse } from "./dom.js";
import { queue, shelf, store } from "./notes.js";
import { page, swapped } from "./screen.js";

/** @param {Document} html */
async function keep(html) {
  const about = find("#page[data-keep]:not([data-drawn])", html)?.dataset;
  if (about?.release !== page.release) return;
  const root = /** @type {HTMLElement} */ (html.documentElement.cloneNode(true));
  find("#flashes", root)?.replaceChildren();
  // A correction, an undone deal or a refusal is no form to come back to.
  const blank = /** @type {HTMLTemplateElement | null} */ (find("#blank", root));
  if (blank) find("#entry", root)?.replaceChildren(blank.content);
  blank?.remove();
  const copy = new Response(`<!doctype html>${root.outerHTML}`);
  await (await caches.open(`scorepad-${page.release}`)).put(about.watch ?? location.pathname, copy);
}

/** Call it before anything changes the page. Browsers allow it only over HTTPS. */
export function keepForOffline() {
  if (!("serviceWorker" in navigator && page.base)) return;
  navigator.serviceWorker.register(page.worker).catch(() => null); // As behind an untrusted certificate.
  keep(document);
  swapped.follow(keep);
  // A match that isn't on the screen moves on too, as its notes arrive.
  queue.subscribe(({ answer, fate }) => answer && fate === "settled" && keep(parse(answer.page)));
}

const scoreOffline = () =>
  import("../offline/start.js").then(
    ({ scoreOnThePhone }) => scoreOnThePhone,
    () => null,
  );

/** Only a phone that keeps score fetches the rules, at its first entry. */
export async function prepareForNoConnection() {
  const hasKeptScore = shelf.hasKeptScore() || store.all().length > 0;
  let keepsScore = hasKeptScore;
  // A browser remembers an import that has failed, so none is tried with no connection.
  const prepare = async () => keepsScore && connection.isUp && navigator.onLine && (await scoreOffline())?.();
  const begin = () => {
    if (keepsScore) return;
    keepsScore = true;
    prepare();
  };
  for (const type of /** @type {const} */ (["input", "submit"])) on(type, "#deal", begin);
  queue.subscribe(({ answer }) => answer && prepare());
  if (hasKeptScore) (await scoreOffline())?.();
}
