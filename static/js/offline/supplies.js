// Fetching, while there is a connection, all that the phone needs when there is none.
import { queue, shelf } from "../page/notes.js";
import { page } from "../page/screen.js";
import { learn } from "../queue/lost.js";

/** @param {string} address */
async function fetched(address) {
  const reply = await fetch(address);
  if (!reply.ok || !reply.headers.has("Scorepad-Release")) throw new Error(`Scorepad didn't give ${address}.`);
  return reply;
}

/** @param {Cache | undefined} cache Without one, the browser's own has the files for an open tab. */
async function keepFiles(cache) {
  const list = new URL("offline-files", new URL(page.worker, location.href)).href;
  const reply = await fetched(list);
  if (reply.headers.get("Scorepad-Release") !== page.release) return;
  // One at a time, so that a deal is never kept waiting for a connection.
  for (const file of await reply.clone().json()) {
    if (!cache) await (await fetch(file)).blob();
    else if (!(await cache.match(file))) await cache.add(file);
  }
  await cache?.put(list, reply); // The service worker fetches a new release's files if it finds this.
}

/** @returns {Promise<boolean>} Whether it got everything. */
export async function layInSupplies() {
  const { base, group, onlyMatch, release } = page;
  try {
    if (!onlyMatch) {
      const { under_way, ...kit } = await (await fetched(`${base}kit`)).json();
      shelf.keepGroup(group, kit);
      for (const match of under_way.reverse()) learn(queue, shelf, { group }, match);
    }
    const cache = "serviceWorker" in navigator ? await caches.open(`scorepad-${release}`) : undefined;
    await keepFiles(cache);
    const shell = `${base}on-this-phone`;
    if (cache && !onlyMatch) await cache.put(shell, new Response(await (await fetched(shell)).blob()));
    return true;
  } catch {
    return false;
  }
}
