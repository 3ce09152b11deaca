// The editor without page loads. The server still draws the draft and scores the deal to try.
import { warn } from "../matches/queue/page.js";
import { ask } from "../matches/queue/server.js";
import { all, around, find, input, inputs, on, one, parse, showFirstAlert } from "../web/dom.js";
import { lastTapChangesTheScreen } from "../web/taps.js";

const PAUSE_IN_TYPING = 150;
const PAUSE_BEFORE_KEEPING = 350; // Safari lets a page change its history 100 times in 30 seconds.

const form = /** @type {HTMLFormElement} */ (one("#editor"));
let changes = 0;
let timer = 0;
let keepingTimer = 0;

const fieldsNow = () => /** @type {string[][]} */ ([...new FormData(form)]);

const draftNow = () => fieldsNow().filter(([name]) => name !== "csrf_token");

/** Keeps the draft with this page in the browser's history, where a reload or Back finds it. */
const keepTheDraft = () => history.replaceState({ draft: draftNow() }, "");

/**
 * Sends the draft, and returns the form as the server draws it. Nothing is saved.
 * @param {string} edit
 */
async function redrawn(edit, fields = fieldsNow()) {
  const answer = await ask(form.action, { method: "POST", body: new URLSearchParams([...fields, ["edit", edit]]) });
  return answer && find("#editor", parse(answer.text));
}

/** Renews the parts that follow from the draft, but never the one that is being used. */
async function follow() {
  const asked = changes;
  const fresh = await redrawn("try");
  if (asked !== changes) return;
  if (!fresh) {
    for (const part of all("#points, #outcome")) part.textContent = one("footer").dataset.needsServer ?? "";
    return;
  }
  form.style.minHeight = `${form.offsetHeight}px`; // A shorter page would scroll.
  const focused = find(":focus", form);
  const top = focused?.getBoundingClientRect().top ?? 0;
  for (const part of all("[data-follows]", form)) {
    const next = find(`[id="${part.id}"]`, fresh);
    if (next && !next.isEqualNode(part) && !part.contains(focused)) part.replaceWith(next);
  }
  // A longer name may have given a sentence above one more line.
  if (focused) scrollBy(0, focused.getBoundingClientRect().top - top);
}

/**
 * Adds or removes a block, and leaves the page where it is.
 * @param {string} edit
 */
async function change(edit, fields = fieldsNow()) {
  changes += 1;
  clearTimeout(timer);
  clearTimeout(keepingTimer);
  const answer = redrawn(edit, fields);
  const controls = inputs("input, select, textarea, button", form);
  for (const control of controls) control.disabled = true; // What is typed before the answer comes would be lost.
  const fresh = await answer;
  for (const control of controls) control.disabled = false;
  if (!fresh) return warn("needsServer");
  const top = scrollY;
  one("#flashes").replaceChildren();
  form.style.removeProperty("min-height");
  form.replaceChildren(...fresh.childNodes);
  keepTheDraft();
  lastTapChangesTheScreen();
  scrollTo(0, top);
  const next = find("[autofocus]", form);
  next?.focus({ preventScroll: true });
  next?.closest(".option, .block")?.scrollIntoView({ block: "nearest" });
  if (find(":scope > .stack > .error", form)) showFirstAlert();
}

// In the deal to try, a mark that only one can have moves with a single tap.
on("input", "[data-alone]", (chosen) => {
  for (const other of inputs("[data-alone]", around(chosen, ".sides")).filter((each) => each !== chosen)) {
    if (other.type === "checkbox") other.checked = false;
    else other.value = "";
  }
});

on("input", "#editor", () => {
  changes += 1;
  clearTimeout(timer);
  timer = setTimeout(follow, PAUSE_IN_TYPING);
  clearTimeout(keepingTimer);
  keepingTimer = setTimeout(keepTheDraft, PAUSE_BEFORE_KEEPING);
});

// A blank that holds a default is typed over.
on("focusin", "#editor .figure", (box) => /** @type {HTMLInputElement} */ (box).select());

on("submit", "#editor", (_, event) => {
  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  if (button?.name !== "edit") return;
  event.preventDefault();
  if (button.matches(".on-enter")) find(":focus", form)?.blur();
  else change(button.value);
});

// The draft goes along with a change of language, as a refused form does.
on("submit", "#language", (element) => {
  const language = /** @type {HTMLFormElement} */ (element);
  if (!(changes || history.state?.draft)) return;
  for (const old of all("input:not([name=csrf_token], [name=back])", language)) old.remove();
  for (const [name, value] of [...draftNow(), ["edit", "try"]]) {
    language.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  language.action = new URL("?again", language.action).href;
});

const token = ["csrf_token", input("[name=csrf_token]").value];
if ("posted" in form.dataset) keepTheDraft();
else if (history.state?.draft) change("try", [...history.state.draft, token]);
