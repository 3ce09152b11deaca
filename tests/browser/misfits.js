// What doesn't fit on the page with its text at this size, in words.
(size) => {
  document.documentElement.style.fontSize = size;
  const BOXES =
    "dialog, .tag, .cell, .choice, .absent, button, .button, .card, .sheet summary > span + span, .heads > .name, th, td, .bar a";
  const WORDS = /[−+]?\d+(?:[,.\u00a0\u202f]\d+)*|[\p{L}\p{M}]+/gu;
  const found = new Set();
  const range = document.createRange();
  const isShown = (element) => element.checkVisibility() && !element.closest(".unseen, textarea, select");
  const isFoldedAway = (element) => [element, element.parentElement].some((each) => each.offsetHeight === 0);
  const place = (element) => element.closest("[class]")?.getAttribute("class");

  function spills(element, rects) {
    const box = element.closest(BOXES)?.getBoundingClientRect();
    const clipping = getComputedStyle(element).overflowX === "visible" ? null : element.getBoundingClientRect();
    const isOutside = (edge) => rects.some((rect) => rect.left < edge.left - 1 || rect.right > edge.right + 1);
    return [box, clipping].some((edge) => edge && isOutside(edge));
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const element = text.parentElement;
    if (!text.data.trim() || !isShown(element) || isFoldedAway(element)) continue;
    range.selectNodeContents(text);
    const lines = [...range.getClientRects()].filter((rect) => rect.width);
    if (spills(element, lines)) found.add(`${text.data.trim()} is cut in ${place(element)}`);
    if (lines.length < 2) continue;
    for (const { 0: word, index } of text.data.matchAll(WORDS)) {
      // Chromium counts the hyphen that it draws for a soft hyphen as part of the next letter.
      range.setStart(text, text.data[index - 1] === "\u00ad" ? index + 1 : index);
      range.setEnd(text, index + word.length);
      const parts = [...range.getClientRects()].filter((rect) => rect.width);
      // A word that is about as wide as the screen has to break somewhere.
      const hasNoRoom = !/\d/.test(word) && parts.reduce((sum, rect) => sum + rect.width, 0) > 0.7 * innerWidth;
      // A line that ends in an ellipsis has two rectangles for each word.
      const isOnTwoLines = parts.some((rect) => rect.top !== parts[0].top);
      if (isOnTwoLines && !hasNoRoom) found.add(`${word} breaks in ${place(element)}`);
    }
  }

  for (const sides of document.querySelectorAll("#board, .answers, .heads, .sheet summary, .chart, .scores")) {
    const labels = [...sides.querySelectorAll(".name, .choice[class*=colour] span, .absent, g text")].filter(
      (label) => isShown(label) && !label.closest("dialog") && !isFoldedAway(label),
    );
    const words = labels.map((label) => label.textContent);
    if (new Set(words).size < words.length) found.add(`${words} are alike in ${place(sides)}`);
    if (labels.some((label) => label.getBoundingClientRect().width < 4)) found.add(`a name is lost in ${place(sides)}`);
  }
  if (document.documentElement.scrollWidth > innerWidth) found.add("the page scrolls sideways");
  return [...found];
};
