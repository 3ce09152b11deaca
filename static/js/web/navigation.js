// Without a service worker, as over plain HTTP, a page that fails to load leaves the browser's error page in the tab.
// So a link or a form goes to the server only once the server has answered.

import { isPlainPress, pressPlainly, queue, serverAnswers, warn } from "../matches/queue/page.js";
import { connection } from "../matches/queue/server.js";
import { on, one } from "./dom.js";
import { page } from "./screen.js";

/**
 * @import { Fields } from "../matches/queue/store.js"
 * @typedef {{ fields: Fields, label: string }} Submitted A form's inputs, and the text on its button.
 * @typedef {(byTheServer?: () => void) => Promise<boolean>} Handler Returns false if the server is needed.
 */

const PATIENCE = 8000;

/**
 * @typedef {object} Tab
 * @property {boolean} mustStayOpen No service worker can open the page again.
 * @property {Promise<void>} opening Settles once the phone has drawn the first page, if it has to. Links wait for that.
 * @property {(url: URL, submitted?: Submitted) => Handler | undefined} [handlerFor] Set by offline/steering.js.
 */

/** @type {Tab} */
export const tab = { mustStayOpen: !("serviceWorker" in navigator), opening: Promise.resolve() };

let isBusy = false;

/**
 * @param {Handler | undefined} handler
 * @param {() => void} [byTheServer] Loads the page from the server. Omitted if that has just failed.
 */
export async function navigate(handler, byTheServer) {
  if (isBusy) return;
  isBusy = true;
  one("#page").setAttribute("aria-busy", "true");
  try {
    if ((await handler?.(byTheServer)) || !byTheServer) return;
    await queue.flush();
    if (await serverAnswers(PATIENCE)) byTheServer();
    else warn("needsServer");
  } finally {
    isBusy = false;
    one("#page").removeAttribute("aria-busy");
  }
}

const isSafeToLeave = () => !tab.mustStayOpen && connection.isUp && navigator.onLine && !page.drawn;

/** @param {URL} url The service worker has a page for it, and this one could do no better. */
const isTheServiceWorkers = (url) =>
  navigator.serviceWorker?.controller && !(tab.handlerFor && url.pathname.startsWith(page.base));

/**
 * @param {HTMLElement} link
 * @param {MouseEvent} event
 */
function followLink(link, event) {
  const url = new URL(link.getAttribute("href") ?? "", location.href);
  const staysHere = url.hash && url.pathname + url.search === location.pathname + location.search;
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || link.matches("[download], [target]");
  if (event.defaultPrevented || staysHere || opensElsewhere || url.origin !== location.origin) return;
  const handler = tab.handlerFor?.(url);
  if (!handler && (isSafeToLeave() || isTheServiceWorkers(url))) return;
  event.preventDefault();
  tab.opening.finally(() => navigate(handler, () => location.assign(url)));
}

/**
 * @param {HTMLElement} element
 * @param {SubmitEvent} event
 */
function sendForm(element, event) {
  const form = /** @type {HTMLFormElement} */ (element);
  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  if (event.defaultPrevented || isPlainPress() || !button) return;
  const url = new URL(button.getAttribute("formaction") ?? form.action, location.href);
  const fields = /** @type {Fields} */ ([...new FormData(form)]).filter(([name]) => name !== "csrf_token");
  if (button.name) fields.push([button.name, button.value]);
  const handler = tab.handlerFor?.(url, { fields, label: button.textContent?.trim() ?? "" });
  if (!handler && isSafeToLeave()) return;
  event.preventDefault();
  navigate(handler, () => pressPlainly(button));
}

export function guardLinksAndForms() {
  // On the window, so that it comes after whatever else handles the event.
  on("click", "a[href]", followLink, window);
  on("submit", "form", sendForm, window);
}
