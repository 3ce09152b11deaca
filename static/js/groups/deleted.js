// A deleted group's page reloads by itself when the group is back, since nobody can reload a TV.
import { ask } from "../matches/queue/server.js";

const GONE = 410;
const PAUSE = 3000;

async function look() {
  const answer = document.hidden ? null : await ask(location.href);
  if (answer && answer.reply.status !== GONE) location.reload();
  else setTimeout(look, PAUSE);
}

setTimeout(look, PAUSE);
