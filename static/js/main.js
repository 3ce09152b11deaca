// Every page works without these modules. They make it quicker.
import { showFirstAlert } from "./dom.js";
import "./counting.js";
import "./preview.js";
import "./setup.js";

document.documentElement.classList.add("js");
showFirstAlert();
