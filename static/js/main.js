// Every page works without these modules. They make it quicker, live, and safe on bad Wi-Fi.
import "./secure.js"; // First: it keeps a copy of the page before the others change it.
import { on, showFirstAlert } from "./dom.js";
import "./cards.js"; // Before counting.js, which shows the sums that this works out.
import "./counting.js";
import "./preview.js";
import "./waiting.js";
import "./live.js";
import "./setup.js";
import "./share.js";

document.documentElement.classList.add("js");
showFirstAlert();

// What unfolds at the bottom of the screen would otherwise open out of sight.
on("click", "summary", (summary) => requestAnimationFrame(() => summary.parentNode.scrollIntoView({ block: "nearest" })));
