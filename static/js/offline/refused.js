// A match that the server refused, as when two of its players have been merged, is sent again under other names.

import { namesIn, withNames } from "../matches/queue/begun.js";
import { queue, snapshots } from "../matches/queue/page.js";
import { isShutOut } from "../matches/queue/queue.js";
import { isAMatch } from "../matches/queue/store.js";
import { listed } from "../matches/queue/waiting.js";
import { all, around, find, input, inputs, on, one } from "../web/dom.js";
import { page } from "../web/screen.js";
import { visit } from "./pages.js";

/** @param {HTMLElement} row */
const refusedMatchAt = (row) =>
  queue.all().find((queued) => queued.id === row.dataset.queued && isAMatch(queued) && queued.state === "held");

function askForNames() {
  for (const row of all("#waiting li")) {
    const queued = refusedMatchAt(row);
    if (!queued || isShutOut(queued) || !find("form[hidden]", row)) continue;
    const box = input("input", row);
    box.replaceWith(...namesIn(queued).map((name) => Object.assign(box.cloneNode(), { value: name ?? "" })));
    one("form", row).hidden = false;
  }
}

export function offerAWayForward() {
  on("submit", "#waiting form", (form, event) => {
    event.preventDefault();
    const queued = refusedMatchAt(around(form, "li"));
    const names = inputs("input", form).map((box) => box.value);
    if (queued) queue.add(withNames(queued, names));
    queue.flush();
  });
  on("click", "[data-discard]", () => {
    if (page.version !== "0" || queue.of(page.match).length) return;
    snapshots.drop(page.match);
    visit(page.base, { replace: true });
  });
  listed.follow(askForNames);
  askForNames();
}
