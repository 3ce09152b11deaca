// A player either has points or sits out, so entering one takes the other away.
import { around, input, type } from "../page/dom.js";

/** @param {Event} event */
function followInput({ target }) {
  if (!(target instanceof Element && target.matches(".cell:has(.aside) input"))) return;
  const cell = around(target, ".cell");
  const [sitsOut, box] = [input(".aside input", cell), input("[data-keypad]", cell)];
  if (target === sitsOut && sitsOut.checked) type(box, "");
  else if (target === box && box.value) sitsOut.checked = false;
}

export function keepPointsFromThoseWhoSitOut() {
  // While the event is on its way down, so that the draft gets both changes.
  addEventListener("input", followInput, { capture: true });
}
