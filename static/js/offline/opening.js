// Replaces this page with one that the phone has drawn. Over plain HTTP, no page can be loaded with no connection.
import { all, find, input, one, showFirstAlert } from "../web/dom.js";
import { opened, page } from "../web/screen.js";
import { lastTapChangesTheScreen } from "../web/taps.js";
import { listOtherGroups } from "./groups.js";

const STYLES = "link[rel=stylesheet]";

/** @type {(element: Element) => string} */
const sourceOf = (element) => element.getAttribute("href") ?? element.getAttribute("src") ?? "";

/**
 * Fetch the styles and scripts that only that page has, and add what the rules can't know.
 * @param {Document} html
 */
export function prepare(html) {
  const present = all(STYLES).map(sourceOf);
  const missing = all(STYLES, html).filter((link) => !present.includes(sourceOf(link)));
  const styles = missing.map(
    (link) =>
      new Promise((done) => {
        const copy = document.head.appendChild(document.importNode(link));
        for (const type of ["load", "error"]) copy.addEventListener(type, done);
      }),
  );
  const scripts = all("script[src]", html).map((script) => import(sourceOf(script)).catch(() => null));
  return Promise.all([...styles, ...scripts, listOtherGroups(html)]);
}

/**
 * @param {Document} html
 * @param {string} address
 */
export function open(html, address, { replace = false } = {}) {
  const [root, fresh] = [one("#page"), one("#page", html)];
  const { release, runtime, worker } = page;
  const wanted = all(STYLES, html).map(sourceOf);
  for (const link of all(STYLES)) if (!wanted.includes(sourceOf(link))) link.remove();
  for (const key of Object.keys(page)) delete page[key];
  Object.assign(page, fresh.dataset, { release, runtime, worker });
  root.className = fresh.className;
  root.replaceChildren(...document.importNode(fresh, true).childNodes);
  document.title = html.title;
  document.body.style.removeProperty("min-height");
  input("footer [name=back]").value = address;
  if (replace || address === location.pathname) history.replaceState(null, "", address);
  else history.pushState(null, "", address);
  scrollTo(0, 0);
  lastTapChangesTheScreen();
  opened.emit();
  // A screen reader starts from the top, as on a page that has been loaded.
  Object.assign(find("h1") ?? root, { tabIndex: -1 }).focus({ preventScroll: true });
  showFirstAlert();
}
