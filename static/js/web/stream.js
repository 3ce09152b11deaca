// Listens for changes on an event stream. The page still polls until the stream's first event, and whenever the stream
// falls silent.

const FIRST_EVENT = 5000;
const SILENCE = 14000; // The server sends an event every ten seconds.
const SHORTEST_WAIT = 2000;
const LONGEST_WAIT = 120000;
const OWN_CHANGE = 1000;
// A browser holds six connections to a host, and windows side by side all count as visible.
const MOST_IN_A_BROWSER = 3;

/**
 * @param {() => void} wake Called when the version changes, or the stream is lost.
 * @returns {(url: string) => string | null} The version of the match or group at that address,
 *   if its stream is alive. Asking opens one.
 */
export function listen(wake) {
  /** @type {EventSource | null} */
  let source = null;
  /** @type {string | null} */
  let version = null;
  let followed = "";
  let watchdog = 0;
  let wait = SHORTEST_WAIT;
  let retryAt = 0;
  let quietUntil = 0;
  let newerStreams = 0;
  const otherTabs = new BroadcastChannel("streams");

  function close() {
    clearTimeout(watchdog);
    source?.close();
    source = version = null;
  }

  function tell() {
    if (performance.now() > quietUntil) wake();
  }

  function giveUp() {
    const wasAlive = version !== null;
    close();
    retryAt = performance.now() + wait * (0.5 + Math.random()); // So that a room doesn't all come at once.
    wait = Math.min(2 * wait, LONGEST_WAIT);
    if (wasAlive) tell();
  }

  /** @param {MessageEvent<string>} event */
  function onEvent(event) {
    clearTimeout(watchdog);
    watchdog = setTimeout(giveUp, SILENCE);
    const known = version;
    version = Object.values(JSON.parse(event.data)).join("-"); // A match's has a mark too.
    if (known !== null) wait = SHORTEST_WAIT; // Some proxies let only the beginning through.
    if (version !== known) tell();
  }

  function open() {
    source = new EventSource(`${followed}/events`);
    source.onmessage = onEvent;
    source.onerror = giveUp;
    watchdog = setTimeout(giveUp, FIRST_EVENT);
    newerStreams = 0;
    otherTabs.postMessage("opened");
  }

  function startAfresh() {
    close();
    retryAt = 0;
  }

  otherTabs.onmessage = () => {
    newerStreams += 1;
    if (!source || newerStreams < MOST_IN_A_BROWSER) return;
    wait = LONGEST_WAIT;
    giveUp();
  };
  // Before the page's own listeners, which must not get a version from before the phone slept.
  for (const type of ["visibilitychange", "pagehide", "online", "offline"]) addEventListener(type, startAfresh, true);
  // The event for this phone's own change arrives before the reply, which has the whole page.
  const keepQuiet = () => {
    quietUntil = performance.now() + OWN_CHANGE;
  };
  addEventListener("submit", keepQuiet, true);

  return (url) => {
    if (url !== followed) startAfresh();
    followed = url;
    if (!source && !document.hidden && performance.now() >= retryAt) open();
    return version;
  };
}
