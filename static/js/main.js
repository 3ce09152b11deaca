// Every page works without these modules. They make it quicker.
import { showFirstAlert } from "./dom.js";
import "./cards.js"; // Before counting.js, which shows the sums that this works out.
import "./counting.js";
import "./preview.js";
import "./setup.js";
import "./share.js";

document.documentElement.classList.add("js");
showFirstAlert();
