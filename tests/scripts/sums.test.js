import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { sumOf } from "../../static/js/matches/deal/sums.js";

// The server is held to the same examples.
const { sums, others } = JSON.parse(readFileSync(new URL("sums.json", import.meta.url), "utf8"));

test("the phone adds up as the server does", () => {
  for (const [typed, sum] of Object.entries(sums)) assert.equal(sumOf(typed), sum, typed);
});

test("what the server refuses has no sum", () => {
  for (const typed of ["", ...others]) assert.equal(sumOf(typed), null, typed);
});
