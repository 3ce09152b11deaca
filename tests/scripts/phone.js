// A phone's queue, with storage in memory and a server that the test plays.
import { Drafts } from "../../static/js/matches/queue/drafts.js";
import { Queue } from "../../static/js/matches/queue/queue.js";
import { Store } from "../../static/js/matches/queue/store.js";

export class MemoryStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

export const deal = (number, more = {}, action = {}) => ({
  id: `deal-${number}`,
  group: "g",
  match: "m",
  action: { kind: "add", id: `a${number}`, number, deal_id: `d${number}`, after: `d${number - 1}`, ...action },
  fields: [["points", String(number)]],
  ...more,
});

// `phone.answer` gives each request's outcome or whole answer, or null for no answer.
export function newPhone(storage = new MemoryStorage()) {
  const store = new Store(() => storage);
  const phone = {
    storage,
    store,
    sent: [],
    answer: () => "added",
    place: { base: "/g/key/", group: "g", match: "m", version: "1" },
  };
  const post = async (queued, link, onlyToCheck) => {
    phone.sent.push({ ...queued, link, onlyToCheck });
    const answer = await phone.answer(queued);
    return typeof answer === "string" ? { outcome: answer, page: "" } : answer;
  };
  phone.queue = new Queue(store, post, () => phone.place);
  phone.drafts = new Drafts(store);
  phone.states = () => store.all().map((queued) => `${queued.action.number} ${queued.state}`);
  phone.numbersSent = () => phone.sent.splice(0).map((queued) => queued.action.number);
  return phone;
}

export function holding(...deals) {
  const phone = newPhone();
  for (const each of deals) phone.queue.add(each);
  return phone;
}
