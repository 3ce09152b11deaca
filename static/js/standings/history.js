// Choosing a day and a line without leaving the page. The chart answers at once, and the server sends the table.
import { ask } from "../matches/queue/server.js";
import { all, find, input, on, one, parse } from "../web/dom.js";

const DAY = 24 * 60 * 60 * 1000;
const inWords = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "long", timeZone: "UTC" });

/** The evenings, as days from the first. */
const evenings = () => (one("#lines").dataset.days ?? "").split(" ").map(Number);

const firstDay = () => Date.parse(one("#lines").dataset.first ?? "");

const daysAcross = () => /** @type {SVGSVGElement} */ (document.querySelector("#lines")).viewBox.baseVal.width;

function address() {
  const fields = [...new FormData(document.forms.namedItem("day") ?? undefined)].filter(([, value]) => value);
  return `${location.pathname}?${new URLSearchParams(/** @type {string[][]} */ (fields))}`;
}

/** Shows the form's day and line in the chart. */
function draw() {
  if (!find("#lines")) return;
  const [days, slider, followed] = [evenings(), input("#evening"), input("[name=line]").value];
  const chosen = (input("#on").valueAsNumber - firstDay()) / DAY;
  const index = Math.max(0, days.filter((day) => !(day > chosen)).length - 1);
  Object.assign(slider, { max: days.length - 1, value: index });
  slider.setAttribute("aria-valuetext", inWords.format(firstDay() + days[index] * DAY));
  one("#cursor").setAttribute("transform", `translate(${days[index]})`);
  for (const part of followed ? all("#place-chart [data-line]") : []) {
    part.classList.toggle("followed", part.dataset.line === followed);
  }
}

/** @param {Document} fresh */
function swapIn(fresh) {
  const focused = find("#that-day :focus")?.dataset.line;
  for (const part of all("[data-swapped]", fresh)) find(`#${part.id}`)?.replaceWith(part);
  one("#in-brief").textContent = find("#in-brief", fresh)?.textContent ?? "";
  if (focused) find(`#that-day [data-line="${focused}"]`)?.focus({ preventScroll: true });
  draw();
}

let isFetching = false;

/** One request is out at a time, and the days that the finger passes meanwhile are skipped. */
async function update() {
  draw();
  one("#that-day").classList.add("stale");
  if (isFetching) return;
  isFetching = true;
  const asked = address();
  const answer = await ask(asked);
  isFetching = false;
  one("#failed").textContent = answer?.reply.ok ? "" : (one("#day").dataset.failed ?? "");
  if (!answer?.reply.ok) return;
  swapIn(parse(answer.text));
  if (asked !== address()) update();
  else history.replaceState(history.state, "", asked);
}

/** @param {number} index */
function chooseEvening(index) {
  const [box, day] = [input("#on"), firstDay() + evenings()[index] * DAY];
  if (box.valueAsNumber === day && !one("#failed").textContent) return;
  box.valueAsNumber = day;
  update();
}

/** @type {(plot: HTMLElement, event: MouseEvent) => void} */
function chooseNearest(plot, event) {
  const { left, width } = plot.getBoundingClientRect();
  const x = ((event.clientX - left) / width) * daysAcross();
  const distances = evenings().map((day) => Math.abs(day - x));
  chooseEvening(distances.indexOf(Math.min(...distances)));
}

on("pointerdown", "#plot", (plot, event) => plot.setPointerCapture(event.pointerId));
on("pointermove", "#plot", (plot, event) => plot.hasPointerCapture(event.pointerId) && chooseNearest(plot, event));
on("click", "#plot", (plot, event) => event.target === plot && chooseNearest(plot, event));
on("input", "#evening", () => chooseEvening(input("#evening").valueAsNumber));
on("change", "#on", update);
on("submit", "#day", (_, event) => {
  event.preventDefault();
  update();
});
on("click", "[data-line]", (name, event) => {
  event.preventDefault();
  input("[name=line]").value = name.dataset.line ?? "";
  one("#place-chart").scrollIntoView({ block: "nearest" });
  update();
});
