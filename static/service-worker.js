// Lets visited pages open with no connection. The server puts CACHE, FILES and HEADERS above this.
// Pages come from the network whenever Scorepad answers, so a new release is never held back.
const PATIENCE = 4000;
const GATEWAY_ERRORS = [502, 504];
// Only a phone that keeps score has these two. static/js/offline/supplies.js puts them in the cache.
const OFFLINE_FILES = "/offline-files";
const OWN_PAGE = "on-this-phone";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @param {Response} reply A proxy may answer in Scorepad's place. A redirect can't be looked into. */
const isScorepads = (reply) =>
  reply.type === "opaqueredirect" || (reply.status < 500 && reply.headers.has("Scorepad-Release"));

/**
 * A request that is left hanging holds one of the few connections that waiting deals need.
 * @param {Request | string} request
 */
async function fetchOrGiveUp(request) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE);
  const reply = await fetch(request, { signal: stop.signal }).catch(() => null);
  clearTimeout(timer);
  return reply && isScorepads(reply) ? reply : null;
}

const olderCaches = async () => (await caches.keys()).filter((name) => name !== CACHE);

// Fetches the older caches' pages again. If one can't be fetched, the installation fails and is tried again, and the
// older pages stay.
async function renewKeptPages() {
  const cache = await caches.open(CACHE);
  for (const name of await olderCaches()) {
    for (const { url } of await (await caches.open(name)).keys()) {
      if (url.includes("/static/") || (await cache.match(url))) continue;
      const reply = await fetchOrGiveUp(url);
      if (!reply) throw new Error("Scorepad didn't answer.");
      if (!reply.ok) continue;
      if (url.endsWith(OFFLINE_FILES)) await cache.addAll((await reply.clone().json()).files);
      await cache.put(url, new Response(await reply.blob()));
    }
  }
}

async function install() {
  await (await caches.open(CACHE)).addAll(FILES);
  await renewKeptPages();
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await olderCaches()) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {Response} copy */
const asAPage = async (copy) => new Response(await copy.blob(), { headers: HEADERS });

/**
 * The page to open at this address. A group's own page draws its home and its matches as the phone knows them.
 * @param {Cache} cache
 * @param {string} url
 */
async function keptCopy(cache, url) {
  const [, home, match] = /^(.*?\/g\/\w+\/)(?:(matches\/.*)|\?.*)?$/.exec(url) ?? [];
  const ownPage = home ? await cache.match(home + OWN_PAGE) : undefined;
  const copy = await cache.match(url, { ignoreSearch: true });
  const best = match ? (copy ?? ownPage) : (ownPage ?? copy);
  return best && asAPage(best);
}

/**
 * Returns the nearest cached page, under the same link if `url` has one, since an app may be installed from any page.
 * @param {Cache} cache
 * @param {string} url
 */
async function nearestCopy(cache, url) {
  const [link] = /^.*?\/g\/\w+\//.exec(url) ?? [];
  const ownPage = link && (await cache.match(link + OWN_PAGE));
  if (ownPage) return asAPage(ownPage);
  const kept = (await cache.keys()).map((request) => request.url).reverse();
  const pages = kept.filter((each) => each.startsWith(link ?? `${worker.registration.scope}g/`));
  const nearest = pages.find((each) => each.endsWith(OWN_PAGE)) ?? pages[0];
  return nearest ? Response.redirect(nearest) : undefined;
}

/** @param {Request} request */
async function openPage(request) {
  const { url } = request;
  const cache = await caches.open(CACHE);
  const isAStart = url === worker.registration.scope || /\/g\/\w+\/$/.test(url);
  const kept = (await keptCopy(cache, url)) ?? (isAStart ? await nearestCopy(cache, url) : undefined);
  if (kept) {
    const reply = await fetchOrGiveUp(request);
    if (reply?.status === 404 || reply?.status === 410) await cache.delete(url);
    return reply ?? kept;
  }
  // Any other page is waited for, since an export or a long history may take its time.
  const reply = await fetch(request).catch(() => null);
  if (reply && !GATEWAY_ERRORS.includes(reply.status)) return reply;
  return (await nearestCopy(cache, url)) ?? reply ?? Response.error();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(openPage(request));
  else if (request.url.includes("/static/")) {
    event.respondWith(caches.match(request).then((kept) => kept ?? fetch(request).catch(() => Response.error())));
  }
});
