// The queue with whole matches in it, and the snapshot cache.
import assert from "node:assert/strict";
import { test } from "node:test";
import { beginning, namesIn, withNames } from "../../static/js/matches/queue/begun.js";
import { learn } from "../../static/js/matches/queue/lost.js";
import { SnapshotCache } from "../../static/js/matches/queue/snapshots.js";
import { fieldOf } from "../../static/js/matches/queue/store.js";
import { deal, holding, newPhone } from "./phone.js";

const stored = (id, version = 0) => ({ id, version, document: { sides: [["Kari"], ["Ola"]] } });
const begun = (match, rematchOf) => ({
  ...deal(0, { id: match, match, action: { kind: "begin", id: match, number: 0 } }),
  fields: beginning(stored(match), { people: [{ name: "Kari", id: 7 }] }, rematchOf),
});
const dealOf = (match, number, more, action) => deal(number, { id: `${match}${number}`, match, ...more }, action);
const idsSent = (phone) => phone.sent.splice(0).map((queued) => queued.id);

test("matches, deals, corrections and undos go in the order they were made", async () => {
  const changes = ["change", "undo"].map((kind) => dealOf("a", 1, { id: kind }, { kind }));
  const phone = holding(begun("a"), dealOf("a", 1), ...changes, begun("b", "a"), dealOf("b", 1));
  await phone.queue.flush();
  assert.deepEqual(idsSent(phone), ["a", "a1", "change", "undo", "b", "b1"]);
});

test("a server that comes back in mid-round does not get a later match first", async () => {
  const phone = holding(begun("a"), begun("b"));
  phone.answer = (queued) => (queued.id === "a" ? null : "done");
  await phone.queue.flush();
  assert.deepEqual(idsSent(phone), ["a"]);
});

test("a refused match keeps its deals, holds up no other, and is discarded whole", async () => {
  const phone = holding(begun("a"), dealOf("a", 1), begun("b"));
  phone.answer = (queued) => (queued.id === "a" ? { outcome: "refused", reason: "Two seats." } : "done");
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
  const phone = holding(begun("a"), dealOf("a", 1, {}, { sides: ["s1", "s2"] }), begun("b", "a"));
  phone.drafts.keep(dealOf("a", 2));
  phone.answer = (queued) =>
    queued.id === "a" ? { outcome: "done", begun: { match: "x", sides: ["s2", "s1"] } } : "done";
  await phone.queue.flush();
  const [, first, rematch] = phone.sent;
  assert.deepEqual([first.match, first.action.sides], ["x", ["s2", "s1"]]);
  assert.deepEqual([rematch.match, fieldOf(rematch, "rematch_of")], ["b", "x"]);
  assert.equal(phone.drafts.of("x", "add").length, 1);
});

test("a queued action goes by the newest link that is known, and never by another table's", async () => {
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

test("the snapshot cache makes room only by matches with nothing waiting", () => {
  const snapshots = new SnapshotCache(holding(dealOf("first", 1)).store);
  snapshots.keep("g", stored("first", 3));
  for (let each = 0; each < 30; each++) snapshots.keep("g", stored(`m${each}`, 1));
  assert.equal(snapshots.match("first").version, 3);
  assert.deepEqual([snapshots.all().length, snapshots.all()[0].match.id], [11, "m29"]);
});

test("a match that has been sent is kept until the fetched standings have it", () => {
  const snapshots = new SnapshotCache(newPhone().store);
  const keep = (id, version, serial) => snapshots.keep("g", { ...stored(id, version), serial });
  snapshots.keepStandings("g", {
    matches: { counted: { version: 2 }, ended: { version: 2 } },
    highest_serial: 2,
    gone: [],
  });
  keep("counted", 2, 1);
  keep("ended", 3, 2);
  for (let each = 3; each < 20; each++) keep(`m${each}`, 1, each);
  assert.deepEqual(
    [snapshots.match("counted"), snapshots.match("ended").version, snapshots.all().length],
    [undefined, 3, 18],
  );
  snapshots.keepStandings("g", { matches: { ended: { version: 3 } }, highest_serial: 19, gone: [] });
  keep("next", 1, 20);
  assert.equal(snapshots.all().length, 10);
});

test("a full snapshot cache says so", () => {
  const phone = newPhone();
  phone.storage.setItem = () => assert.fail("full");
  assert.equal(new SnapshotCache(phone.store).keep("g", stored("a")), false);
});

test("a removal that the server has lost is offered, unless the deal has been entered there since", () => {
  const offeredAfter = (token) => {
    const { queue, store } = newPhone();
    const snapshots = new SnapshotCache(store);
    const tell = (mark, deal_ids, ...log) => {
      const match = { id: "m", version: 3, mark, deal_ids, document: { deals: [{}] }, log, logged: log.length };
      learn(queue, snapshots, { group: "g" }, match);
    };
    tell("before", [], ["first", "added", "d1"], ["undo", "removed", "d1"]);
    tell("restored", ["d1"], [token, "added", "d1"]);
    return queue.all().map((queued) => queued.action.kind);
  };
  assert.deepEqual([offeredAfter("first"), offeredAfter("anew")], [["remove"], []]);
});
