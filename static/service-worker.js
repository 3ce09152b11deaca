// Lets visited pages open with no connection. The server puts CACHE, FILES and HEADERS above this.
// Pages come from the network whenever it answers, so a new release is never held back.
const PATIENCE = 4000;

addEventListener("install", (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(FILES)).then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  const dropOld = (names) => Promise.all(names.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
  event.waitUntil(caches.keys().then(dropOld).then(() => clients.claim()));
});

// The home-screen icon opens the group; if that was never visited, its latest match will do.
async function keptCopy(url) {
  const cache = await caches.open(CACHE);
  const within = (await cache.keys()).findLast((kept) => /\/g\/\w+\/$/.test(url) && kept.url.startsWith(url));
  const copy = await cache.match(url, { ignoreSearch: true });
  if (copy) return new Response(copy.body, { headers: HEADERS });
  return within && Response.redirect(within.url);
}

async function openPage(request) {
  const fresh = fetch(request);
  const slow = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const reply = await Promise.race([fresh.catch(() => null), slow]);
  if (reply?.status === 404 || reply?.status === 410) await (await caches.open(CACHE)).delete(request.url);
  return reply && reply.status < 500 ? reply : ((await keptCopy(request.url)) ?? fresh);
}

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(openPage(request));
  else if (request.url.includes("/static/")) event.respondWith(caches.match(request).then((kept) => kept ?? fetch(request)));
});
