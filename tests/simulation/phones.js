// The phones' real queues and snapshot caches. phones.py sends one call on each line, and gets one line back.
import { readSync, writeSync } from "node:fs";
import { foldTheLast } from "../../static/js/matches/queue/folding.js";
import { learn } from "../../static/js/matches/queue/lost.js";
import { Queue } from "../../static/js/matches/queue/queue.js";
import { SnapshotCache } from "../../static/js/matches/queue/snapshots.js";
import { Store } from "../../static/js/matches/queue/store.js";
import { MemoryStorage } from "../scripts/phone.js";

let clock = 0;
Date.now = () => ++clock;

class Phone {
  constructor(snapshot) {
    this.storage = new MemoryStorage();
    this.reload();
    this.look(snapshot, 0);
  }

  /** Only what is in storage survives. */
  reload() {
    const store = new Store(() => this.storage);
    this.request = undefined;
    this.snapshots = new SnapshotCache(store);
    // A request stays on its way until `reply` is called.
    const post = (queued, _link, onlyToCheck) =>
      new Promise((resolve) => {
        this.request = { queued, onlyToCheck };
        this.awaited = { resolve, least: this.version };
      });
    const place = () => ({ base: "/", group: "g", match: "m", version: `${this.version}` });
    this.queue = new Queue(store, post, place, this.snapshots);
  }

  look(snapshot, least = this.version) {
    learn(this.queue, this.snapshots, { group: "g" }, snapshot, least);
    const { version, serial } = this.snapshots.match("m");
    Object.assign(this, { version, serial });
  }

  save(queued) {
    this.queue.add({ ...queued, group: "g", match: "m" });
    foldTheLast(this.queue, "m");
    this.flush();
  }

  choose(queued, action) {
    const { id, group, match, fields, isStep, isPart } = queued;
    this.queue.add({ id, group, match, fields, isStep, isPart, action });
    this.flush();
  }

  discard(id, saved) {
    this.queue.discard(id, saved);
    this.flush();
  }

  sendLostAgain() {
    this.queue.sendLostAgain();
    this.flush();
  }

  flush() {
    this.queue.flush();
  }

  reply(outcome, snapshot) {
    const { resolve, least } = this.awaited;
    this.request = undefined;
    if (snapshot) this.look(snapshot, least);
    resolve(outcome ? { outcome, page: "" } : null);
  }
}

const buffer = Buffer.alloc(1 << 16);

/** Empty once the input is closed. Blocking reads are quicker than a stream. */
function readLine() {
  let line = "";
  while (!line.endsWith("\n")) {
    const length = readSync(0, buffer);
    if (!length) return "";
    line += buffer.toString("ascii", 0, length);
  }
  return line;
}

const phones = [];
for (let line = readLine(); line; line = readLine()) {
  const [index, call, ...given] = JSON.parse(line);
  if (call === "start") phones[index] = new Phone(...given);
  else phones[index][call](...given);
  await new Promise(setImmediate); // The queue goes on to its next request.
  const { queue, request = null, serial } = phones[index];
  writeSync(1, `${JSON.stringify({ queuedActions: queue.all(), request, serial })}\n`);
}
