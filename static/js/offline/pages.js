// The addresses that the phone can answer by itself.

import { snapshots } from "../matches/queue/page.js";
import { parse } from "../web/dom.js";
import { page } from "../web/screen.js";
import { open, prepare } from "./opening.js";
import { askTheRules, askToSetUp, hasOldFormat, queuedOn, rulesStart } from "./rules.js";
import { cachedMatches, drawingOfRanking, rankingsOnOffer } from "./standings.js";

/** @typedef {() => Promise<{ page: string | null }>} Drawing The page is null if the server is needed after all. */

/**
 * @param {URL} url
 * @returns {string | undefined} What follows this page's link, if that is where it leads.
 */
export const withinTheGroup = (url) =>
  url.pathname.startsWith(page.base) ? url.pathname.slice(page.base.length) : undefined;

/** @param {URL} url */
export function aboutAMatch(url) {
  const [, match, rest] = /^matches\/(?!new$)(\w+)\/?(.*)$/.exec(withinTheGroup(url) ?? "") ?? [];
  return { match, rest };
}

function home() {
  const matches = cachedMatches().map((match) => ({ match, queuedActions: queuedOn(match.id) }));
  return askTheRules("home", undefined, { matches, ranked: rankingsOnOffer() });
}

/** @type {(query: URLSearchParams) => Drawing | undefined} */
function setUp(query) {
  if (query.has("old") || !snapshots.group(page.group)) return;
  const peopleOf = snapshots.match(query.get("people_of") ?? "");
  return () => askToSetUp(query, { peopleOf });
}

/** @type {(match: string, rest: string, query: URLSearchParams) => Drawing | undefined} */
function ofAMatch(match, rest, query) {
  if (!rest) return () => askTheRules("screen", match);
  if (["rules", "options", "sheet"].includes(rest)) return () => askTheRules("page", match, { name: rest });
  if (rest === "captures")
    return () => askTheRules("captures", match, { table: query.getAll("table"), card: query.get("card") });
  const [, number, inserting] = /^deals\/(\d+)(\/insert)?$/.exec(rest) ?? [];
  if (number) return () => askTheRules("screen", match, { [inserting ? "insert" : "correct"]: Number(number) });
}

/** @type {(url: URL) => Drawing | undefined} */
export function drawingOf(url) {
  const { match, rest } = aboutAMatch(url);
  if (match)
    return snapshots.match(match) && !hasOldFormat(match) ? ofAMatch(match, rest, url.searchParams) : undefined;
  if (url.pathname === page.base.replace(/g\/\w+\/$/, "help")) return () => askTheRules("help", undefined);
  if (page.onlyMatch) return;
  const path = withinTheGroup(url);
  if (path === "matches/new") return setUp(url.searchParams);
  if (path === "" || path === "on-this-phone") return home;
  return drawingOfRanking(url);
}

/**
 * @param {string} drawn
 * @param {string} address
 * @param {{ replace?: boolean }} how
 */
export async function show(drawn, address, how = {}) {
  const html = parse(drawn);
  await prepare(html);
  open(html, address, how);
}

/**
 * @param {string} address
 * @param {{ replace?: boolean }} how
 * @returns {Promise<boolean>} False if only the server can draw that address.
 */
export async function visit(address, how = {}) {
  const url = new URL(address, location.href);
  const drawing = drawingOf(url);
  if (!drawing || !(await rulesStart())) return false;
  const { page: drawn } = await drawing();
  if (drawn) await show(drawn, url.pathname + url.search, how);
  return Boolean(drawn);
}
