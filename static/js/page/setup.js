// The form that starts a match: tap known people into the seats, and show the rules' own values.
import { all, find as one, newToken, on, type } from "./dom.js";

const form = one("#setup");
const seats = all("#setup [name^=seat-]");
const tables = all("#setup [name=table]");
const chosenTable = () => tables.find((table) => table.checked);
const openingTable = chosenTable();
let tableChosenByHand = false;

function showUsualRules() {
  const { usual, changes } = form.variant.selectedOptions[0].dataset;
  const rules = { ...JSON.parse(chosenTable().dataset.usual ?? usual), ...JSON.parse(changes) };
  for (const row of all("[data-rule]", form)) {
    const value = String(rules[row.dataset.rule] ?? "");
    const box = one("[type=text]", row);
    const answered = box?.value || one(":checked", row);
    row.hidden = !(row.dataset.rule in rules);
    // An answer stands until the rules behind it change.
    if (row.dataset.usual === undefined ? !answered : row.dataset.usual !== value) {
      for (const radio of all("[type=radio]", row)) radio.checked = radio.value === value;
      if (box) box.value = one(":checked", row) ? "" : value;
    }
    row.dataset.usual = value;
  }
}

function showSeats() {
  const names = seats.slice(0, chosenTable().dataset.seats).map((seat) => seat.value);
  for (const chip of all("[data-player]")) chip.setAttribute("aria-pressed", names.includes(chip.dataset.player));
  seats.forEach((seat, i) => {
    const option = form.first_dealer.options[i];
    option.text = seat.value || seat.placeholder;
    option.hidden = i >= names.length;
  });
}

on("click", "[data-player]", ({ dataset: { player } }) => {
  let names = seats.map((seat) => seat.value).filter(Boolean);
  names = names.includes(player) ? names.filter((name) => name !== player) : [...names, player];
  if (!tableChosenByHand || names.length > chosenTable().dataset.seats) {
    const seatsAll = (table) => table.dataset.seats >= names.length;
    const fitsExactly = (table) => Number(table.dataset.seats) === names.length;
    const preferred = [chosenTable(), openingTable, ...tables];
    const table = preferred.find(fitsExactly) ?? preferred.find(seatsAll);
    if (!table) return;
    table.checked = true;
  }
  seats.forEach((seat, i) => type(seat, names[i] ?? ""));
});

// A tapped number and a typed one rule each other out.
on("input", ".offered input", (input) => {
  for (const other of all("input", input.closest(".offered"))) {
    if (other.type === "radio" && input.type === "text") other.checked = false;
    if (other.type === "text" && input.type === "radio") other.value = "";
  }
});

for (const zone of all("[type=hidden][name=time_zone]")) zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;

if (form) {
  form.addEventListener("input", (event) => {
    tableChosenByHand ||= event.target.name === "table";
    showUsualRules();
    showSeats();
  });
  addEventListener("pageshow", () => {
    // Coming back to a form whose match is already played must start another.
    if (!one("[role=alert]")) form.form_token.value = newToken();
    showUsualRules();
    showSeats();
  });
}
