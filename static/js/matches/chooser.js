// The game chooser's search box. It narrows the list of all games, and offers an unknown name as a new game.
import { all, around, filledIn, find, input, on, one } from "../web/dom.js";

const BOX = ".finder [type=search]";

/** @type {(text: string) => string} Case, accents, spaces and punctuation make no difference. */
const plain = (text) =>
  text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** @type {(row: HTMLElement) => string[]} */
const namesOf = (row) => JSON.parse(row.dataset.names ?? "[]");

/** @type {WeakMap<HTMLElement, HTMLElement[]>} Each list's games, in the server's order. */
const unsorted = new WeakMap();

/**
 * @param {HTMLElement} row
 * @param {string} sought
 * @returns {{ name: string, rank: number } | undefined} The game's name that fits best. The lowest rank is the best.
 */
function bestName(row, sought) {
  const fits = namesOf(row).flatMap((name, index) => {
    const at = plain(name).indexOf(sought);
    const closeness = plain(name) === sought ? 0 : at === 0 ? 2 : 4;
    return at < 0 ? [] : { name, rank: closeness + Math.min(index, 1) };
  });
  return fits.sort((a, b) => a.rank - b.rank)[0];
}

/**
 * @param {HTMLElement} row
 * @param {string} name
 */
function offerAsNew(row, name) {
  const [target, label] = [one("a, button", row), one("[data-offer]", row)];
  const attribute = target.matches("a") ? "href" : "value";
  target.dataset.blank ??= decodeURI(target.getAttribute(attribute) ?? "");
  const inIt = attribute === "href" ? encodeURIComponent(name) : name;
  target.setAttribute(attribute, filledIn(target.dataset.blank, { name: inIt }));
  label.textContent = filledIn(label.dataset.offer, { name });
}

/** @param {HTMLElement} box */
function search(box) {
  const finder = around(box, ".finder");
  const [list, offer] = [one("ul", finder), one(".new-game", finder)];
  const typed = input(BOX, finder).value.trim();
  const sought = plain(typed);
  const rows = unsorted.get(list) ?? all("[data-names]", list);
  unsorted.set(list, rows);

  const found = rows.flatMap((row) => {
    const best = sought ? bestName(row, sought) : !typed && { name: namesOf(row)[0], rank: 0 };
    row.hidden = !best;
    return best ? { row, ...best } : [];
  });
  for (const { row, name } of found.sort((a, b) => a.rank - b.rank)) {
    one(".fan + span", row).dataset.foundAs = name === namesOf(row)[0] ? "" : name;
    offer.before(row);
  }
  offer.hidden = !typed || found.some(({ row }) => plain(namesOf(row)[0]) === sought);
  offerAsNew(offer, typed);
  one("details", finder).setAttribute("open", "");
}

const close = () => find(".finder details")?.removeAttribute("open");

on("click", BOX, search);
on("input", BOX, (box) => {
  search(box);
  box.scrollIntoView({ block: "start" }); // The keyboard would cover what is found.
});
on("keydown", ".finder", (finder, event) => {
  const box = input(BOX, finder);
  if (event.key === "Escape") {
    box.focus();
    close();
  }
  if (event.target !== box || !["Enter", "ArrowDown"].includes(event.key)) return;
  event.preventDefault(); // Enter would send the form that the box is in.
  search(box);
  const first = one("li:not([hidden]) > *", finder);
  if (event.key === "Enter" && box.value.trim()) first.click();
  else first.focus();
});
on("click", "html", (_, { target }) => /** @type {Element} */ (target).closest(".finder") || close());
on("focusin", "html", (_, { target }) => /** @type {Element} */ (target).closest(".finder, [tabindex]") || close());
