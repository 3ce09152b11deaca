// The little that the scripts need on top of the DOM.

/** @type {(selector: string, root?: ParentNode) => HTMLElement | null} */
export const find = (selector, root = document) => root.querySelector(selector);

/** @type {(selector: string, root?: ParentNode) => HTMLElement[]} */
export const all = (selector, root = document) => Array.from(root.querySelectorAll(selector));

/** @type {(selector: string, root?: ParentNode) => HTMLInputElement[]} */
export const inputs = (selector, root = document) => Array.from(root.querySelectorAll(selector));

/**
 * Like `find`, for an element that the templates always put there.
 * @type {(selector: string, root?: ParentNode) => HTMLElement}
 */
export const one = (selector, root) => /** @type {HTMLElement} */ (find(selector, root));

/** @type {(selector: string, root?: ParentNode) => HTMLInputElement} */
export const input = (selector, root) => inputs(selector, root)[0];

/** @type {(element: Element, selector: string) => HTMLElement} */
export const around = (element, selector) => /** @type {HTMLElement} */ (element.closest(selector));

/** @type {(html: string) => Document} */
export const parse = (html) => new DOMParser().parseFromString(html, "text/html");

/**
 * Listens on the document, so handlers also serve content that is swapped in later; or else on `root`.
 * @template {keyof DocumentEventMap} Type
 * @param {Type} type
 * @param {string} selector
 * @param {(element: HTMLElement, event: DocumentEventMap[Type]) => void} handle
 * @param {EventTarget} root
 */
export function on(type, selector, handle, root = document) {
  root.addEventListener(type, (event) => {
    const element = event.target instanceof Element && around(event.target, selector);
    if (element) handle(element, /** @type {DocumentEventMap[Type]} */ (event));
  });
}

/** @type {(root: EventTarget) => typeof on} */
export const listenersOn = (root) => (type, selector, handle) => on(type, selector, handle, root);

/**
 * Creates an event that one module emits and others listen to with `follow`.
 * @template [Detail=void]
 */
export function signal() {
  /** @type {((detail: Detail) => void)[]} */
  const followers = [];
  return {
    /** @param {(detail: Detail) => void} follower */
    follow(follower) {
      followers.push(follower);
    },
    /** @param {Detail} detail */
    emit(detail) {
      for (const follower of followers) follower(detail);
    },
  };
}

/**
 * Sets an input as if it had been typed in.
 * @param {HTMLInputElement} box
 * @param {string | number} value
 */
export function type(box, value) {
  box.value = String(value);
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * Sets an element's text only if it has changed, since a screen reader speaks every write.
 * @type {(element: HTMLElement, text: string) => void}
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Fills the {placeholders} in a message that the server has translated.
 * @type {(message: string | undefined, values: Record<string, unknown>) => string}
 */
export const filledIn = (message, values) => (message ?? "").replace(/\{(\w+)\}/g, (_, key) => String(values[key]));

// crypto.randomUUID is missing over plain HTTP.
export const newToken = () =>
  [...crypto.getRandomValues(new Uint8Array(8))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

export function showFirstAlert() {
  const alert = find("main [role=alert][tabindex]");
  alert?.focus({ preventScroll: true });
  const conflict = alert?.closest(".conflict");
  conflict?.scrollIntoView({ block: "end" }); // Its choices, and as much as fits of what is above.
  alert?.scrollIntoView({ block: conflict ? "nearest" : "center" });
}
