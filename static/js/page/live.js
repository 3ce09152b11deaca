// Follows the match by its version, which a stream tells or the page asks for.
import { isUntouched } from "../deal/entry.js";
import { ask, connection } from "../queue/server.js";
import { find, one, parse } from "./dom.js";
import { noticeLostDeals } from "./lost.js";
import { queue } from "./notes.js";
import { opened, page, swapIn } from "./screen.js";
import { deafenBriefly, holdingStill } from "./steady.js";
import { listen } from "./stream.js";

const LIVELY = 1000;
const DROWSY = 5000;
const DROWSY_AFTER = 30 * 60 * 1000;
const PATIENCE = 4000;

let stirredAt = Date.now();
let timer = 0;
let asking = false;
let hasNews = false;
/** @type {ReturnType<typeof listen>} */
let heardAt;
// Someone who has just come back to this page means to stay, whatever it has missed.
let hasCaughtUp = false;

/** @param {Document} html */
function update(html) {
  find("#flashes:empty", html)?.remove(); // What this phone was told still holds.
  const wasWaitingForARematch = !page.playing && !find("[data-rematch]");
  const wasPlaying = page.playing;
  holdingStill(() => swapIn(html));
  deafenBriefly("#last-deal, #overtaken, #state");
  stirredAt = Date.now();
  const isFree = isUntouched() && !queue.of(page.match).length;
  if (hasCaughtUp && isFree && (wasWaitingForARematch || (wasPlaying && page.newRematch))) {
    find("[data-rematch]")?.click();
  }
}

async function currentVersion() {
  const text = heardAt(page.url);
  if (!text) return ask(`${page.url}/version`, {}, PATIENCE);
  connection.isUp = true;
  return { text, reply: { ok: true } };
}

async function look() {
  const { match } = page;
  const version = await currentVersion();
  if (match !== page.match) return;
  one("#offline").hidden = Boolean(version);
  // A match that has yet to arrive, or whose link was replaced, is played on while the phone can draw it.
  const isAhead = queue.of(match).some((note) => page.drawn || note.kind === "begin");
  if (!version || (isAhead && !version.reply.ok)) return;
  if (version.text !== page.version || (page.drawn && !isAhead)) {
    const known = Number(page.version);
    const answer = await ask(page.watch);
    if (!answer || match !== page.match) return;
    if (!answer.reply.ok) return location.reload(); // The link was replaced, or the match moved.
    const html = parse(answer.text);
    noticeLostDeals(html, known);
    update(html);
  }
  hasCaughtUp = true;
}

async function poll() {
  clearTimeout(timer);
  if (asking || document.hidden) return;
  asking = true;
  hasNews = false;
  try {
    if (page.match) await look();
  } finally {
    asking = false;
    const pause = Date.now() - stirredAt > DROWSY_AFTER ? DROWSY : LIVELY;
    timer = setTimeout(poll, hasNews ? 0 : pause);
  }
}

function stir() {
  stirredAt = Date.now();
}

export function followTheMatch() {
  deafenBriefly("#last-deal"); // Undo may be where the tap that opened this page was.
  heardAt = listen(() => {
    hasNews = true;
    poll();
  });
  const leave = () => {
    hasCaughtUp = false;
  };
  addEventListener("pagehide", leave);
  opened.follow(leave);
  opened.follow(poll);
  for (const type of ["visibilitychange", "pageshow", "online"]) addEventListener(type, poll);
  for (const type of ["visibilitychange", "pointerdown"]) addEventListener(type, stir);
  poll();
}
