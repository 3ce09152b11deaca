// Who plays. The count and the name boxes are what the form sends, and the faces and the Teams switch fill them in.
import { all, around, find, input, inputs, listenersOn, one, type } from "../web/dom.js";

const FACES_IN_VIEW = 8; // With "New name" and "Guest", two rows.

/** @type {(name: unknown) => string} */
export const folded = (name) => `${name ?? ""}`.normalize().trim().replace(/\s+/g, " ").toLowerCase();

export const chosenTable = () => input("#setup [name=table]:checked");

/** @type {(table: HTMLElement) => number} */
const seatsAt = (table) => Number(table.dataset.seats);

/** @type {(table: HTMLElement) => number} It is 0 if all play for themselves. */
const teamsAt = (table) => Number(table.dataset.teams ?? 0);

/** @type {(form: HTMLElement) => HTMLInputElement[]} */
export const seatsIn = (form) => inputs(".seat [name^=seat-]", form);

/** @param {HTMLElement} form The count and the teams. They stay as they were last chosen, where the number allows. */
function keepTheTable(form) {
  const on = listenersOn(form);
  // A number that is only played in teams has the same value as its first split, which then stands for both.
  const tables = [...new Map(inputs("[name=table]", form).map((table) => [table.value, table])).values()];
  const teams = input("[role=switch]", form);
  let liked = chosenTable();

  /** @param {number} people Returns the smallest table with room for them, if the game has one. */
  function tableFor(people) {
    const seats = Math.min(...tables.map(seatsAt).filter((each) => each >= people));
    const ways = tables.filter((table) => seatsAt(table) === seats);
    return (
      ways.find((table) => table === liked) ?? ways.find((table) => !teamsAt(table) === !teamsAt(liked)) ?? ways[0]
    );
  }

  const waysToSit = () => tables.filter((table) => seatsAt(table) === seatsAt(chosenTable()));

  on("input", ".number [name=table]", (number) => {
    tableFor(seatsAt(number)).checked = true;
  });
  on("input", ".split [name=table]", () => {
    liked = chosenTable();
  });
  on("input", "[role=switch]", () => {
    liked = waysToSit().find((table) => teamsAt(table) > 0 === teams.checked) ?? liked;
    liked.checked = true;
  });

  function show() {
    teams.checked = teamsAt(chosenTable()) > 0;
    around(teams, "label").hidden = waysToSit().length < 2 || waysToSit().every(teamsAt);
  }
  return { tableFor, show };
}

/** @param {HTMLElement} form The first dealer is chosen by name, among those at the table. */
function nameTheDealers(form) {
  const seats = seatsIn(form);
  const dealer = /** @type {HTMLSelectElement} */ (one("[name=first_dealer]", form));
  const dealers = [...dealer.options];
  return () => {
    for (const [place, seat] of seats.entries()) dealers[place].text = seat.value || seat.placeholder;
    // Safari shows hidden options, so those of empty chairs are taken out.
    const chosen = dealer.value;
    dealer.replaceChildren(...dealers.slice(0, seatsAt(chosenTable())), ...dealers.slice(seats.length));
    dealer.value = chosen;
    dealer.selectedIndex = Math.max(dealer.selectedIndex, 0);
  };
}

/**
 * @param {HTMLElement} form
 * @param {(people: number) => HTMLInputElement | undefined} tableFor
 */
function seatByFace(form, tableFor) {
  const on = listenersOn(form);
  const seats = seatsIn(form);
  const faces = all("[data-player]", form);
  const [people, others, status] = [".people", "[data-others]", ".people + small"].map((each) => one(each, form));
  const blankFace = /** @type {HTMLTemplateElement} */ (one("template", people)).content.children[0];
  let taken = 0; // Any seats beyond these are empty, and only there because the game needs so many.

  const names = () => seats.slice(0, taken).map((seat) => seat.value);

  /** @type {(place: number) => string} A guest is called as the match will call them, such as "Player 3". */
  const nameAt = (place) => seats[place].value.trim() || seats[place].placeholder;

  /** @type {(face: HTMLElement) => number} */
  const placeOf = (face) => names().map(folded).indexOf(folded(face.dataset.player));

  /** @type {(face: HTMLElement, place: number) => void} */
  function showPlace(face, place) {
    face.setAttribute("aria-pressed", String(place >= 0));
    if (place >= 0) one(".face", face).dataset.seat = String(place + 1);
    else delete one(".face", face).dataset.seat;
  }

  /** @type {(name: string, place: number) => HTMLElement} A face for a new name or a guest. */
  function newcomer(name, place) {
    const face = /** @type {HTMLElement} */ (blankFace.cloneNode(true));
    face.dataset.place = String(place);
    showPlace(face, place);
    one(".face", face).dataset.face = [...name.trim()][0]?.toUpperCase() ?? "?";
    one(".face + span", face).textContent = nameAt(place);
    return face;
  }

  function inWords() {
    const [table, { order, short, against }] = [chosenTable(), status.dataset];
    if (taken < seatsAt(table)) return taken ? short : order;
    const team = (/** @type {unknown} */ _, /** @type {number} */ side) =>
      names().flatMap((_, place) => (place % teamsAt(table) === side ? nameAt(place) : []));
    const teams = Array.from({ length: teamsAt(table) }, team).map((each) => each.join(" & "));
    return teams.join(` ${against} `) || order;
  }

  function show() {
    const places = faces.map(placeOf);
    for (const [index, face] of faces.entries()) {
      showPlace(face, places[index]);
      face.hidden &&= places[index] < 0;
    }
    for (const face of all(".newcomer", people)) face.remove();
    people.append(...names().flatMap((name, place) => (places.includes(place) ? [] : newcomer(name, place))));
    status.textContent = inWords() ?? "";
  }

  /** Only a name that no face has keeps its box. */
  function openTheBoxes() {
    const places = faces.map(placeOf);
    for (const [place, seat] of seats.entries())
      around(seat, ".seat").classList.toggle("typed", Boolean(seat.value) && !places.includes(place));
  }

  /** @param {string[]} seated Returns whether the game has room for them. */
  function seat(seated) {
    const table = tableFor(seated.length);
    if (!table) {
      status.textContent = status.dataset.full ?? "";
      return false;
    }
    table.checked = true;
    taken = seated.length;
    // Another game seats these people, and not the guests that this one adds. Those who wait come along too.
    if (!find(".standing", form))
      input("[name=company]", form).value = taken && taken < seatsAt(table) ? `${taken}x1` : table.value;
    for (const [place, box] of seats.entries()) box.value = seated[place] ?? "";
    type(seats[0], seats[0].value);
    openTheBoxes();
    return true;
  }

  /** @type {(leaving: number) => string[]} */
  const without = (leaving) => names().filter((_, place) => place !== leaving);

  on("click", "[data-player]", (face) =>
    seat(placeOf(face) < 0 ? [...names(), face.dataset.player ?? ""] : without(placeOf(face))),
  );
  on("click", ".newcomer", (face) => seat(without(Number(face.dataset.place))));
  on("click", "[data-clear]", () => seat([]));
  on("click", "[data-guest]", () => seat([...names(), ""]));
  on("click", "[data-new-name]", () => {
    const unfilled = seats.find((box) => box.closest(".typed") && !box.value);
    const box = unfilled ?? (seat([...names(), ""]) ? seats[taken - 1] : undefined);
    box?.closest(".seat")?.classList.add("typed");
    box?.focus();
  });
  on("click", "[data-others]", () => {
    const rest = faces.filter((face) => face.hidden);
    for (const face of rest) face.hidden = false;
    others.hidden = true;
    rest[0]?.focus();
  });
  // An old match shows all its boxes, so a name can be typed into an empty seat.
  on("input", ".seat [name^=seat-]", (element) => {
    const box = /** @type {HTMLInputElement} */ (element);
    if (box.value) taken = Math.max(taken, seats.indexOf(box) + 1);
  });

  /** Takes over from the inputs, as the server or the browser has filled them in. */
  function open() {
    const table = seatsAt(chosenTable());
    const isNeeded = () => seatsAt(tableFor(taken - 1) ?? chosenTable()) === table;
    taken = seats.slice(0, table).some((box) => box.value) ? table : 0;
    while (taken && !seats[taken - 1].value && isNeeded()) taken -= 1;
    openTheBoxes();
  }

  open();
  others.hidden = faces.length <= FACES_IN_VIEW;
  if (!others.hidden) {
    const unseated = faces.filter((face) => placeOf(face) < 0);
    const room = FACES_IN_VIEW - 1 - (faces.length - unseated.length);
    for (const face of unseated.slice(Math.max(room, 0))) face.hidden = true;
    others.hidden = !faces.some((face) => face.hidden);
  }
  return { open, show };
}

/** @param {HTMLElement} form Returns a function to call when the browser may have filled in the form. */
export function seatThePlayers(form) {
  const table = keepTheTable(form);
  const showTheDealers = nameTheDealers(form);
  const faces = find(".people", form) && seatByFace(form, table.tableFor);
  function show() {
    table.show();
    faces?.show();
    showTheDealers();
    const seated = seatsIn(form).map((seat) => folded(seat.value));
    for (const waiting of all(".standing b", form)) waiting.hidden = seated.includes(folded(waiting.textContent));
    find(".standing", form)?.toggleAttribute("hidden", seatsAt(chosenTable()) < seated.length);
  }
  form.addEventListener("input", show);
  show();
  return () => {
    faces?.open();
    show();
  };
}
