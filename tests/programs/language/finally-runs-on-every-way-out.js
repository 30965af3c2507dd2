// host: node
// Each exit passes through the finally blocks and iterators between it and its target, innermost first.
function* source(name) {
  try { yield 1; yield 2; } finally { console.log('close', name); }
}
function exits(how) {
  outer: for (const a of source('outer')) {
    try {
      for (const b of source('inner')) {
        try {
          if (how === 'continue') continue outer;
          if (how === 'break') break outer;
          if (how === 'throw') throw 'thrown';
          return 'returned';
        } finally { console.log('first finally', a, b); }
      }
    } catch (error) { return error; } finally { console.log('second finally'); }
  }
  return 'end';
}
for (const how of ['continue', 'break', 'throw', 'return']) console.log(exits(how));
console.log((() => { try { return 1; } finally { out: try { return 2; } finally { break out; } } })());
// expect: first finally 1 1
// expect: close inner
// expect: second finally
// expect: first finally 2 1
// expect: close inner
// expect: second finally
// expect: close outer
// expect: end
// expect: first finally 1 1
// expect: close inner
// expect: second finally
// expect: close outer
// expect: end
// expect: first finally 1 1
// expect: close inner
// expect: second finally
// expect: close outer
// expect: thrown
// expect: first finally 1 1
// expect: close inner
// expect: second finally
// expect: close outer
// expect: returned
// expect: 1
