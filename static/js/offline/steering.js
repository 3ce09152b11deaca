// Sends links and buttons to the server if it answers and is up to date. Otherwise the phone answers them.

import { queuedChanged } from "../matches/deal/entry.js";
import { queue, serverAnswers } from "../matches/queue/page.js";
import { isUndisputed } from "../matches/queue/queue.js";
import { connection } from "../matches/queue/server.js";
import { isAMatch } from "../matches/queue/store.js";
import { navigate, tab } from "../web/navigation.js";
import { opened, page } from "../web/screen.js";
import { actionOf } from "./buttons.js";
import { aboutAMatch, drawingOf, visit } from "./pages.js";
import { rulesStart } from "./rules.js";
import { rankingAt } from "./standings.js";

/**
 * @import { Handler } from "../web/navigation.js"
 * @import { Action } from "./buttons.js"
 */

const TIMEOUT = 1500;

/** @param {URL} url Returns whether the server would answer without something that waits here. */
function lagsAt(url) {
  // What waits behind a conflict may wait long, and must not keep the server's rankings away.
  if (rankingAt(url))
    return queue.all().some((queued) => queue.isInReach(queued) && isUndisputed(queue.of(queued.match)[0]));
  const { match } = aboutAMatch(url);
  const queuedActions = match ? queue.of(match) : queue.all().filter(isAMatch);
  return queuedActions.some(
    (queued) => queue.isInReach(queued) && (isUndisputed(queued) || (match && isAMatch(queued))),
  );
}

/** @param {Action} action */
async function onThePhone(action) {
  try {
    return (await rulesStart()) && (await action());
  } catch (failure) {
    console.warn("The rules failed on the phone.", failure);
    return false;
  }
}

/** @type {(url: URL, action: Action | undefined) => Handler | undefined} */
export const handlerOf = (url, action) =>
  action &&
  (async (byTheServer) => {
    if (!byTheServer) return onThePhone(action);
    const wasUp = connection.isUp;
    if (wasUp && !lagsAt(url) && (await serverAnswers(TIMEOUT))) {
      byTheServer();
      return true;
    }
    if (!(await onThePhone(action))) return false;
    queue.flush();
    // Other pages don't poll, so nothing else would notice the server's return.
    if (!wasUp && !page.match) serverAnswers(TIMEOUT);
    return true;
  });

/** @type {(url: URL, how?: { replace: boolean }) => Action | undefined} */
export const visitTo = (url, how) => drawingOf(url) && (() => visit(url.href, how));

function followHistory() {
  const here = () => location.pathname + location.search;
  let shown = here();
  const track = () => {
    shown = here();
  };
  opened.follow(track);
  queuedChanged.follow(track);
  addEventListener("popstate", () => {
    if (here() === shown) return;
    const url = new URL(location.href);
    navigate(handlerOf(url, visitTo(url, { replace: true })), () => location.reload());
  });
}

export function steerLinksAndButtons() {
  tab.handlerFor = (url, submitted) =>
    handlerOf(url, submitted ? actionOf(url, submitted.fields, submitted.label) : visitTo(url));
  followHistory();
}
