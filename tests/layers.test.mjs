import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { filesIn } from '../scripts/steps/sources.mjs';

/** Those in one row may not include each other. */
const LAYERS = [
  ['support/'],
  ['trace/'],
  ['regexp/'],
  ['syntax/'],
  ['runtime/'],
  ['compiler/'],
  ['vm/'],
  ['builtins/'],
  ['loop/'],
  ['hosts/common/', 'hosts/hosts.h'],
  ['hosts/browser/', 'hosts/node/'],
  ['explain/'],
  ['run.'],
  ['orders/'],
];

function placeOf(file) {
  const level = LAYERS.findIndex((row) => row.some((start) => file.startsWith(start)));
  assert.notEqual(level, -1, `${file} is in no layer.`);
  return { level, start: LAYERS[level].find((start) => file.startsWith(start)) };
}

test("the engine's folders include only downwards", () => {
  const includes = filesIn(['engine'], /\.(cpp|h)$/).flatMap((file) =>
    Array.from(readFileSync(file, 'utf8').matchAll(/^#include "(.*)"/gm), ([, target]) => [
      file.slice('engine/'.length),
      target,
    ]),
  );
  assert.ok(includes.length > 1000);
  const upwards = includes.filter(([file, target]) => {
    const [from, to] = [placeOf(file), placeOf(target)];
    return to.level >= from.level && to.start !== from.start;
  });
  assert.deepEqual(upwards, []);
});
