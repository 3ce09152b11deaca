// The rules sheet's own script.
import { on } from "./dom.js";

on("click", "[data-print]", () => window.print());
