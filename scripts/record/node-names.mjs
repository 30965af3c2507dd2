// Writes engine/hosts/node/real_names.h from the Node that runs it: `node scripts/record/node-names.mjs`.
// The engine uses those names to refuse what Node has and Loopscope lacks.
import { writeFileSync } from 'node:fs';
import { builtinModules, createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const fs = require('node:fs');
const stream = require('node:stream');
const { AsyncLocalStorage } = require('node:async_hooks');

/** What the engine gives every class by itself. */
const AUTOMATIC = new Set(['arguments', 'caller', 'constructor', 'length', 'name', 'prototype']);

/** Objects whose getters can be read to learn their types. */
const NAMESPACES = {
  Global: globalThis,
  Assert: require('node:assert'),
  AsyncHooks: require('node:async_hooks'),
  AsyncLocalStorage,
  BufferClass: Buffer,
  BufferModule: require('node:buffer'),
  Console: console,
  Events: require('node:events'),
  Fs: fs,
  FsConstants: fs.constants,
  FsPromises: fs.promises,
  Module: require('node:module'),
  Path: require('node:path'),
  PerfHooks: require('node:perf_hooks'),
  Process: process,
  Require: require,
  Stream: stream,
  Readable: stream.Readable,
  Writable: stream.Writable,
  Duplex: stream.Duplex,
  Url: require('node:url'),
  Util: require('node:util'),
  UtilTypes: require('node:util/types'),
  Versions: process.versions,
  WorkerThreads: require('node:worker_threads'),
};

/** Objects whose getters need an instance. */
const PROTOTYPES = {
  AsyncLocalStoragePrototype: AsyncLocalStorage.prototype,
  BufferPrototype: Buffer.prototype,
  ModulePrototype: require('node:module').prototype,
  StdoutPrototype: require('node:net').Socket.prototype,
  ReadablePrototype: stream.Readable.prototype,
  WritablePrototype: stream.Writable.prototype,
  WorkerPrototype: require('node:worker_threads').Worker.prototype,
};

/**
 * The sign that `unsupported` in engine/runtime/builtin.h gives a value.
 * @param {unknown} value
 */
function signOf(value) {
  if (typeof value === 'function') return value.prototype ? '+' : '(';
  return typeof value === 'object' && value !== null ? '{' : '=';
}

/**
 * @param {object} object
 * @param {boolean} readsGetters
 */
function namesOf(object, readsGetters) {
  return Object.entries(Object.getOwnPropertyDescriptors(object)).flatMap(([name, { get, enumerable }]) => {
    if (AUTOMATIC.has(name) && !enumerable) return [];
    const isOpaque = get !== undefined && !readsGetters;
    const value = isOpaque ? null : Reflect.get(object, name);
    if (value === undefined) return [];
    return [`${isOpaque ? '~' : signOf(value)}${name}${enumerable ? '*' : ''}`];
  });
}

/**
 * @param {string} name
 * @param {string[]} words
 */
function constant(name, words) {
  const lines = `${words.join(' ')} `.match(/.{1,112} /g) ?? [];
  const literals = lines.map((line, index) => `\n    "${index === lines.length - 1 ? line.trimEnd() : line}"`);
  return `constexpr const char* kReal${name}Names =${literals.join('')};\n`;
}

const modules = builtinModules.filter((name) => !name.startsWith('_'));
const header = `// What Node ${process.versions.node} has, for \`unsupported\` rows. scripts/record/node-names.mjs writes this file.
#pragma once

namespace loopscope {

constexpr const char* kRealVersion = "${process.version}";

// clang-format off
${[
  constant('BuiltinModule', modules),
  ...Object.entries(NAMESPACES).map(([name, object]) => constant(name, namesOf(object, true))),
  ...Object.entries(PROTOTYPES).map(([name, object]) => constant(name, namesOf(object, false))),
].join('\n')}// clang-format on

}  // namespace loopscope
`;
writeFileSync(new URL('../../engine/hosts/node/real_names.h', import.meta.url), header);
