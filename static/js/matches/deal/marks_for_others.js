// A mark belongs to its side's tally, so a save that leaves the side out can't hold it. The phone keeps such taps, and
// asks about any that the deal lacks when all its tallies are in.
import { around, filledIn, find, input, inputs, one } from "../../web/dom.js";
import { page } from "../../web/screen.js";
import { snapshots } from "../queue/page.js";
import { actionIn } from "./form.js";

const STORED_AS = "marks-for-others";

/**
 * @typedef {object} Mark
 * @property {string} match
 * @property {number} number The deal's.
 * @property {string} side Its id.
 * @property {string} key The mark's key in a tally.
 * @property {string} what The mark, in words.
 * @property {string} who The side, in words.
 */

/** @type {() => Mark[]} Of every match. Each is dropped once its deal has it, or the player has been asked. */
const everyMark = () => snapshots.read(STORED_AS) ?? [];

const kept = () => everyMark().filter((mark) => mark.match === page.match);

/** @param {Mark[]} marks */
function keep(marks) {
  const ofOtherMatches = everyMark().filter(({ match }) => match !== page.match && snapshots.match(match));
  snapshots.write(STORED_AS, [...ofOtherMatches, ...marks]);
}

/** @param {number} number */
const ofOtherDeals = (number) => kept().filter((mark) => mark.number !== number);

/**
 * @param {HTMLElement} form It is being saved.
 * @param {number} number
 */
export function keepMarksForOthers(form, number) {
  const marks = inputs(".choice.left-out:not(.counted) :checked", form).map((tapped) => {
    const [choice, question] = [around(tapped, ".choice"), around(tapped, ".question")];
    const side = actionIn(form).sides?.[[...around(choice, ".answers").children].indexOf(choice)] ?? "";
    const [key, what] = [question.dataset.key ?? "", question.getAttribute("aria-label") ?? ""];
    return { match: page.match, number, side, key, what, who: choice.textContent.trim() };
  });
  keep([...ofOtherDeals(number), ...marks]);
}

/** @param {Mark} mark Returns its side's tally, once the server has all the tallies of its deal. */
function tallyFor({ number, side }) {
  const match = snapshots.match(page.match);
  const deal = /** @type {{ tallies: Record<string, unknown>[] } | undefined} */ (match?.document.deals[number - 1]);
  return deal?.tallies.every(Boolean) ? deal.tallies[match?.side_ids?.indexOf(side) ?? -1] : undefined;
}

/** @type {(mark: Mark) => boolean} */
const isLacking = (mark) => Boolean(tallyFor(mark)) && !tallyFor(mark)?.[mark.key];

/**
 * Taps the marks again in a form for their deal.
 * @param {HTMLElement} form
 * @param {number} number
 */
export function tapMarksAgain(form, number) {
  const marks = kept().filter((mark) => mark.number === number);
  for (const { key, side } of marks) {
    const column = actionIn(form).sides?.indexOf(side) ?? -1;
    const mark = input(`[data-key="${key}"] > .answers > .choice:nth-child(${column + 1}) input`, form);
    if (mark) mark.checked = true;
  }
}

/** Offers to correct a deal that lacks a mark. Its form opens with the mark tapped, and Cancel lets the matter go. */
export function askAboutLackingMarks() {
  const [notice, form] = [find("#lacking-mark"), find("#deal")];
  if (!notice) return;
  const { kind, number = 0 } = form ? actionIn(form) : {};
  keep(kept().filter((mark) => isLacking(mark) || !tallyFor(mark)));
  if (form && kind === "change" && kept().some((mark) => mark.number === number && isLacking(mark))) {
    tapMarksAgain(form, number);
    keep(ofOtherDeals(number));
    form.dispatchEvent(new Event("input", { bubbles: true }));
  }
  const lacking = kept().find(isLacking);
  const correction = `${page.url}/deals/${lacking?.number}`;
  // A disputed deal has such a link already.
  notice.hidden = !lacking || Boolean(find(`#table-hints a[href="${correction}"]`));
  one("p", notice).textContent = lacking ? filledIn(notice.dataset.says, lacking) : "";
  one("a", notice).setAttribute("href", correction);
}
