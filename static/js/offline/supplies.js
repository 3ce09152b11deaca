// Fetching all that the phone needs with no connection, and checking that it is still stored.
// The service worker's cache holds the files. Without one, the browser's HTTP cache has them for an open tab.

import { learn } from "../matches/queue/lost.js";
import { queue, snapshots } from "../matches/queue/page.js";
import { find } from "../web/dom.js";
import { tab } from "../web/navigation.js";
import { page } from "../web/screen.js";
import { cacheName, registerServiceWorker } from "./prepare.js";
import { rulesStart } from "./rules.js";
import { cachedMatches } from "./standings.js";

/**
 * @import { Readiness } from "./ready.js"
 * @typedef {{ id: string, link: string }} GroupLink
 * @typedef {{ files: string[], groups: GroupLink[] }} Needs What `/offline-files` answers.
 */

const MOST_OTHER_GROUPS = 2; // To fetch unasked. Any other is fetched when it is opened.

let rulesHaveFailed = false;

const needsUrl = () => new URL("offline-files", new URL(page.worker, location.href)).href;

/** @param {string} link Returns the address of the page that draws whatever the service worker lacks. */
const shellOf = (link) => `${link}on-this-phone`;

/** A table's link has only its match. */
const pageToReopen = () => (page.onlyMatch ? `${page.base}matches/${page.onlyMatch}` : shellOf(page.base));

/** @param {string} address */
async function fetched(address) {
  const reply = await fetch(address);
  if (!reply.ok || !reply.headers.has("Scorepad-Release")) throw new Error(`Scorepad didn't give ${address}.`);
  return reply;
}

/** @type {(address: string) => Promise<Response | undefined>} Looks only in the cache. */
async function stored(address) {
  const lookUp = tab.mustStayOpen
    ? fetch(address, { cache: "only-if-cached", mode: "same-origin" })
    : caches.match(address, { cacheName });
  const reply = await lookUp.catch(() => undefined);
  return reply?.ok ? reply : undefined;
}

/** @param {string[]} addresses */
async function lacking(addresses) {
  const replies = await Promise.all(addresses.map(stored));
  for (const reply of replies) reply?.body?.cancel();
  return addresses.filter((_, index) => !replies[index]);
}

/** @returns {Promise<Needs | undefined>} */
async function storedNeeds() {
  const reply = await stored(needsUrl());
  return reply?.headers.get("Scorepad-Release") === page.release ? reply.json() : undefined;
}

/** @returns {Promise<GroupLink[]>} The phone's other groups that would open with no connection. */
export async function otherStoredGroups() {
  const { groups = [] } = (!tab.mustStayOpen && (await storedNeeds())) || {};
  const others = groups.filter(({ id }) => id !== page.group && snapshots.group(id));
  const absent = await lacking(others.map(({ link }) => shellOf(link)));
  return others.filter(({ link }) => !absent.includes(shellOf(link)));
}

/** Starts the rules, and remembers for the sign whether they could. */
export async function tryTheRules() {
  rulesHaveFailed = !(await rulesStart());
  return !rulesHaveFailed;
}

/** @returns {Promise<Readiness>} Checks the stores each time, since a browser may clear any of them. */
export async function readiness() {
  const needs = await storedNeeds();
  const absent = await lacking([page.runtime, ...(needs?.files ?? []), ...(tab.mustStayOpen ? [] : [pageToReopen()])]);
  if (rulesHaveFailed || absent.includes(page.runtime)) return "no-rules";
  if (!(page.onlyMatch || snapshots.group(page.group)) || (find("#entry") && !snapshots.match(page.match)))
    return "no-storage";
  if (!needs || absent.length || !(page.onlyMatch || snapshots.standings(page.group))) return "no-pages";
  if (tab.mustStayOpen) return "ready-in-this-tab";
  // The service worker of an earlier release would look in its own cache, which this release's deletes as it takes over.
  const registration = await navigator.serviceWorker.getRegistration();
  const hasTakenOver = (await caches.keys()).every((name) => name === cacheName);
  if (registration?.active && hasTakenOver) return "ready";
  return registration?.installing || registration?.waiting ? "preparing" : "no-pages";
}

/** @param {GroupLink} group */
async function storeGroup({ id, link }) {
  const { matches, ...snapshot } = await (await fetched(`${link}kit`)).json();
  snapshots.keepGroup(id, snapshot);
  for (const match of matches.reverse()) learn(queue, snapshots, { group: id }, match);
}

/** @param {GroupLink} group The server is told which matches the phone has, and keeps those out of its sums. */
async function storeStandings({ id, link }) {
  const versions = new URLSearchParams(cachedMatches(id).map((match) => [match.id, String(match.version)]));
  const { changed, ...standings } = await (await fetched(`${link}standings/snapshot.json?${versions}`)).json();
  for (const match of changed) learn(queue, snapshots, { group: id }, match);
  snapshots.keepStandings(id, standings);
}

/** @type {(cache: Cache, address: string) => Promise<void>} */
const storePage = async (cache, address) => cache.put(address, new Response(await (await fetched(address)).blob()));

/**
 * Caches the phone's other groups. A newly installed app on an iPhone has only the cookie that names them.
 * @param {Cache} cache
 * @param {GroupLink[]} groups
 */
async function storeOtherGroups(cache, groups) {
  for (const group of groups.filter(({ id }) => id !== page.group).slice(0, MOST_OTHER_GROUPS)) {
    if (snapshots.group(group.id) && (await cache.match(shellOf(group.link)))) continue;
    await storeGroup(group);
    await storeStandings(group);
    await storePage(cache, shellOf(group.link));
  }
}

async function fetchEverything() {
  await registerServiceWorker();
  if (!page.onlyMatch) await storeGroup({ id: page.group, link: page.base });
  const reply = await fetched(needsUrl());
  if (reply.headers.get("Scorepad-Release") !== page.release) return;
  /** @type {Needs} */
  const { files, groups } = await reply.clone().json();
  const cache = tab.mustStayOpen ? undefined : await caches.open(cacheName);
  const absent = await lacking([...new Set([page.runtime, ...files])]);
  // One at a time, so that a deal is never kept waiting for a connection.
  for (const file of absent) await (cache ? cache.add(file) : (await fetch(file)).blob());
  await cache?.put(needsUrl(), reply); // The service worker fetches a new release's files if it finds this.
  if (!page.onlyMatch) await storeStandings({ id: page.group, link: page.base });
  // The first start compiles the rules, which is slow. And without them the shell would stay empty.
  const lacksThePage = cache && !(await cache.match(pageToReopen()));
  if ((absent.includes(page.runtime) || lacksThePage) && !(await tryTheRules())) return;
  if (!cache) return;
  if (!page.onlyMatch) await storeOtherGroups(cache, groups);
  if (!page.onlyMatch || lacksThePage) await storePage(cache, pageToReopen());
}

/** @returns {Promise<boolean>} False if it was cut short, and is worth trying again. */
export const fetchSupplies = () =>
  fetchEverything().then(
    () => true,
    () => false,
  );
