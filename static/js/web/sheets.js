// Sheets that open over the page. Browsers from before 2025 don't know `commandfor`.
import { on, one } from "./dom.js";
import { lastTapChangesTheScreen } from "./taps.js";

/** @param {Element} inside */
export function closeSheet(inside) {
  inside.closest("dialog")?.close();
  lastTapChangesTheScreen();
}

export function openAndCloseSheets() {
  on("click", "[command=show-modal]", (button, event) => {
    event.preventDefault();
    /** @type {HTMLDialogElement} */ (one(`#${button.getAttribute("commandfor")}`)).showModal();
    lastTapChangesTheScreen();
  });
  on("click", "[command=close]", closeSheet);
  // A tap on the dimmed area goes to the sheet itself.
  on("click", "dialog", (sheet, { target, x, y }) => {
    const { left, right, top, bottom } = sheet.getBoundingClientRect();
    if (target === sheet && (x < left || x > right || y < top || y > bottom)) closeSheet(sheet);
  });
}
