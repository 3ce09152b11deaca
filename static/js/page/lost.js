// A server that is restored from a backup can have fewer deals than this page has seen.
import { find, newToken, one } from "./dom.js";
import { queue } from "./notes.js";
import { page } from "./screen.js";

/** @type {(deals: string | undefined) => string[]} */
const eachAsJson = (deals) => JSON.parse(deals ?? "[]").map((/** @type {unknown} */ deal) => JSON.stringify(deal));

/**
 * Call it before `html` is swapped in.
 * @param {Document} html
 * @param {number} least The version that the match was known to have reached when it was asked for.
 */
export function noticeLostDeals(html, least) {
  const fresh = one("#page", html).dataset;
  if (fresh.match !== page.match || !(Number(fresh.version) < least)) return;
  const kept = eachAsJson(fresh.deals);
  const lost = eachAsJson(page.deals).flatMap((deal, index) => {
    if (deal === kept[index]) return [];
    const { group, match, title } = page;
    const number = index + 1;
    /** @type {import("../queue/store.js").Fields} */
    const fields = [
      ["lost_deal", deal],
      ["token", newToken()],
      ["another", "y"],
    ];
    const summary = find(`#deal-${number} summary`)?.textContent;
    // Two tabs that both notice make one note of it.
    return { id: `lost-${match}-${page.version}-${number}`, group, match, title, kind: "new", number, fields, summary };
  });
  queue.holdLost(lost);
  one("#went-back").hidden = false;
  page.version = "0"; // Or the older page would be taken for a late answer.
}
