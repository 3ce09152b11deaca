// The list of deals that wait on this phone.
import { isInTheForm, noteChanged, showNextDeal, showNextDealIfFree } from "../deal/entry.js";
import { isLost } from "../queue/queue.js";
import { around, filledIn, find, on, one } from "./dom.js";
import { queue } from "./notes.js";
import { page, swapped } from "./screen.js";

/** @import { Note } from "../queue/store.js" */

let drawn = "";

/**
 * @param {Note} note
 * @param {HTMLElement} panel
 */
function row(note, panel) {
  const template = /** @type {HTMLTemplateElement} */ (one("template", panel));
  const item = /** @type {HTMLElement} */ (one("li", template.content).cloneNode(true));
  const here = note.match === queue.place().match;
  const isLast = here && queue.of(note.match).pop()?.id === note.id;
  item.dataset.note = note.id;
  Object.assign(one("b", item), { textContent: note.title ?? "", hidden: here || !note.title });
  one("summary", item).textContent = filledIn(panel.dataset[isLost(note) ? "lost" : note.state], note);
  one("small", item).textContent = note.summary ?? "";
  // Older entries fold away to leave room for the form, which shows a held one itself.
  one("details", item).toggleAttribute("open", isLast && note.state === "waiting");
  one("a", item).setAttribute("href", `${page.base}matches/${note.match}`);
  one("a", item).hidden = here || !page.group;
  one("[data-reopen]", item).hidden = !(here && queue.canTakeBack(note));
  one("[data-discard]", item).hidden = note.state !== "held";
  return item;
}

function draw() {
  const panel = one("#waiting");
  // A page that can send nothing, such as that of a replaced link, still says what waits.
  const notes = page.group ? queue.inReach() : queue.all();
  const listed = notes.filter((note) => note.state === "held" || !isInTheForm(note.id));
  const own = listed.filter((note) => note.match === page.match);
  const toDraw = JSON.stringify([notes, listed.length, page.counted]);
  if (toDraw === drawn) return;
  drawn = toDraw;
  panel.hidden = !listed.length;
  // The server's last deal is not the table's, so its Undo would take the wrong one.
  document.body.classList.toggle("behind", own.length > 0);
  const counted = own.some((note) => note.state === "waiting") ? page.counted : "";
  one("p", panel).textContent = page.group ? counted : (panel.dataset.stranded ?? "");
  one("[data-send-again]", panel).hidden = !(page.group && listed.some(isLost));
  one("ol", panel).replaceChildren(...listed.map((note) => row(note, panel)));
}

/** @param {HTMLElement} button */
const noteAt = (button) => around(button, "li").dataset.note ?? "";

export function listWaitingDeals() {
  on("click", "[data-reopen]", (button) => {
    if (queue.takeBack(noteAt(button))) showNextDeal();
  });
  on("click", "[data-discard]", (button) => {
    const id = noteAt(button);
    queue.discard(id);
    if (isInTheForm(id)) showNextDeal();
    else showNextDealIfFree();
    queue.flush();
  });
  on("click", "[data-send-again]", () => {
    find("#went-back")?.toggleAttribute("hidden", true);
    queue.sendLostAgain();
    queue.flush();
  });
  queue.subscribe(draw);
  swapped.follow(draw);
  noteChanged.follow(draw);
  draw();
}
