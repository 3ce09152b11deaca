// A change that another phone made must not put something else under this player's finger.
import { all, find } from "./dom.js";

const TIME_TO_NOTICE = 700;

/** @param {string} selector */
export function ignoreTapsBriefly(selector) {
  for (const part of all(selector)) {
    part.classList.add("just-changed");
    setTimeout(() => part.classList.remove("just-changed"), TIME_TO_NOTICE);
  }
}

const questions = () => all("#deal .question").filter((question) => question.offsetParent);

/** Describes the visible questions, which differ between the steps of a deal, and between contracts. */
const whatIsAsked = () =>
  String(questions().map((each) => [each.getAttribute("aria-label"), all("button", each).length]));

/**
 * Makes up for what has come or gone above the form: with a gap, or by scrolling.
 * @param {HTMLElement} entry
 * @param {number} down
 */
function moveBack(entry, down) {
  const gap = (Number.parseFloat(entry.style.marginTop) || 0) - down;
  entry.style.marginTop = `${Math.max(gap, 0)}px`;
  if (gap >= 0) return;
  document.body.style.minHeight = `${scrollY - gap + innerHeight}px`;
  scrollBy(0, -gap);
}

/** @param {() => void} change */
export function holdingStill(change) {
  const entry = find("#entry");
  const top = questions()[0]?.getBoundingClientRect().top;
  const height = entry?.offsetHeight;
  const asked = whatIsAsked();
  change();
  if (!entry || top === undefined) return;
  if (asked !== whatIsAsked()) ignoreTapsBriefly("#deal");
  const [question] = questions();
  if (question) moveBack(entry, question.getBoundingClientRect().top - top);
  // The winner takes the form's place, and Rematch comes below it.
  else find("#ending")?.style.setProperty("min-height", `${height}px`);
}

export function closeTheGap({ slowly = false } = {}) {
  const entry = find("#entry");
  const marginTop = entry?.style.removeProperty("margin-top");
  if (slowly && marginTop && !matchMedia("(prefers-reduced-motion)").matches) {
    entry?.animate({ marginTop: [marginTop, "0px"] }, { duration: 400, easing: "ease-in-out" });
  }
}
