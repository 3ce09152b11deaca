// Every page works without these modules. They make it quicker, live, and safe on bad Wi-Fi.
// Importing one does nothing: what runs, and in what order, is all here.
import { pickCardsByTapping } from "./deal/cards.js";
import { countByTapping } from "./deal/counting.js";
import { lookAfterTheForm } from "./deal/entry.js";
import { previewThePoints } from "./deal/preview.js";
import { saveThroughTheQueue } from "./deal/saving.js";
import { stayAwake } from "./page/awake.js";
import { find, on, showFirstAlert } from "./page/dom.js";
import { followTheMatch } from "./page/live.js";
import { keepSending } from "./page/notes.js";
import { keepForOffline } from "./page/offline.js";
import { page } from "./page/screen.js";
import { openAndCloseSheets } from "./page/sheets.js";
import { ignoreDoubleTaps } from "./page/taps.js";
import { listWaitingDeals } from "./page/waiting.js";

keepForOffline();
document.documentElement.classList.add("js");
ignoreDoubleTaps();

if (find("#entry")) {
  openAndCloseSheets();
  countByTapping();
  pickCardsByTapping();
  previewThePoints();
  saveThroughTheQueue();
  lookAfterTheForm();
}
if (find("#waiting")) {
  listWaitingDeals();
  keepSending();
}
if (page.match) {
  followTheMatch();
  stayAwake();
}
showFirstAlert();
// No first tap waits for it: until it has come, or if it never does, a box has the system's keypad.
if (find("#entry, #keypad-parts")) {
  import("./deal/keypad.js").then(
    ({ typeOnTheKeypad }) => typeOnTheKeypad(),
    () => null,
  );
}

// What unfolds at the bottom of the screen would otherwise open out of sight.
on("click", "summary", (summary) => {
  requestAnimationFrame(() => summary.parentElement?.scrollIntoView({ block: "nearest" }));
});
