// The budget is today's size with a little room. Lower it when the engine shrinks.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { weighEngine } from '../../scripts/bench/sizes.mjs';

const BUDGET = 580_000;

test(`the engine, Wasm and glue, is at most ${BUDGET / 1000} kB brotli`, () => {
  const bytes = weighEngine();
  assert.ok(bytes <= BUDGET, `It is ${bytes} bytes.`);
});
