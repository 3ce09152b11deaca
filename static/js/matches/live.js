// Follows the match by its version, which comes from a stream or from polling.

import { find, one, parse } from "../web/dom.js";
import { opened, page, swapIn } from "../web/screen.js";
import { holdingStill, ignoreTapsBriefly } from "../web/steady.js";
import { listen } from "../web/stream.js";
import { isUntouched } from "./deal/entry.js";
import { learnFrom, queue, snapshots, versionOf } from "./queue/page.js";
import { ask, connection } from "./queue/server.js";
import { isAMatch } from "./queue/store.js";

const POLL_EVERY = 1000;
const POLL_EVERY_WHEN_IDLE = 5000;
const IDLE_AFTER = 30 * 60 * 1000;
const TIMEOUT = 4000;

let activeAt = Date.now();
let timer = 0;
let asking = false;
let hasChanged = false;
/** @type {ReturnType<typeof listen>} */
let streamedVersion;
// False until the first update after the page is opened. That one never follows a rematch, since the player has chosen
// to look at this match.
let hasCaughtUp = false;

/** @param {Document} html */
function update(html) {
  find("#flashes:empty", html)?.remove(); // Keeps the flashed messages that are showing.
  const wasWaitingForARematch = !page.playing && !find("[data-rematch]");
  const wasPlaying = page.playing;
  holdingStill(() => swapIn(html));
  ignoreTapsBriefly("#last-deal, #stale, #state");
  activeAt = Date.now();
  const isFree = isUntouched() && !queue.of(page.match).length;
  if (hasCaughtUp && isFree && (wasWaitingForARematch || (wasPlaying && page.newRematch))) {
    find("[data-rematch]")?.click();
  }
}

/** @type {(match: { version?: number | string, mark?: string }) => string} */
const stateOf = ({ version, mark }) => `${version}-${mark}`;

/** @returns {Promise<{ state: string, isThere: boolean } | null>} */
async function currentState() {
  const heard = streamedVersion(page.url);
  if (heard) {
    connection.isUp = true;
    return { state: heard, isThere: true };
  }
  const answer = await ask(`${page.url}/version`, {}, TIMEOUT);
  if (!answer) return null;
  return { state: `${answer.text}-${answer.reply.headers.get("Scorepad-Mark")}`, isThere: answer.reply.ok };
}

async function look() {
  const { match } = page;
  const current = await currentState();
  if (match !== page.match) return;
  one("#offline").hidden = Boolean(current);
  // A match that has yet to arrive, or whose link was replaced, is played on while the phone can draw it.
  const isAhead = queue.of(match).some((queued) => page.drawn || isAMatch(queued));
  if (!current || (isAhead && !current.isThere)) return;
  // The phone may have seen a later state than this page, before the server went back to a backup.
  const known = [page, (!hasCaughtUp && page.group && snapshots.match(match)) || page];
  if (known.some((each) => stateOf(each) !== current.state) || (page.drawn && !isAhead)) {
    const least = versionOf(match);
    const answer = await ask(page.watch);
    if (!answer || match !== page.match) return;
    if (!answer.reply.ok) return location.reload(); // The link was replaced, or the match moved.
    const html = parse(answer.text);
    learnFrom(html, least);
    update(html);
  }
  hasCaughtUp = true;
}

async function poll() {
  clearTimeout(timer);
  if (asking || document.hidden) return;
  asking = true;
  hasChanged = false;
  try {
    if (page.match) await look();
  } finally {
    asking = false;
    const pause = Date.now() - activeAt > IDLE_AFTER ? POLL_EVERY_WHEN_IDLE : POLL_EVERY;
    timer = setTimeout(poll, hasChanged ? 0 : pause);
  }
}

function markActive() {
  activeAt = Date.now();
}

export function followTheMatch() {
  learnFrom(document);
  ignoreTapsBriefly("#last-deal"); // Undo may be where the tap that opened this page was.
  streamedVersion = listen(() => {
    hasChanged = true;
    poll();
  });
  const leave = () => {
    hasCaughtUp = false;
  };
  addEventListener("pagehide", leave);
  opened.follow(leave);
  opened.follow(poll);
  for (const type of ["visibilitychange", "pageshow", "online"]) addEventListener(type, poll);
  for (const type of ["visibilitychange", "pointerdown"]) addEventListener(type, markActive);
  poll();
}
