import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { FORMAT } from "../../static/js/queue/store.js";
import { deal, holding, MemoryStorage, newPhone } from "./phone.js";

const onlyLooks = (note) => new URLSearchParams(note.fields).has("only_to_look");

test("deals go in the order they were saved, and are then gone", async () => {
  const phone = holding(deal(1), deal(2), deal(3));
  await phone.queue.flush();
  assert.deepEqual(phone.numbersSent(), [1, 2, 3]);
  assert.deepEqual(phone.states(), []);
});

test("a clock that is set back does not change the order", async (context) => {
  const phone = holding(deal(1));
  context.mock.method(Date, "now", () => 0);
  phone.queue.add(deal(2));
  await phone.queue.flush();
  assert.deepEqual(phone.numbersSent(), [1, 2]);
});

test("with no answer a deal waits, and so do those behind it", async () => {
  const phone = holding(deal(1), deal(2));
  phone.answer = () => null;
  await phone.queue.flush();
  assert.deepEqual(phone.numbersSent(), [1]);
  assert.deepEqual(phone.states(), ["1 waiting", "2 waiting"]);
});

test("a held deal holds up its own match and no other", async () => {
  const phone = holding(deal(1), deal(2), deal(7, { match: "other" }));
  phone.answer = (note) => (note.number === 1 ? "conflict" : "added");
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
    assert.deepEqual(phone.sent.map(onlyLooks), [false, looks]);
  });
}

test("a held deal that is saved again keeps its place, and takes those behind it along", async () => {
  const phone = holding(deal(1), deal(2));
  phone.drafts.keep(deal(3));
  phone.answer = () => "conflict";
  await phone.queue.flush();
  phone.queue.add(deal(1), { match: "m", number: 2 });
  assert.deepEqual(phone.states().sort(), ["2 waiting", "3 waiting", "4 draft"]);
  assert.deepEqual(
    phone.queue.of("m").map((note) => note.id),
    ["deal-1", "deal-2"],
  );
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
    phone.queue.add(deal(1, { fields: [["points", "9"]] }));
    return "added";
  };
  await phone.queue.flush();
  assert.deepEqual(phone.queue.of("m")[0].fields, [["points", "9"]]);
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

test("a damaged note and one from a later release are left alone, and hold up nothing", async () => {
  const phone = holding(deal(2));
  assert.equal(JSON.parse(phone.storage["scorepad:deal:deal-2"]).format, FORMAT);
  phone.storage["scorepad:deal:damaged"] = "{";
  phone.storage["scorepad:deal:later"] = JSON.stringify({ ...deal(1), state: "waiting", format: FORMAT + 1 });
  await phone.queue.flush();
  assert.deepEqual(phone.numbersSent(), [2]);
  assert.equal(Object.keys(phone.storage).length, 2);
});

test("the first release's waiting deals are sent, and its drafts and held deal are kept", async () => {
  const left = JSON.parse(readFileSync(new URL("../released/bb29178/phone.json", import.meta.url)));
  const phone = newPhone(Object.assign(new MemoryStorage(), left));
  phone.place = { base: "/g/key/", group: JSON.parse(Object.values(left)[0]).group };
  await phone.queue.flush();
  assert.deepEqual(
    phone.sent.map((note) => `${note.kind} ${note.number}`),
    ["new 2", "new 3", "correct 1", "insert 1"],
  );
  assert.deepEqual(phone.states(), ["2 draft", "3 draft", "1 draft", "2 held"]);
});

test("nothing but the store writes to the phone's storage, and only the queue and the drafts use it", () => {
  const scripts = new URL("../../static/js/", import.meta.url);
  const mentioning = (pattern) =>
    readdirSync(scripts, { recursive: true })
      .map((name) => name.replaceAll("\\", "/"))
      .filter((name) => name.endsWith(".js") && pattern.test(readFileSync(new URL(name, scripts), "utf8")));
  assert.deepEqual(mentioning(/localStorage|indexedDB/), ["page/notes.js"]);
  assert.deepEqual(mentioning(/store\.(put|drop)\(/).sort(), ["queue/drafts.js", "queue/queue.js"]);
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
