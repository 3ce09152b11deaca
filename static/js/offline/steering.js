// Links and buttons go to the server if it is of use, and are otherwise answered on the phone.
import { noteChanged } from "../deal/entry.js";
import { on, one } from "../page/dom.js";
import { isPlainPress, pressPlainly, queue, serverAnswers, warn } from "../page/notes.js";
import { opened, page } from "../page/screen.js";
import { connection } from "../queue/server.js";
import { actionOf } from "./buttons.js";
import { aboutAMatch, drawingOf, visit } from "./pages.js";
import { isUndisputed, rulesStart } from "./rules.js";

/** @import { Action } from "./buttons.js" */

export const PATIENCE = 1500;
const PATIENCE_IF_NEEDED = 8000;

let isBusy = false;

/** @param {URL} url Gives whether the server would answer without something that waits here. */
function lagsAt(url) {
  const { match } = aboutAMatch(url);
  const notes = match ? queue.of(match) : queue.all().filter((note) => note.action.kind === "begin");
  return notes.some((note) => queue.isInReach(note) && (isUndisputed(note) || (match && note.action.kind === "begin")));
}

/** @param {Action | undefined} action */
async function onThePhone(action) {
  try {
    return Boolean(action && (await rulesStart()) && (await action()));
  } catch (failure) {
    console.warn("The rules failed on the phone.", failure);
    return false;
  }
}

/**
 * @param {URL} url
 * @param {Action | undefined} action
 * @param {() => void} [byTheServer] Unless the server has just failed to give it.
 */
async function choose(url, action, byTheServer) {
  if (!byTheServer) return void (await onThePhone(action));
  const wasUp = connection.isUp;
  if (action && wasUp && !lagsAt(url) && (await serverAnswers(PATIENCE))) return byTheServer();
  if (await onThePhone(action)) {
    queue.flush();
    if (!wasUp && !page.match) serverAnswers(PATIENCE); // Only a match's page asks by itself.
    return;
  }
  await queue.flush();
  if (await serverAnswers(PATIENCE_IF_NEEDED)) byTheServer();
  else warn("needsServer");
}

/** @type {typeof choose} */
export async function steer(url, action, byTheServer) {
  if (isBusy) return;
  isBusy = true;
  one("#page").setAttribute("aria-busy", "true");
  try {
    await choose(url, action, byTheServer);
  } finally {
    isBusy = false;
    one("#page").removeAttribute("aria-busy");
  }
}

/** @type {(url: URL, how?: { replace: boolean }) => Action | undefined} */
export const visitTo = (url, how) => drawingOf(url) && (() => visit(url.href, how));

/** @param {Action | undefined} action Gives whether the browser can be left to it. A failed load would end an open tab. */
const isSafe = (action) => !page.base || (!action && connection.isUp && navigator.onLine && !page.drawn);

/**
 * @param {HTMLElement} link
 * @param {MouseEvent} event
 */
function followLink(link, event) {
  const url = new URL(link.getAttribute("href") ?? "", location.href);
  const staysHere = url.hash && url.pathname === location.pathname;
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || link.hasAttribute("download");
  if (event.defaultPrevented || staysHere || opensElsewhere || url.origin !== location.origin) return;
  const action = visitTo(url);
  if (isSafe(action)) return;
  event.preventDefault();
  steer(url, action, () => location.assign(url));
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
  // The front page's tiles lead back to it, but its form is for a group.
  if (form.id === "setup") url.pathname = new URL(form.action).pathname;
  const fields = /** @type {[string, string][]} */ ([...new FormData(form)]).filter(([name]) => name !== "csrf_token");
  if (button.name) fields.push([button.name, button.value]);
  const action = actionOf(url, fields, button.textContent?.trim() ?? "");
  if (isSafe(action)) return;
  event.preventDefault();
  steer(url, action, () => pressPlainly(button));
}

function followHistory() {
  const here = () => location.pathname + location.search;
  let shown = here();
  const note = () => {
    shown = here();
  };
  opened.follow(note);
  noteChanged.follow(note);
  addEventListener("popstate", () => {
    if (here() === shown) return;
    const url = new URL(location.href);
    steer(url, visitTo(url, { replace: true }), () => location.reload());
  });
}

export function steerLinksAndButtons() {
  // On the window, so that it comes after whatever else handles the event.
  on("click", "a[href]", followLink, window);
  on("submit", "form", sendForm, window);
  followHistory();
}
