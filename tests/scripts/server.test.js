import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { ask, connection } from "../../static/js/matches/queue/server.js";

async function askAServerThatAnswers(status, headers) {
  const server = createServer((_, reply) => reply.writeHead(status, { ...headers, Connection: "close" }).end("2"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const answer = await ask(`http://127.0.0.1:${server.address().port}/`);
  server.close();
  return [answer?.text, connection.isUp];
}

test("Scorepad's own reply is an answer", async () => {
  assert.deepEqual(await askAServerThatAnswers(200, { "Scorepad-Release": "1" }), ["2", true]);
});

test("a Wi-Fi login page is no answer", async () => {
  assert.deepEqual(await askAServerThatAnswers(200, {}), [undefined, false]);
});

test("a failure on the server is no answer", async () => {
  assert.deepEqual(await askAServerThatAnswers(503, { "Scorepad-Release": "1" }), [undefined, false]);
});
