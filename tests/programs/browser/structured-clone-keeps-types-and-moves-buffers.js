// host: browser
const bytes = new Uint16Array([1, 2]);
const original = { when: new Date(1), rule: /a/gi, seen: new Set([1]), error: new RangeError('far'), bytes, holes: [, 1] };
const copy = structuredClone(original, { transfer: [bytes.buffer] });
console.log(`${+copy.when} ${copy.rule} ${copy.seen.has(1)} ${copy.error} ${copy.bytes} ${0 in copy.holes} ${bytes.length}`);
for (const value of [() => 1, Symbol('s'), new WeakMap()]) {
  try {
    structuredClone(value);
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}
console.log(btoa('ab'), atob('YW Jj'), new TextDecoder().decode(new TextEncoder().encode('é😀')));
// expect: 1 /a/gi true RangeError: far 1,2 false 0
// expect: DataCloneError 25 Failed to execute 'structuredClone' on 'Window': () => 1 could not be cloned.
// expect: DataCloneError 25 Failed to execute 'structuredClone' on 'Window': Symbol(s) could not be cloned.
// expect: DataCloneError 25 Failed to execute 'structuredClone' on 'Window': #<WeakMap> could not be cloned.
// expect: YWI= abc é😀
