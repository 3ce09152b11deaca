// A server that is restored from a backup lacks the matches begun since. The snapshot cache may still have them.

import { beginning } from "../matches/queue/begun.js";
import { queue, snapshots } from "../matches/queue/page.js";
import { find, on } from "../web/dom.js";
import { page } from "../web/screen.js";
import { aboutAMatch } from "./pages.js";

/**
 * Offers to send the match again. The player decides, since a match that was moved to another group gives the same 404
 * page.
 */
export function offerTheMissingMatch() {
  const offer = find("#missing-match");
  if (!offer) return;
  const address = aboutAMatch(new URL(location.href)).match;
  const match = snapshots.all().find((each) => each.group === page.group && each.match.id === address)?.match;
  if (!match?.version) return;
  find("main .error")?.remove();
  offer.hidden = false;
  const id = `lost-${match.id}`;
  on("click", "#missing-match button", () => {
    const noon = new Date(`${match.played_on}T12:00`).getTime();
    const fields = beginning(match, snapshots.group(page.group), "", noon);
    // It goes ahead of any deals that wait for it.
    queue.holdLost([{ id, group: page.group, match: match.id, action: { kind: "begin", id, number: 0 }, fields }]);
    queue.sendLostAgain();
    queue.flush();
  });
  queue.subscribe(({ queued, answer }) => {
    if (queued?.id === id && answer?.begun) location.replace(`${page.base}matches/${answer.begun.match}`);
  });
}
