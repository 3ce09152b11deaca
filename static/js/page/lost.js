// A server that is restored from a backup can have fewer deals than this page has seen.
import { find, newToken, one } from "./dom.js";
import { queue } from "./notes.js";
import { page } from "./screen.js";

/** @type {(about: DOMStringMap) => string[]} */
const sidesIn = ({ stored }) => JSON.parse(stored ?? "{}").document?.sides.map(String) ?? [];

/**
 * The page's deals in the seats that the server has, and whether any points found no seat there.
 * @param {DOMStringMap} fresh
 */
function reseated(fresh) {
  const [mine, theirs] = [sidesIn(page), sidesIn(fresh)];
  const order = theirs.map((side) => mine.indexOf(side));
  const isUnchanged = mine.join("\n") === theirs.join("\n");
  const areKnown = !order.includes(-1) && new Set(order).size === order.length;
  /** @type {{ tallies: object[] }[]} */
  const deals = JSON.parse(page.deals ?? "[]");
  return deals.map((deal) => {
    if (isUnchanged) return { deal, isInDoubt: false };
    const isLeftOut = deal.tallies.some((tally, side) => Object.keys(tally).length && !order.includes(side));
    if (!areKnown || isLeftOut) return { deal, isInDoubt: true };
    return { deal: { ...deal, dealer: undefined, tallies: order.map((side) => deal.tallies[side]) }, isInDoubt: false };
  });
}

/**
 * Call it before `html` is swapped in.
 * @param {Document} html
 * @param {number} least The version that the match was known to have reached when it was asked for.
 */
export function noticeLostDeals(html, least) {
  const fresh = one("#page", html).dataset;
  if (fresh.match !== page.match || !(Number(fresh.version) < least)) return;
  const kept = JSON.parse(fresh.deals ?? "[]");
  const lost = reseated(fresh).flatMap(({ deal, isInDoubt }, index) => {
    if (JSON.stringify(deal) === JSON.stringify(kept[index])) return [];
    const { group, match, title } = page;
    const number = index + 1;
    /** @type {import("../queue/store.js").Fields} */
    const fields = [
      ["lost_deal", JSON.stringify(deal)],
      ["seating", isInDoubt ? "changed" : ""],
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
