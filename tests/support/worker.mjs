// Runs a worker's script in Node. Each line of input is a message to it, and each of output a reply.
import { readFileSync } from "node:fs";
import process from "node:process";
import { createInterface } from "node:readline";
import { runInThisContext } from "node:vm";

class WorkerGlobalScope {}
class WorkerNavigator {
  language = "en";
}

Object.defineProperty(globalThis, "navigator", { value: new WorkerNavigator() });
Object.assign(globalThis, {
  self: globalThis,
  name: "",
  location: new URL("http://table.test/worker.js"),
  WorkerGlobalScope,
  WorkerNavigator,
  process: undefined,
  Storage: undefined,
  importScripts() {},
  postMessage: (message) => process.stdout.write(`${JSON.stringify(message)}\n`),
});
delete Set.prototype.difference; // As in the oldest browsers that we serve.

// Brython's objects would fill pages.
console.log = (...said) => console.error(...said.filter((each) => typeof each === "string"));
process.on("uncaughtException", (error) => {
  console.error(error.stack);
  process.exit(1);
});

runInThisContext(readFileSync(process.argv[2], "utf8"), { filename: "worker.js" });
for await (const line of createInterface({ input: process.stdin })) self.onmessage({ data: JSON.parse(line) });
