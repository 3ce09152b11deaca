// This page's queue and drafts.
import { Drafts } from "../queue/drafts.js";
import { Queue } from "../queue/queue.js";
import { ask, held, postNote } from "../queue/server.js";
import { Store } from "../queue/store.js";
import { find, input, one, parse } from "./dom.js";
import { earlierDeals } from "./earlier.js";
import { page } from "./screen.js";

const RETRY = 2000;

held.deals = () => earlierDeals(page);

export const store = new Store(() => localStorage);

/** @param {ParentNode} html */
const csrfInput = (html) => input("footer [name=csrf_token]", html);

/**
 * @param {import("../queue/store.js").Note} note
 * @param {string} link
 */
async function post(note, link) {
  const csrf = csrfInput(document);
  const answer = await postNote(note, link, csrf.value);
  if (!answer) return null;
  const html = parse(answer.page);
  // A page that was kept can outlive its cookie. The answer's token is tried before a refusal counts.
  const mayHaveExpired = ["invalid", "refused"].includes(answer.outcome) && csrf.value === csrfAsOpened;
  csrf.value = csrfInput(html)?.value ?? csrf.value;
  if (mayHaveExpired && csrf.value !== csrfAsOpened) return post(note, link);
  return { ...answer, reason: find("main .error", html)?.textContent ?? undefined };
}

const csrfAsOpened = csrfInput(document).value;

export const drafts = new Drafts(store);
export const queue = new Queue(store, post, () => ({
  base: page.base,
  group: page.group,
  onlyMatch: page.onlyMatch,
  match: find("#entry") ? page.match : undefined,
  version: page.version,
  links: JSON.parse(page.links ?? "{}"),
}));

/** @param {Promise<unknown> | null} listening Whatever must hear of the first answer. */
export async function keepSending(listening) {
  addEventListener("online", () => queue.flush());
  addEventListener("storage", () => queue.tell());
  setInterval(() => queue.flush(), RETRY);
  let hasAsked = false;
  queue.subscribe(({ note, answer }) => {
    if (!note || answer || hasAsked) return;
    hasAsked = true; // Not before something has to wait, since Firefox puts the question to the player.
    navigator.storage?.persist?.();
  });
  await listening;
  queue.flush();
}

/** @param {number} patience In milliseconds. */
export const serverAnswers = async (patience) =>
  Boolean(await ask(new URL("healthz", new URL(page.worker, location.href)).href, {}, patience));

/** @type {HTMLElement | undefined} */
let letThrough;

/** Whether this event is that of `pressPlainly`, and to be left to the browser. */
export const isPlainPress = () => Boolean(letThrough);

/** @param {HTMLElement} control A link or a submit button. */
export function pressPlainly(control) {
  letThrough = control;
  control.click();
  letThrough = undefined;
}

/** @param {string} what One of the messages in templates/parts/waiting.html. */
export function warn(what) {
  const message = Object.assign(document.createElement("p"), { className: "warning", tabIndex: -1 });
  message.textContent = one("#waiting").dataset[what] ?? "";
  message.setAttribute("role", "alert");
  one("#flashes").replaceChildren(message);
  message.focus();
}
