// Every page works without these modules. They make it quicker, live, and safe on bad Wi-Fi.
// Importing one does nothing: what runs, and in what order, is all here.
import { markTapsOnTheirWay } from "./deal/adding.js";
import { countByTapping } from "./deal/counting.js";
import { lookAfterTheForm } from "./deal/entry.js";
import { filled } from "./deal/form.js";
import { previewThePoints } from "./deal/preview.js";
import { saveThroughTheQueue } from "./deal/saving.js";
import { keepSignsInTheirNumbers } from "./deal/signs.js";
import { keepPointsFromThoseWhoSitOut } from "./deal/sitting_out.js";
import { stayAwake } from "./page/awake.js";
import { showTheCachedScreen } from "./page/cached_screen.js";
import { find, on, showFirstAlert } from "./page/dom.js";
import { followTheMatch } from "./page/live.js";
import { guardLinksAndForms } from "./page/navigation.js";
import { keepSending } from "./page/notes.js";
import { adviseInstallingUnlessDealsWait, keepForOffline, prepareForNoConnection } from "./page/offline.js";
import { opened } from "./page/screen.js";
import { openAndCloseSheets } from "./page/sheets.js";
import { ignoreDoubleTaps } from "./page/taps.js";
import { listWhatWaits } from "./page/waiting.js";

/**
 * The phone can put another page or form in this one's place, which may be the first to need a part.
 * @param {string} selector
 * @param {() => void} start
 */
function oncePageHas(selector, start) {
  let hasStarted = false;
  const startIfNeeded = () => {
    if (hasStarted || !find(selector)) return;
    hasStarted = true;
    start();
  };
  opened.follow(startIfNeeded);
  filled.follow(startIfNeeded);
  startIfNeeded();
}

keepForOffline();
document.documentElement.classList.add("js");
ignoreDoubleTaps();
guardLinksAndForms();
adviseInstallingUnlessDealsWait();

oncePageHas("#entry", () => {
  openAndCloseSheets();
  keepSignsInTheirNumbers();
  keepPointsFromThoseWhoSitOut();
  countByTapping();
  markTapsOnTheirWay();
  previewThePoints();
  saveThroughTheQueue();
  lookAfterTheForm();
});
oncePageHas("#waiting", listWhatWaits);
oncePageHas("#page[data-match]", () => {
  followTheMatch();
  stayAwake();
});
showTheCachedScreen();
showFirstAlert();
// No first tap waits for these: until they have come, or if they never do, boxes have the system's keypad.
const doWithout = () => null;
oncePageHas("#entry, #keypad-parts", () => {
  import("./deal/keypad.js").then((keypad) => keypad.typeOnTheKeypad(), doWithout);
});
oncePageHas(".number_pad, .question[data-total]", () => {
  import("./deal/number_pad.js").then((pad) => pad.tapInTheNumbers(), doWithout);
});
oncePageHas("[data-pick-hand]", () => {
  import("./deal/cards.js").then((cards) => cards.pickCardsByTapping(), doWithout);
});
keepSending(find("#waiting") && prepareForNoConnection());

// What unfolds at the bottom of the screen would otherwise open out of sight.
on("click", "summary", (summary) => {
  requestAnimationFrame(() => summary.parentElement?.scrollIntoView({ block: "nearest" }));
});
