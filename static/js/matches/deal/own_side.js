// The side that this phone counts for. It is chosen under More, or learnt from what the phone saves.
import { inputs } from "../../web/dom.js";
import { page } from "../../web/screen.js";
import { snapshots } from "../queue/page.js";
import { actionIn, dealForm } from "./form.js";

const STORED_AS = "own-side";
const A_SITTING = 4 * 60 * 60 * 1000; // On another evening, one phone may well count for everyone.

/**
 * @typedef {object} Memory Of the match that was last counted.
 * @property {string} [match]
 * @property {string} [group]
 * @property {number} [at] When the phone last counted.
 * @property {string} [name] The side's, by which it is found in the group's next match.
 * @property {string} [side] Its id, which outlives a change of seats.
 * @property {boolean} [isSettled] It was chosen, or saved alone in two deals. Filling in for another then changes nothing.
 * @property {number} [number] The deal that the phone last saved a part of.
 * @property {string[]} [saved] The sides that it has saved in that deal.
 */

function sidesInTheForm() {
  const form = dealForm();
  const names = inputs("[name=counts_for] option").filter(({ value }) => /^\d/.test(value));
  return ((form && actionIn(form).sides) ?? []).map((id, column) => ({ id, name: names[column]?.textContent }));
}

/** @returns {Memory} */
function recall() {
  /** @type {Memory} */
  const memory = snapshots.read(STORED_AS) ?? {};
  if (memory.match === page.match) return memory;
  const isTheSameSitting = memory.group === page.group && Date.now() - (memory.at ?? 0) < A_SITTING;
  const side = isTheSameSitting && sidesInTheForm().find(({ name }) => name === memory.name);
  return side ? { side: side.id, isSettled: memory.isSettled } : {};
}

/** @param {Memory} memory If the browser refuses storage, the form goes on showing every side. */
function keep(memory) {
  const name = sidesInTheForm().find(({ id }) => id === memory.side)?.name;
  snapshots.write(STORED_AS, { ...memory, match: page.match, group: page.group, at: Date.now(), name });
}

export const ownSide = () => recall().side;

/** @param {number} number */
export const savedPartOf = (number) => recall().number === number;

/** @param {string} side */
export const rememberSide = (side) => keep({ side, isSettled: true });

export const forgetSide = () => keep({});

/**
 * A phone counts for a side if that is all it has saved of a deal. One that goes on to mend a forgotten box doesn't.
 * @param {number} number
 * @param {string[]} sides
 * @param {{ isWhole: boolean }} deal
 */
export function noteSaved(number, sides, { isWhole }) {
  const known = recall();
  if (isWhole) {
    if (known.number) keep(known.isSettled ? { side: known.side, isSettled: true } : {});
    return;
  }
  const saved = [...new Set([...((known.number === number && known.saved) || []), ...sides])];
  const isSettled = known.isSettled || (known.number !== number && known.side && sides.includes(known.side));
  const side = isSettled ? known.side : saved.length === 1 ? saved[0] : undefined;
  keep({ side, isSettled: Boolean(isSettled), number, saved });
}
