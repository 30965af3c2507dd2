// host: node
// module: true
// file broken.mjs: console.log('broken runs');
// file broken.mjs: throw new Error('cannot start');
const errors = [];
for (const attempt of [1, 2]) {
  try { await import('./broken.mjs'); } catch (e) { errors.push(e); console.log(attempt, e.message); }
}
console.log('same error object:', errors[0] === errors[1]);
// expect: broken runs
// expect: 1 cannot start
// expect: 2 cannot start
// expect: same error object: true
