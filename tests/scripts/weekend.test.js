// The queue with whole matches in it, and the shelf.
import assert from "node:assert/strict";
import { test } from "node:test";
import { beginning, fieldOf, namesIn, withNames } from "../../static/js/queue/begun.js";
import { Shelf } from "../../static/js/queue/shelf.js";
import { deal, holding, newPhone } from "./phone.js";

const stored = (id, version = 0) => ({ id, version, document: { sides: [["Kari"], ["Ola"]] } });
const begun = (match, rematchOf) => ({
  ...deal(0, { id: match, match, kind: "begin" }),
  fields: beginning(stored(match), { people: [{ name: "Kari", id: 7 }] }, rematchOf),
});
const dealOf = (match, number, more) => deal(number, { id: `${match}${number}`, match, ...more });
const idsSent = (phone) => phone.sent.splice(0).map((note) => note.id);

test("matches, deals, corrections and undos go in the order they were made", async () => {
  const changes = [dealOf("a", 1, { id: "fix", kind: "correct" }), dealOf("a", 1, { id: "undo", kind: "remove" })];
  const phone = holding(begun("a"), dealOf("a", 1), ...changes, begun("b", "a"), dealOf("b", 1));
  await phone.queue.flush();
  assert.deepEqual(idsSent(phone), ["a", "a1", "fix", "undo", "b", "b1"]);
});

test("a server that comes back in mid-round does not get a later match first", async () => {
  const phone = holding(begun("a"), begun("b"));
  phone.answer = (note) => (note.id === "a" ? null : "done");
  await phone.queue.flush();
  assert.deepEqual(idsSent(phone), ["a"]);
});

test("a refused match keeps its deals, holds up no other, and is discarded whole", async () => {
  const phone = holding(begun("a"), dealOf("a", 1), begun("b"));
  phone.answer = (note) => (note.id === "a" ? { outcome: "refused", reason: "Two seats." } : "done");
  await phone.queue.flush();
  await phone.queue.flush();
  assert.deepEqual(idsSent(phone), ["a", "b"]);
  assert.deepEqual(phone.states(), ["0 held", "1 waiting"]);
  assert.equal(phone.queue.all()[0].reason, "Two seats.");
  phone.queue.discard("a");
  assert.deepEqual(phone.states(), []);
});

test("a match is sent again under other names, of which a blank is a guest", () => {
  assert.deepEqual(namesIn(withNames(begun("a"), ["Åsa", " "])), ["Åsa", null]);
  assert.equal(fieldOf(begun("a"), "players"), '{"Kari":7}');
});

test("when a rematch is on the server already, its deals, drafts and own rematch follow it there", async () => {
  const phone = holding(begun("a"), dealOf("a", 1, { fields: [["seating", "mine"]] }), begun("b", "a"));
  phone.drafts.keep(dealOf("a", 2));
  phone.answer = (note) => (note.id === "a" ? { outcome: "done", begun: { match: "x", seating: "theirs" } } : "done");
  await phone.queue.flush();
  const [, first, rematch] = phone.sent;
  assert.deepEqual([first.match, fieldOf(first, "seating")], ["x", "theirs"]);
  assert.deepEqual([rematch.match, fieldOf(rematch, "rematch_of")], ["b", "x"]);
  assert.equal(phone.drafts.of("x", "new").length, 1);
});

test("a deal is cancelled only if the server cannot have it", async () => {
  const phone = holding(deal(1), deal(2));
  phone.answer = () => null;
  await phone.queue.flush();
  assert.deepEqual([phone.queue.cancel("deal-2"), phone.queue.cancel("deal-1")], [true, false]);
  assert.deepEqual(phone.states(), ["1 waiting"]);
});

test("a deal that moves takes along its later steps and corrections, but not those of earlier deals", async () => {
  const later = [deal(2, { id: "step" }), deal(2, { id: "own", kind: "correct" }), deal(1, { kind: "correct" })];
  const phone = holding(deal(2), ...later);
  phone.answer = () => "conflict";
  await phone.queue.flush();
  phone.queue.add(deal(2), { match: "m", number: 3 });
  assert.deepEqual(phone.states(), ["3 waiting", "3 waiting", "3 waiting", "1 waiting"]);
});

test("a note goes by the newest link that is known, and never by another table's", async () => {
  for (const [place, link] of [
    [{}, "/own/"],
    [{ group: "g", base: "/page/" }, "/page/"],
    [{ links: { g: "/front/" } }, "/front/"],
    [{ group: "g", base: "/table/", onlyMatch: "other" }, "/own/"],
  ]) {
    const phone = holding(deal(1, { base: "/own/" }));
    phone.place = place;
    await phone.queue.flush();
    assert.equal(phone.sent[0].link, link);
  }
});

test("what was shut out stays, and goes from any page that has a new link", async () => {
  const phone = holding(begun("a"), dealOf("a", 1));
  phone.answer = () => "shut_out";
  await phone.queue.flush();
  await phone.queue.flush();
  assert.deepEqual(idsSent(phone), ["a"]);
  phone.place = { group: "g", base: "/new/" };
  phone.answer = () => "done";
  await phone.queue.flush();
  assert.deepEqual(idsSent(phone), ["a", "a1"]);
});

test("the shelf takes no older answer, and makes room only by matches with nothing waiting", () => {
  const shelf = new Shelf(holding(dealOf("first", 1)).store);
  shelf.keep("g", stored("first", 3));
  shelf.keep("g", stored("first", 2));
  for (let each = 0; each < 30; each++) shelf.keep("g", stored(`m${each}`, 1));
  assert.equal(shelf.match("first").version, 3);
  assert.deepEqual([shelf.all().length, shelf.all()[0].match.id], [11, "m29"]);
});

test("a full shelf says so", () => {
  const phone = newPhone();
  phone.storage.setItem = () => assert.fail("full");
  assert.equal(new Shelf(phone.store).keep("g", stored("a")), false);
});
