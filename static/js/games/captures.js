// "What can my card take?" Lays the tapped cards at once, and asks the server or the worker what they give.
import { ask, connection } from "../matches/queue/server.js";
import { all, find, inputs, on, one, parse } from "../web/dom.js";
import { page } from "../web/screen.js";
import { lastTapChangesTheScreen } from "../web/taps.js";

const PATIENCE = 1500; // For the server, before the worker is asked.

let taps = 0;

/** @type {(url: URL, patience?: number) => Promise<string | undefined>} */
const fromTheServer = async (url, patience) => (await ask(url.href, {}, patience))?.text;

/** @param {URL} url Returns nothing unless this phone keeps score in the match, and has the rules. */
async function fromThePhone(url) {
  try {
    const { drawingOf } = await import("../offline/pages.js");
    return (await drawingOf(url)?.())?.page;
  } catch {
    return undefined;
  }
}

/** @param {URL} url */
async function pageAt(url) {
  if (!page.runtime) return fromTheServer(url);
  const quickly = connection.isUp && !page.drawn ? await fromTheServer(url, PATIENCE) : undefined;
  return quickly ?? (await fromThePhone(url)) ?? fromTheServer(url);
}

/** @param {HTMLElement} form */
async function showWhatIsTaken(form) {
  const [taken, tap] = [one("#taken"), ++taps];
  const isFull = all(".table label", form).length >= Number(form.dataset.most);
  for (const key of all("button[name=table]", form)) key.toggleAttribute("disabled", isFull);
  const url = new URL(location.pathname, location.href);
  for (const { name, value } of inputs("[type=hidden], :checked", form)) url.searchParams.append(name, value);
  history.replaceState(null, "", url);
  find("footer [name=back]")?.setAttribute("value", url.pathname + url.search);
  taken.setAttribute("aria-busy", "true");
  const answer = find("#taken", parse((await pageAt(url)) ?? ""));
  if (tap !== taps) return;
  const warning = Object.assign(document.createElement("p"), { className: "warning" });
  warning.textContent = one("footer").dataset.needsServer ?? "";
  taken.replaceChildren(...(answer?.childNodes ?? [warning]));
  taken.removeAttribute("aria-busy");
}

on("submit", "#captures", (form, event) => {
  event.preventDefault();
  const laid = event.submitter?.querySelector("template")?.content.firstElementChild;
  if (laid) {
    const copy = document.importNode(laid, true);
    copy.classList.add("just-laid");
    one(".table > p", form).before(copy);
  }
  showWhatIsTaken(form);
});

on("change", "#captures", (form) => {
  for (const box of all(".table input:not(:checked)", form)) {
    box.parentElement?.remove();
    lastTapChangesTheScreen(); // The next card slides in under the finger.
  }
  showWhatIsTaken(form);
});

on("click", "#captures .clear", (_link, event) => {
  event.preventDefault();
  for (const box of inputs("#captures :checked")) box.checked = false;
  one("#captures").dispatchEvent(new Event("change", { bubbles: true }));
});
