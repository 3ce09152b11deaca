export const one = (selector, root = document) => root.querySelector(selector);
export const all = (selector, root = document) => [...root.querySelectorAll(selector)];

// Listens on the document, so handlers also serve content that is swapped in later.
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const target = event.target.closest?.(selector);
    if (target) handle(target, event);
  });
}

// The modules' own events.
export const emit = (name, detail) => dispatchEvent(new CustomEvent(`scorepad:${name}`, { detail }));
export const when = (name, handle) => addEventListener(`scorepad:${name}`, (event) => handle(event.detail));

// Sets an input as if it had been typed in.
export function type(input, value) {
  input.value = value;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

// The server words every message, and leaves {gaps} for what only the phone knows.
export const filledIn = (message, values) => message.replace(/\{(\w+)\}/g, (_, key) => values[key]);

// crypto.randomUUID is missing over plain HTTP.
export const newToken = () =>
  [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

export function showFirstAlert() {
  const alert = one("main [role=alert][tabindex]");
  alert?.focus({ preventScroll: true });
  const conflict = alert?.closest(".conflict");
  conflict?.scrollIntoView({ block: "end" }); // Its choices, and as much as fits of what is above.
  alert?.scrollIntoView({ block: conflict ? "nearest" : "center" });
}
