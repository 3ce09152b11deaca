// Follows all of a group's matches by one version, on a page with data-group-version.
import { ask } from "../matches/queue/server.js";
import { find, parse } from "../web/dom.js";
import { page, swapIn } from "../web/screen.js";
import { ignoreTapsBriefly } from "../web/steady.js";
import { listen } from "../web/stream.js";

const PAUSE = 2000;
const SHORT_PAUSE = 300; // A busy room always has changes.
const PATIENCE = 4000;

let timer = 0;
let asking = false;
let hasChanged = false;
/** @type {ReturnType<typeof listen>} */
let streamedVersion;

async function look() {
  if (!page.groupVersion) return; // The phone has drawn a match in this page's place.
  const text = streamedVersion(page.base.slice(0, -1));
  const version = text ? { text } : await ask(`${page.base}version`, {}, PATIENCE);
  find("#offline")?.toggleAttribute("hidden", Boolean(version));
  if (!version || version.text === page.groupVersion) return;
  const answer = await ask(location.href, { headers: { "Scorepad-Update": "y" } });
  if (!answer) return;
  if (!answer.reply.ok) return location.reload(); // The link was replaced, or the group deleted.
  const html = parse(answer.text);
  find("#flashes:empty", html)?.remove(); // Keeps the flashed messages that are showing.
  swapIn(html);
  ignoreTapsBriefly("#matches");
}

async function poll() {
  clearTimeout(timer);
  if (asking || document.hidden) return;
  asking = true;
  hasChanged = false;
  try {
    await look();
  } finally {
    asking = false;
    timer = setTimeout(poll, hasChanged ? SHORT_PAUSE : PAUSE);
  }
}

export function followTheGroup() {
  streamedVersion = listen(() => {
    hasChanged = true;
    poll();
  });
  for (const type of ["visibilitychange", "pageshow", "online"]) addEventListener(type, poll);
  poll();
}
