// Asks the Web Worker that runs the server's Python. scorepad/offline/worker/calls.py has the calls.

/**
 * @import { QueuedAction } from "../matches/queue/store.js"
 * @typedef {Record<string, any>} Json
 */

/** @type {Worker | undefined} */
let worker;
/** @type {Promise<boolean> | undefined} */
let started;
let calls = 0;
/** @type {Map<number, { resolve: (answer: Json) => void, reject: (error: Error) => void }>} */
const unanswered = new Map();

const pageData = () => /** @type {HTMLElement} */ (document.getElementById("page")).dataset;

/** @param {string} why */
function stop(why) {
  worker?.terminate();
  worker = started = undefined;
  for (const { reject } of unanswered.values()) reject(new Error(why));
  unanswered.clear();
  return false;
}

/** @param {{ id: number, json?: string, error?: string }} reply */
function settle({ id, json, error }) {
  if (json) unanswered.get(id)?.resolve(JSON.parse(json));
  else unanswered.get(id)?.reject(new Error(error));
  unanswered.delete(id);
}

/**
 * @param {string} [address]
 * @returns {Promise<boolean>} False if it can't start. The next call then tries again.
 */
export function start(address = pageData().runtime ?? "") {
  started ??= new Promise((resolve) => {
    worker = new Worker(address);
    worker.onerror = (event) => resolve(stop(event.message ?? "The worker could not be fetched."));
    worker.onmessage = ({ data }) => {
      if (data.id) settle(data);
      else resolve(true); // Its first message says that it has started.
    };
  });
  return started;
}

/** @param {QueuedAction} queued */
const queuedAsText = ({ id, action, fields }) =>
  JSON.stringify({ id, kind: action.kind, action: JSON.stringify(action), fields });

/**
 * Turns matches and queued actions into JSON text, so that the worker can recognise them without parsing them again.
 * @param {Json} asked
 * @returns {Json}
 */
function packed({ match, queuedActions = [], queued, matches, peopleOf, ...rest }) {
  return {
    ...rest,
    match: JSON.stringify(match),
    peopleOf: JSON.stringify(peopleOf ?? undefined),
    queuedActions: queuedActions.map(queuedAsText),
    queued: queued && queuedAsText(queued),
    matches: matches?.map(packed),
  };
}

/**
 * @param {string} name
 * @param {Json} asked
 * @returns {Promise<Json>}
 */
export async function ask(name, asked) {
  if (!(await start())) throw new Error("The worker could not start.");
  const { release, runtime, onlyMatch } = pageData();
  const json = JSON.stringify({ ...packed(asked), place: { release, runtime, onlyMatch, ...asked.place } });
  const id = ++calls;
  return new Promise((resolve, reject) => {
    unanswered.set(id, { resolve, reject });
    worker?.postMessage({ id, name, json });
  });
}
