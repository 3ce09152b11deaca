// What the server says about this page, and swapping in a newer one without disturbing the player.
import { all, find, inputs, one, signal } from "./dom.js";

/** The data attributes of templates/base.html and templates/matches/live.html. */
export const page = /** @type {Record<string, string>} */ (one("#page").dataset);

/** @type {ReturnType<typeof signal<Document>>} Emitted with the page that was swapped in. */
export const swapped = signal();

/** Emitted when a page that the phone drew has replaced this one. */
export const opened = signal();

/**
 * Hooks that offline/drawing.js sets once the rules have started on the phone.
 * @type {{
 *   takes?: (html: Document) => boolean,
 *   preview?: (form: HTMLElement) => Promise<{ points: string }>,
 *   isDrawing?: boolean,
 * }}
 */
export const standIn = {};

/** @param {() => void} change */
export function keepingFocus(change) {
  const { id, name, value } = /** @type {HTMLInputElement} */ (document.activeElement);
  change();
  if (document.activeElement !== document.body) return;
  const isTheSame = (/** @type {HTMLInputElement} */ other) =>
    id ? other.id === id : name && other.name === name && other.value === value;
  inputs("[id], [name]").find(isTheSame)?.focus({ preventScroll: true });
}

/**
 * Replaces the page's live parts with those of `html`. The deal form is left to matches/deal/entry.js.
 * @param {Document} html
 */
export function swapIn(html) {
  const fresh = one("#page", html).dataset;
  if (fresh.drawn) fresh.release = page.release;
  else if (standIn.takes?.(html)) return;
  if (fresh.release !== page.release) return location.reload();
  if (fresh.match !== page.match || Number(fresh.version) < Number(page.version)) return;
  const open = all("details[id][open]").map((details) => details.id);
  const chosen = all("#record [type=radio][id]:checked").map((radio) => radio.id);
  keepingFocus(() => {
    for (const part of all("[data-live]", html)) find(`#${part.id}`)?.replaceWith(part.cloneNode(true));
  });
  for (const id of open) find(`#${id}`)?.toggleAttribute("open", true);
  for (const radio of inputs("#record [type=radio]")) if (chosen.includes(radio.id)) radio.checked = true;
  if (fresh.spoken !== page.spoken) one("#announcer").textContent = fresh.spoken ?? "";
  const hasJustEnded = page.playing && !fresh.playing;
  delete page.drawn;
  Object.assign(page, fresh);
  swapped.emit(html);
  if (hasJustEnded && !find("#deal")) scrollTo(0, 0); // The winner is named at the top.
}
