// Keeping score with no connection. Only a phone that keeps score loads this, and never ahead of a page.
import { find, parse } from "../page/dom.js";
import { queue, shelf, warn } from "../page/notes.js";
import { opened, page } from "../page/screen.js";
import { drawWhatWaits } from "./drawing.js";
import { offerTheMissingMatch } from "./missing.js";
import { open } from "./opening.js";
import { aboutAMatch, visit } from "./pages.js";
import { offerAWayForward } from "./refused.js";
import { rulesStart } from "./rules.js";
import { steer, steerLinksAndButtons, visitTo } from "./steering.js";
import { layInSupplies } from "./supplies.js";

let hasBegun = false;
let isSupplied = false;

/** @param {import("../queue/queue.js").News} news */
function followAnswer({ note, answer }) {
  if (!note || !answer?.begun) return;
  isSupplied = false; // The group may have new players now.
  if (answer.begun.match === note.match) return;
  shelf.drop(note.match);
  if (page.match === note.match)
    open(parse(answer.page), `${page.base}matches/${answer.begun.match}`, { replace: true });
}

/** The service worker gives the phone's own page for any address that it lacks, and the server a 404 for a new match. */
async function openTheAddress() {
  const url = new URL(location.href);
  const isUnsent = shelf.match(aboutAMatch(url).match)?.version === 0;
  if (!("shell" in page || (isUnsent && find(".misdeal")))) return;
  const there = visitTo(url, { replace: true });
  const nearest = async () => {
    if (await visit(page.base, { replace: true })) warn("needsServer");
    return true;
  };
  await steer(url, there ?? nearest);
}

async function supply() {
  if (isSupplied || !find("#entry, #setup, #page[data-keep]")) return;
  isSupplied = true;
  isSupplied = await layInSupplies();
  document.documentElement.classList.toggle("supplied", isSupplied);
}

function begin() {
  hasBegun = true;
  queue.subscribe(followAnswer);
  offerAWayForward();
  if (!page.runtime) return; // This page can send what waits, but is no group's.
  opened.follow(drawWhatWaits);
  steerLinksAndButtons();
  openTheAddress();
  offerTheMissingMatch();
}

/** Call it again whenever the connection may have come back, in case something could not be fetched. */
export async function scoreOnThePhone() {
  const isWorthIt = shelf.hasKeptScore() || (page.runtime && (await rulesStart()));
  if (!isWorthIt) return;
  shelf.rememberKeepingScore();
  if (!hasBegun) begin();
  if (!page.runtime) return;
  if (find("#entry, #setup")) await drawWhatWaits();
  if (!queue.all().some((note) => note.action.kind === "begin" && note.state === "waiting")) await supply();
}
