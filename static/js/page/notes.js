// This page's queue and drafts.
import { Drafts } from "../queue/drafts.js";
import { Queue } from "../queue/queue.js";
import { postNote } from "../queue/server.js";
import { Store } from "../queue/store.js";
import { find } from "./dom.js";
import { page } from "./screen.js";

const RETRY = 2000;

const store = new Store(() => localStorage);

export const drafts = new Drafts(store);
export const queue = new Queue(
  store,
  (note) => postNote(note, page.base, page.csrf),
  () => ({ group: page.group, match: find("#entry") ? page.match : undefined, version: page.version }),
);

export function keepSending() {
  addEventListener("online", () => queue.flush());
  addEventListener("storage", () => queue.tell());
  setInterval(() => queue.flush(), RETRY);
  queue.flush();
}
