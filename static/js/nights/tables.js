// The club night's page: it follows every table, and fits them all on a TV.

import { followTheGroup } from "../groups/live.js";
import { stayAwake } from "../web/awake.js";
import { one } from "../web/dom.js";
import "../web/print.js";
import { swapped } from "../web/screen.js";

const SMALLEST = 12;

// Nobody can scroll a TV.
function fitTheScreen() {
  const room = one("#room");
  const overflows = () =>
    room.getBoundingClientRect().bottom + scrollY > innerHeight - 8 || one(".stack", room).offsetWidth < innerWidth / 3;
  for (let size = innerHeight / 26; size >= SMALLEST; size *= 0.95) {
    room.style.setProperty("--fitted", `${size}px`);
    if (!overflows()) return;
  }
}

function fitIfWide() {
  if (matchMedia("(min-width: 60rem)").matches) fitTheScreen();
}

followTheGroup();
stayAwake();
swapped.follow(fitIfWide);
addEventListener("resize", fitIfWide);
fitIfWide();
