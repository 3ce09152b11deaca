// Follows the match by asking for its version. Event streams would each tie up a server thread.
import { ask } from "../queue/server.js";
import { find, one, parse } from "./dom.js";
import { page, swapIn } from "./screen.js";

const LIVELY = 1000;
const DROWSY = 5000;
const DROWSY_AFTER = 30 * 60 * 1000;
const PATIENCE = 4000;

let stirredAt = Date.now();
let timer = 0;
let asking = false;

async function look() {
  const version = await ask(`${page.url}/version`, {}, PATIENCE);
  one("#offline").hidden = Boolean(version);
  if (!version || version.text === page.version) return;
  const answer = await ask(page.watch);
  if (!answer) return;
  if (!answer.reply.ok) return location.reload(); // The link was replaced, or the match moved.
  const hadRematch = find("[data-rematch]");
  swapIn(parse(answer.text));
  stirredAt = Date.now();
  if (!hadRematch) find("[data-rematch]")?.click();
}

async function poll() {
  clearTimeout(timer);
  if (asking || document.hidden) return;
  asking = true;
  try {
    await look();
  } finally {
    asking = false;
    timer = setTimeout(poll, Date.now() - stirredAt > DROWSY_AFTER ? DROWSY : LIVELY);
  }
}

function stir() {
  stirredAt = Date.now();
}

export function followTheMatch() {
  for (const type of ["visibilitychange", "pageshow", "online"]) addEventListener(type, poll);
  for (const type of ["visibilitychange", "pointerdown"]) addEventListener(type, stir);
  poll();
}
