// Where the keypad lies: beside the form if there is room, or else below it, with Save on top.
import { around } from "../page/dom.js";

const NARROWEST = 232; // Five keys in a row.

const root = document.documentElement;

/**
 * @param {HTMLElement} keypad
 * @param {HTMLElement} box
 */
export function dock(keypad, box) {
  const form = around(box, "form");
  root.classList.remove("keypad-aside");
  const isLow = matchMedia("(max-height: 30em) and (min-width: 35em)").matches;
  root.classList.toggle("keypad-aside", isLow && form.getBoundingClientRect().left < NARROWEST);
  const room = form.getBoundingClientRect().left;
  root.classList.toggle("keypad-below", room < NARROWEST);
  keypad.style.setProperty("--room", `${room}px`);
  root.style.setProperty("--keypad", `${keypad.offsetHeight}px`);
}

/**
 * A box that is in view stays under the finger. Any other brings the rows after it along.
 * @param {HTMLElement} box
 */
export function bringIntoView(box) {
  const { top, bottom } = box.getBoundingClientRect();
  const covered = Number.parseFloat(getComputedStyle(root).scrollPaddingBottom);
  if (top < 0 || bottom > innerHeight - covered) box.scrollIntoView({ block: "center" });
}

/** The page keeps the length that it is scrolled to, so that nothing moves under the finger. */
export function undock() {
  if (root.matches(".keypad-below") && scrollY) document.body.style.minHeight = `${scrollY + innerHeight}px`;
  root.classList.remove("keypad-below", "keypad-aside");
}
