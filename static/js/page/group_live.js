// Follows all of a group's matches by asking for one version, on a page with data-group-version.
import { ask } from "../queue/server.js";
import { find, parse } from "./dom.js";
import { page, swapIn } from "./screen.js";

const PAUSE = 2000;
const PATIENCE = 4000;

let timer = 0;
let asking = false;

async function look() {
  const version = await ask(`${page.base}version`, {}, PATIENCE);
  find("#offline")?.toggleAttribute("hidden", Boolean(version));
  if (!version || version.text === page.groupVersion) return;
  const answer = await ask(location.href);
  if (!answer) return;
  if (!answer.reply.ok) return location.reload(); // The link was replaced, or the group deleted.
  const html = parse(answer.text);
  find("#flashes:empty", html)?.remove(); // What this phone was told still holds.
  swapIn(html);
}

async function poll() {
  clearTimeout(timer);
  if (asking || document.hidden) return;
  asking = true;
  try {
    await look();
  } finally {
    asking = false;
    timer = setTimeout(poll, PAUSE);
  }
}

export function followTheGroup() {
  for (const type of ["visibilitychange", "pageshow", "online"]) addEventListener(type, poll);
  poll();
}
