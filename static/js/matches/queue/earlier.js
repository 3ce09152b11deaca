// A long match's updates leave out the deals that this page holds already. They are put back here.

/** @param {Record<string, string | undefined>} page What `#page` holds when the request is made. */
export function earlierDeals({ snapshot = "{}", deals = "[]" }) {
  const { earlier = "" } = JSON.parse(snapshot);
  const opening = () => {
    const held = JSON.stringify(JSON.parse(deals).slice(0, Number.parseInt(earlier, 10)));
    return `data-deals='${held.slice(0, -1).replaceAll("&", "&amp;").replaceAll("'", "&#39;")},`;
  };
  return {
    headers: { "Scorepad-Holds": earlier },
    /** @param {string} html */
    putBack: (html) => html.replace("data-later-deals='[", opening),
  };
}
