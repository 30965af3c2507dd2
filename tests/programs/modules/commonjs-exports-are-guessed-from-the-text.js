// host: node
// module: true
// file named.cjs: exports.a = 1; // exports.no = 0
// file listed.js: const f = 1; module.exports = { f, g: f, stop: 2, h: f };
// file data.json: { "a": 1 }
import * as named from './named.cjs';
import * as listed from './listed.js';
import data from './data.json' with { type: 'json' };
console.log(Object.keys(named), Object.keys(listed), data);
for (const name of ['./missing.js', 'lodash/fp', 'node:nope', './data.json']) {
  await import(name).catch((error) => console.log(error.code, error.message));
}
require('node:fs');
// expect: [ 'a', 'default', 'module.exports' ] [ 'default', 'f', 'g', 'module.exports' ] { a: 1 }
// expect: ERR_MODULE_NOT_FOUND Cannot find module '/app/missing.js' imported from /app/main.mjs
// expect: ERR_MODULE_NOT_FOUND Cannot find package 'lodash' imported from /app/main.mjs
// expect: ERR_UNKNOWN_BUILTIN_MODULE No such built-in module: node:nope
// expect: ERR_IMPORT_ATTRIBUTE_MISSING Module "file:///app/data.json" needs an import attribute of "type: json"
// uncaught: ReferenceError: Cannot determine intended module format because both 'require' and top-level await are present. If the code is intended to be CommonJS, wrap await in an async function. If the code is intended to be an ES module, replace require() with import.
