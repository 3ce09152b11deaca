// Fetching the match screen, and swapping it in without disturbing the player.
import { all, emit, one } from "./dom.js";

export const page = one("#page").dataset;

// Resolves to null unless Scorepad itself answered: a proxy or a Wi-Fi login page may.
export async function fetchPage(url, options) {
  try {
    const stop = new AbortController();
    setTimeout(() => stop.abort(), 10000);
    const reply = await fetch(url, { ...options, signal: stop.signal });
    const html = new DOMParser().parseFromString(await reply.text(), "text/html");
    return reply.status < 500 && one("#page[data-release]", html) ? { reply, html } : null;
  } catch {
    return null;
  }
}

export function keepingFocus(change) {
  const { id, name, value } = document.activeElement;
  change();
  if (document.activeElement !== document.body) return;
  const same = (other) => (id ? other.id === id : name && other.name === name && other.value === value);
  all("[id], [name]").find(same)?.focus({ preventScroll: true });
}

// Everything but the deal form, which entry.js looks after.
export function swapIn(html) {
  const fresh = one("#page", html).dataset;
  if (fresh.release !== page.release) return location.reload();
  if (fresh.match !== page.match || Number(fresh.version) < Number(page.version)) return;
  emit("fetched", html);
  const open = all("details[id][open]").map((details) => details.id);
  keepingFocus(() => {
    for (const part of all("[data-live]", html)) one(`#${part.id}`)?.replaceWith(part.cloneNode(true));
  });
  for (const id of open) one(`#${id}`)?.toggleAttribute("open", true);
  if (fresh.spoken !== page.spoken) one("#announcer").textContent = fresh.spoken;
  if (page.playing && !fresh.playing) scrollTo(0, 0); // The winner is named at the top.
  Object.assign(page, fresh);
  emit("swapped", html);
}
