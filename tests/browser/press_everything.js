// Presses each link and button that it finds, also on the pages that the phone draws in answer.
// Gives how many it pressed, the pages that it saw, and the controls that would have left the tab.
async () => {
  const pause = () => new Promise((done) => setTimeout(done));
  // One match, deal, game or player is like another.
  const nameOf = (control) =>
    [control.getAttribute("href") ?? control.form?.getAttribute("action"), control.name, Object.keys(control.dataset)]
      .join(" ")
      .replace(/\?\S*|\/\w*\d\w*/g, "");
  const [pressed, seen, left] = [new Set(), new Set([location.pathname]), []];
  let control;
  navigation.addEventListener("navigate", (event) => {
    if (event.destination.sameDocument || event.downloadRequest !== null) return;
    event.preventDefault();
    const opensAnotherApp = event.destination.url.startsWith("mailto:"); // The page stays in its tab.
    if (!opensAnotherApp) left.push(control?.outerHTML);
  });
  async function settle() {
    do await pause();
    while (document.querySelector("[aria-busy]"));
    seen.add(location.pathname);
  }
  const next = () => {
    const controls = [...document.querySelectorAll("a[href]:not([download]), button")];
    // The bar leads away from a page, so it comes last.
    return controls
      .reverse()
      .find((each) => !each.closest("[hidden], dialog:not([open])") && !pressed.has(nameOf(each)));
  };
  const start = navigation.currentEntry.index;
  for (;;) {
    control = next();
    if (control) {
      pressed.add(nameOf(control));
      if (control.form) control.form.noValidate = true;
      control.click();
    } else if (navigation.currentEntry.index > start) await navigation.back().finished;
    else return { pressed: pressed.size, seen: [...seen], left };
    await settle();
  }
};
