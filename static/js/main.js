// Every page works without these modules. They make it quicker, live, and safe on bad Wi-Fi.
// Importing one does nothing: what runs, and in what order, is all here.
import { markTapsOnTheirWay } from "./matches/deal/adding.js";
import { countByTapping } from "./matches/deal/counting.js";
import { lookAfterTheForm } from "./matches/deal/entry.js";
import { filled } from "./matches/deal/form.js";
import { previewThePoints } from "./matches/deal/preview.js";
import { saveThroughTheQueue } from "./matches/deal/saving.js";
import { keepPointsFromThoseWhoSitOut, keepSignsInTheirNumbers } from "./matches/deal/signs.js";
import { followTheMatch } from "./matches/live.js";
import { keepSending } from "./matches/queue/page.js";
import { listWhatWaits } from "./matches/queue/waiting.js";
import { showTheCachedScreen } from "./offline/cached_screen.js";
import { adviseInstallingUnlessDealsWait, keepForOffline, prepareForNoConnection } from "./offline/prepare.js";
import { stayAwake } from "./web/awake.js";
import { find, on, showFirstAlert } from "./web/dom.js";
import { guardLinksAndForms } from "./web/navigation.js";
import { opened } from "./web/screen.js";
import { openAndCloseSheets } from "./web/sheets.js";
import { ignoreDoubleTaps } from "./web/taps.js";

/**
 * Calls `start` once, when the page first has a match for `selector`. That may be later, since the phone can replace
 * the page or the form.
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
// Loaded late, so that the first tap needn't wait. Until they load, boxes use the system's keypad.
const doWithout = () => null;
oncePageHas("#entry, #keypad-parts", () => {
  import("./matches/deal/keypad.js").then((keypad) => keypad.typeOnTheKeypad(), doWithout);
});
oncePageHas(".number_pad, .row_numbers, .question[data-total]", () => {
  import("./matches/deal/number_pad.js").then((pad) => pad.tapInTheNumbers(), doWithout);
});
oncePageHas("[name=counts_for]", () => {
  import("./matches/deal/together.js").then((together) => together.countTogether(), doWithout);
});
oncePageHas("[data-pick-hand]", () => {
  import("./matches/deal/cards.js").then((cards) => cards.pickCardsByTapping(), doWithout);
});
keepSending(find("#waiting") && prepareForNoConnection());

// What unfolds at the bottom of the screen would otherwise open out of sight.
on("click", "summary", (summary) => {
  requestAnimationFrame(() => summary.parentElement?.scrollIntoView({ block: "nearest" }));
});
