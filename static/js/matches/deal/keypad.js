// A keypad that adds, multiplies and counts cards, in place of the system's. Each box names its keys in data-keypad.
import { all, around, find, inputs, on, one } from "../../web/dom.js";
import { lastTapChangesTheScreen } from "../../web/taps.js";
import { filled, totalIn } from "./form.js";
import { addCards, cardsCounted, clear, erase, goOnFromTheNumber, isWorth, press } from "./keys.js";
import { sumOf } from "./sums.js";

const BOXES = "[data-keypad]";
const CONTROLS = "a, button, input, label, select, summary, textarea";

/** @type {HTMLElement} Placed outside `#page`, so that live updates leave it alone. */
let keypad;
/** @type {HTMLInputElement} The box that it is open for, or last was. */
let box;

const isOpen = () => Boolean(keypad && !keypad.hidden);

/** People count one side at a time, so this is the box below, or else the next side's first. */
function nextBox() {
  const sideOf = (/** @type {HTMLElement} */ each) => Number(each.dataset.side ?? 0);
  const boxes = inputs(BOXES, around(box, "form")).sort((one, other) => sideOf(one) - sideOf(other));
  const isAsked = (/** @type {HTMLElement} */ each) =>
    each.offsetParent && !each.closest(".cell")?.querySelector(".aside :checked");
  return boxes.slice(boxes.indexOf(box) + 1).find(isAsked);
}

/**
 * A box is too narrow for a sum, so it shows the total. The text shows while the caret is inside it, and if it was
 * left unfinished.
 * @param {HTMLInputElement} each
 */
function showsItsTotal(each) {
  if (sumOf(each.value) === null || totalIn(each) === each.value) return false;
  return isOpen() && each === box ? each.selectionEnd === each.value.length : !/[-−×x*]\s*$/i.test(each.value);
}

function showTheReadout() {
  const total = sumOf(box.value) === null ? "" : totalIn(box);
  const output = one("output", keypad);
  if (output.textContent !== total) output.textContent = total; // A screen reader speaks every write.
  one(".readout span", keypad).textContent = box.value === total ? "" : box.value;
  const count = cardsCounted(box);
  for (const card of all("[data-points]", keypad)) {
    one("b", card).textContent = `${count ? `${count}×` : "+"}${card.dataset.points}`;
  }
}

function showSums() {
  for (const each of inputs(`.cell ${BOXES}`)) {
    const label = around(each, "label");
    if (showsItsTotal(each)) label.dataset.sum = totalIn(each);
    else delete label.dataset.sum;
    find(".invitation", around(each, ".cell"))?.toggleAttribute("hidden", Boolean(each.value));
  }
  if (isOpen()) showTheReadout();
}

/** @param {string} key */
function keyFor(key) {
  const button = document.createElement("button");
  button.dataset.key = button.textContent = key;
  return button;
}

function showKeys() {
  const keys = (box.dataset.keypad ?? "").split(" ").filter(Boolean);
  const signs = keys.filter((key) => key !== "+" && !isWorth(key));
  const bottomRow = [one("[data-does=clear]", keypad), ...["0", ...signs].map(keyFor)];
  one(".digits", keypad).replaceChildren(...[..."789456123"].map(keyFor), ...bottomRow);
  one(".worths", keypad).replaceChildren(...keys.filter(isWorth).map(keyFor));
  const cards = box.closest(".question")?.querySelector("template");
  if (cards) one(".worths", keypad).append(cards.content.cloneNode(true));
  for (const sign of all(".actions [data-key]", keypad)) sign.hidden = !keys.includes("+");
  const next = one("[data-next]", keypad);
  next.textContent = next.dataset[nextBox() ? "next" : "done"] ?? "";
  // Tab skips the keypad, since a keyboard has its own digits.
  for (const button of all("button", keypad)) button.tabIndex = -1;
}

function build() {
  document.body.append(/** @type {HTMLTemplateElement} */ (one("#keypad-parts")).content.cloneNode(true));
  return one("#keypad");
}

/** @param {HTMLInputElement} chosen */
function open(chosen) {
  if (isOpen() && box === chosen) return;
  keypad ??= build();
  box?.classList.remove("typed-in");
  box = chosen;
  box.classList.add("typed-in");
  keypad.hidden = false;
  one(".readout b", keypad).textContent = box.getAttribute("aria-label") ?? box.labels?.[0].textContent ?? "";
  showKeys();
  showSums();
  dock(keypad, box);
}

export function close() {
  if (!isOpen()) return;
  undock();
  keypad.hidden = true;
  box.classList.remove("typed-in");
  showSums();
}

/** @param {HTMLInputElement} chosen */
export function goTo(chosen) {
  open(chosen);
  chosen.focus({ preventScroll: true });
  const isUnfinished = /[-−+×]$/.test(chosen.value);
  chosen.setSelectionRange(isUnfinished ? chosen.value.length : 0, chosen.value.length);
  showSums();
  bringIntoView(chosen);
}

/** @param {HTMLElement} button */
function useKey({ dataset: { key, points, does } }) {
  if (points) return addCards(box, points);
  if (key) return press(box, key);
  if (does === "erase") return erase(box);
  if (does === "clear") return clear(box);
  lastTapChangesTheScreen();
  const next = does === "next" && nextBox();
  if (next) return goTo(next);
  box.focus({ preventScroll: true }); // A screen reader was on the key.
  close();
}

/**
 * Opens, uses or closes the keypad on a click. Moving things any earlier would make the tap end on another element.
 * @param {MouseEvent} tap
 */
function followTap({ target }) {
  const control = target instanceof Element && around(target, CONTROLS);
  if (!control) return;
  if (control.closest("#keypad")) return useKey(control);
  if (isOpen() && (control === box || control.contains(box))) return;
  if (control.matches(BOXES)) {
    lastTapChangesTheScreen(); // A second tap would put the caret in the number that is selected.
    return goTo(/** @type {HTMLInputElement} */ (control));
  }
  if (!isOpen()) return;
  const before = control.getBoundingClientRect();
  close();
  const { x, y } = control.getBoundingClientRect();
  if (x !== before.x || y !== before.y) lastTapChangesTheScreen();
}

/**
 * @param {HTMLElement} focused
 * @param {FocusEvent} event
 */
function followFocus(focused, event) {
  const field = /** @type {HTMLInputElement} */ (focused);
  if (!field.matches(BOXES)) {
    if (field.matches("[role=alert], :focus-visible:not(#keypad *)")) close();
    return;
  }
  // Focus that only comes back, after a live update or from another app, changes nothing.
  const cameFrom = /** @type {Element | null} */ (event.relatedTarget);
  if (field.name === box?.name && (!cameFrom || cameFrom.closest("#keypad"))) return;
  open(field);
  bringIntoView(field);
}

/** Attaches the keypad to new boxes, since a live update may replace an untouched form. */
function adoptBoxes() {
  const boxes = inputs(BOXES);
  for (const each of boxes) each.inputMode = "none";
  if (!isOpen() || box.offsetParent) return;
  const successor = boxes.find((each) => each.name === box.name && each.offsetParent);
  if (successor) open(successor);
  else close();
}

export function typeOnTheKeypad() {
  on("mousedown", `#keypad, ${BOXES}`, (target, event) => {
    if (!(isOpen() && target === box)) event.preventDefault(); // The focus stays where it is.
  });
  // In the capture phase, so that the keypad is closed before Save or Cancel changes the form.
  document.addEventListener("click", followTap, { capture: true });
  on("focusin", `${CONTROLS}, [role=alert]`, followFocus);
  on("input", "form", showSums);
  document.addEventListener("selectionchange", showSums);
  filled.follow(showSums);
  on("keydown", "body", (_, event) => event.key === "Escape" && close());
  on("keydown", BOXES, (_, { key }) => isOpen() && /^[-+×x*]$/.test(key) && goOnFromTheNumber(box));
  addEventListener("resize", () => isOpen() && dock(keypad, box));
  matchMedia("(orientation: portrait)").addEventListener("change", () => isOpen() && bringIntoView(box));
  new MutationObserver(adoptBoxes).observe(one("#page"), { childList: true, subtree: true });
  adoptBoxes();
  showSums();
  const begun = find(`${BOXES}:focus`);
  if (!begun) return;
  open(/** @type {HTMLInputElement} */ (begun)); // The player may be in the middle of a number.
  bringIntoView(begun);
}

// Where the keypad lies: beside the form if there is room, or else below it, with Save on top.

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

/** @param {HTMLElement} element Returns whether it is lower than the top of the keypad and Save. */
export const isUnderTheKeypad = (element) =>
  element.getBoundingClientRect().bottom > innerHeight - Number.parseFloat(getComputedStyle(root).scrollPaddingBottom);

/**
 * Centres a box that is out of view, which also shows the rows after it. A visible box isn't moved.
 * @param {HTMLElement} box
 */
export function bringIntoView(box) {
  if (box.getBoundingClientRect().top < 0 || isUnderTheKeypad(box)) box.scrollIntoView({ block: "center" });
}

/** Frees the keypad's space. The page stays long enough not to scroll, so nothing moves under the finger. */
export function undock() {
  if (root.matches(".keypad-below") && scrollY) document.body.style.minHeight = `${scrollY + innerHeight}px`;
  root.classList.remove("keypad-below", "keypad-aside");
}
