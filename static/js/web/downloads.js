// An app on an iPhone's home screen shows a download with no way back, so it shares the file.
import { on, one } from "./dom.js";

/** @type {Map<string, File>} Fetched, but too late for the tap to open the share sheet. */
const ready = new Map();

/** @param {string} address */
async function fetchFile(address) {
  const reply = await fetch(address);
  const disposition = reply.headers.get("Content-Disposition");
  if (!reply.ok || !disposition) throw new Error("That was not the file.");
  const [, encoded] = /filename\*=UTF-8''([^;]+)/.exec(disposition) ?? [];
  const name = encoded ? decodeURIComponent(encoded) : disposition.replace(/.*filename=|"/g, "");
  const content = await reply.blob();
  return new File([content], name, { type: content.type.split(";")[0] });
}

/** @param {string} address */
async function share(address) {
  const status = one("#download");
  status.textContent = "";
  let file = ready.get(address);
  ready.delete(address);
  try {
    file ??= await fetchFile(address);
    await navigator.share({ files: [file] });
  } catch (error) {
    if (!file) status.textContent = status.dataset.failed ?? "";
    else if (/** @type {Error} */ (error).name === "NotAllowedError") {
      ready.set(address, file);
      status.textContent = status.dataset.ready ?? "";
    }
  }
}

// Only iOS has `standalone`. Android's installed apps download as its browser does.
if ("standalone" in navigator && navigator.standalone) {
  on("click", "[data-download]", (element, event) => {
    const link = /** @type {HTMLAnchorElement} */ (element);
    // Over plain HTTP there is no share sheet, but a window of its own has a Done button.
    if (!navigator.canShare?.({ files: [new File([], "file.csv", { type: "text/csv" })] })) {
      link.target = "_blank";
      return;
    }
    event.preventDefault();
    share(link.href);
  });
}
