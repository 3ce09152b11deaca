// The ± beside a box shows and changes the sign of what is in the box. The number itself holds the sign.
import { all, around, input, type } from "../../web/dom.js";
import { filled } from "./form.js";
import { sumOf, written } from "./sums.js";

/** @param {string} typed */
const isNegative = (typed) => (sumOf(typed) ? Number(sumOf(typed)) < 0 : /^\s*[-−]/.test(typed));

/**
 * @param {string} typed
 * @param {boolean} negative
 */
function withSign(typed, negative) {
  if (isNegative(typed) === negative) return typed;
  const sum = sumOf(typed);
  if (sum) return written(-sum);
  return negative ? `−${typed}` : typed.replace(/[-−]/, "");
}

/** @param {Element} inCell */
function partsBeside(inCell) {
  const cell = around(inCell, ".cell");
  return { tick: input(".sign input", cell), box: input("[data-keypad]", cell) };
}

/** @param {Event} event */
function followInput({ target }) {
  if (!(target instanceof Element && target.matches(".cell:has(.sign) input"))) return;
  const { tick, box } = partsBeside(target);
  if (target === tick) type(box, withSign(box.value, tick.checked));
  else tick.checked = isNegative(box.value);
}

/** A ticked ± beside a plain number comes from an older draft, or from before the scripts had started. */
function putTheSignsInTheBoxes() {
  for (const { tick, box } of all("#deal .sign").map(partsBeside)) {
    if (tick.checked) box.value = withSign(box.value, true);
    tick.checked = isNegative(box.value);
  }
}

export function keepSignsInTheirNumbers() {
  // In the capture phase, so that the draft gets both the box and its ±.
  addEventListener("input", followInput, { capture: true });
  filled.follow(putTheSignsInTheBoxes);
}

// A player either has points or sits out, so entering one takes the other away.

/** @param {Event} event */
function followSittingOut({ target }) {
  if (!(target instanceof Element && target.matches(".cell:has(.aside) input"))) return;
  const cell = around(target, ".cell");
  const [sitsOut, box] = [input(".aside input", cell), input("[data-keypad]", cell)];
  if (target === sitsOut && sitsOut.checked) type(box, "");
  else if (target === box && box.value) sitsOut.checked = false;
}

export function keepPointsFromThoseWhoSitOut() {
  // In the capture phase, so that the draft gets both changes.
  addEventListener("input", followSittingOut, { capture: true });
}
