import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { FORMAT } from "../../static/js/matches/queue/store.js";
import { deal, holding, newPhone } from "./phone.js";

test("a clock that is set back does not change the order", async (context) => {
  const phone = holding(deal(1));
  context.mock.method(Date, "now", () => 0);
  phone.queue.add(deal(2));
  await phone.queue.flush();
  assert.deepEqual(phone.numbersSent(), [1, 2]);
});

test("a held deal holds up its own match and no other", async () => {
  const phone = holding(deal(1), deal(2), deal(7, { match: "other" }));
  phone.answer = (queued) => (queued.action.number === 1 ? "conflict" : "added");
  await phone.queue.flush();
  assert.deepEqual(phone.states(), ["1 held", "2 waiting"]);
});

test("an outcome that this release does not know keeps the deal", async () => {
  const phone = holding(deal(1));
  phone.answer = () => "something new";
  await phone.queue.flush();
  assert.deepEqual(phone.states(), ["1 held"]);
});

test("another group's deals that don't know their link are left for that group's pages", async () => {
  const phone = holding(deal(1, { group: "theirs", match: "theirs" }));
  await phone.queue.flush();
  assert.deepEqual(phone.numbersSent(), []);
});

test("two flushes at once send each deal once", async () => {
  const phone = holding(deal(1), deal(2));
  await Promise.all([phone.queue.flush(), phone.queue.flush()]);
  assert.deepEqual(phone.numbersSent(), [1, 2]);
});

for (const [outcome, looks] of [
  ["conflict", true],
  ["queried", true],
  ["too_late", false],
]) {
  test(`a deal held as ${outcome} goes again when the match changes, ${looks ? "only to look" : "to be saved"}`, async () => {
    const phone = holding(deal(1));
    phone.answer = () => outcome;
    await phone.queue.flush();
    await phone.queue.flush();
    phone.place.version = "2";
    await phone.queue.flush();
    const looked = phone.sent.map((queued) => queued.onlyToCheck);
    assert.deepEqual(looked, [false, looks]);
  });
}

test("a held deal that is saved again keeps its place, and takes those behind it along", async () => {
  const phone = holding(deal(1), deal(2));
  phone.drafts.keep(deal(3));
  phone.answer = () => "conflict";
  await phone.queue.flush();
  phone.queue.add(deal(1, {}, { number: 2, deal_id: "another" }));
  assert.deepEqual(phone.states().sort(), ["2 waiting", "3 waiting", "4 draft"]);
  assert.deepEqual(
    phone.queue.of("m").map((queued) => `${queued.id} after ${queued.action.after}`),
    ["deal-1 after d0", "deal-2 after another"],
  );
});

test("when a deal gives way, later deals follow the saved one, but its undo does not", async () => {
  const phone = holding(deal(1), deal(2), deal(1, { id: "undo" }, { kind: "remove" }));
  phone.answer = () => "conflict";
  await phone.queue.flush();
  phone.queue.discard("deal-1", "theirs");
  const [next, undo] = phone.queue.all();
  assert.deepEqual([next.action.after, undo.action.deal_id], ["theirs", "d1"]);
});

test("only the last waiting deal can be taken back", () => {
  const phone = holding(deal(1), deal(2));
  assert.deepEqual([phone.queue.takeBack("deal-1"), phone.queue.takeBack("deal-2")], [false, true]);
  assert.deepEqual(phone.states(), ["1 waiting", "2 draft"]);
});

test("an answer to a deal that was changed on its way does not drop the change", async () => {
  const phone = holding(deal(1));
  phone.answer = () => {
    phone.answer = () => null;
    phone.queue.takeBack("deal-1");
    phone.queue.add({ ...phone.store.find("deal-1"), fields: [["points", "9"]] });
    return "added";
  };
  await phone.queue.flush();
  assert.deepEqual(phone.queue.of("m")[0].fields, [["points", "9"]]);
  assert.deepEqual(phone.queue.of("m")[0].action.replaces, ["a1"]);
});

test("a draft can neither overwrite nor clear a saved deal, and only a held one is discarded", () => {
  const phone = holding(deal(1));
  assert.equal(phone.drafts.keep(deal(1)), false);
  phone.drafts.clear("deal-1");
  phone.queue.discard("deal-1");
  assert.deepEqual(phone.states(), ["1 waiting"]);
});

test("a phone that cannot store a deal says so", () => {
  const phone = newPhone();
  phone.storage.setItem = () => assert.fail("full");
  assert.equal(phone.queue.add(deal(1)), false);
});

test("a damaged queued action and one from a later release are left alone, and hold up nothing", async () => {
  const phone = holding(deal(2));
  assert.equal(JSON.parse(phone.storage["scorepad:deal:deal-2"]).format, FORMAT);
  phone.storage["scorepad:deal:damaged"] = "{";
  phone.storage["scorepad:deal:later"] = JSON.stringify({ ...deal(1), state: "waiting", format: FORMAT + 1 });
  await phone.queue.flush();
  assert.deepEqual(phone.numbersSent(), [2]);
  assert.equal(Object.keys(phone.storage).length, 2);
});

test("nothing but the store writes to the phone's storage, and only the queue, the drafts and the converter use it", () => {
  const scripts = new URL("../../static/js/", import.meta.url);
  const mentioning = (pattern) =>
    readdirSync(scripts, { recursive: true })
      .map((name) => name.replaceAll("\\", "/"))
      .filter((name) => name.endsWith(".js") && pattern.test(readFileSync(new URL(name, scripts), "utf8")));
  assert.deepEqual(mentioning(/localStorage|indexedDB/), ["matches/queue/page.js"]);
  const outsiders = mentioning(/store\.(put|drop)\(/).filter((name) => !name.startsWith("matches/queue/"));
  assert.deepEqual(outsiders, []);
});

test("deals that the server has lost wait for the player's word, and then go first", async () => {
  const phone = holding(deal(4));
  phone.queue.holdLost([deal(2), deal(3)]);
  await phone.queue.flush();
  assert.deepEqual(phone.numbersSent(), []);
  phone.queue.sendLostAgain();
  await phone.queue.flush();
  assert.deepEqual(phone.numbersSent(), [2, 3, 4]);
});
