// The Send page. Over plain HTTP there is no share sheet, and copying and saving are what is left.
import { input, on, one } from "../web/dom.js";
import { drawPicture } from "./picture.js";

const canvas = /** @type {HTMLCanvasElement} */ (one("#picture"));
const saveLink = /** @type {HTMLAnchorElement} */ (one("#save-picture"));

/** @param {ShareData} content */
async function share(content) {
  one("#not-sent").hidden = true;
  try {
    await navigator.share(content);
  } catch (error) {
    // The sheet was closed, or is still open from the tap before.
    const isHarmless = ["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error).name);
    one("#not-sent").hidden = isHarmless;
  }
}

drawPicture(canvas, JSON.parse(canvas.dataset.message ?? ""));

// The file is made beforehand, since a share sheet opens only straight after a tap.
canvas.toBlob((blob) => {
  if (!blob) return;
  const files = [new File([blob], saveLink.download, { type: blob.type })];
  const { link } = canvas.dataset;
  saveLink.href = URL.createObjectURL(blob);
  one("#share-picture").hidden = !navigator.canShare?.({ files });
  on("click", "#share-picture", () => share(link ? { files, text: link } : { files }));
  // An app on an iPhone's home screen shows a download with no way back. Its share sheet can save.
  if (!("standalone" in navigator && navigator.standalone)) return;
  saveLink.target = "_blank";
  on("click", "#save-picture", (_, event) => {
    if (!navigator.canShare?.({ files })) return;
    event.preventDefault();
    share({ files });
  });
});

one("#share-text").hidden = !("share" in navigator);
on("click", "#share-text", () => share({ text: input("#text").value }));

on("click", "#copy-text", (button) => {
  input("#text").select();
  // The newer clipboard API is missing over plain HTTP.
  if (document.execCommand("copy")) button.textContent = button.dataset.copied ?? "";
  button.focus(); // Or the phone's keyboard comes up.
});
