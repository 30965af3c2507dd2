// host: node
// Each turn of a loop has its own bindings, and each starts in its dead zone.
const attempt = (action) => { try { return action(); } catch (error) { return error.message; } };
const readers = [];
for (let i = 0, first = () => i; i < 3; i++) {
  readers.push(first, () => i);
  try { console.log(late); } catch (error) { console.log(error.message); }
  let late = i;
}
console.log(readers.map((read) => read()).join());
console.log(attempt(() => { for (const x of [x]); }));
console.log(attempt(() => ((a = b, b = 1) => a)()));
console.log(attempt(() => { switch (1) { case 0: let z; case 1: z = 1; } }));
console.log(attempt(() => { const fixed = 1; fixed++; }));
console.log(attempt(() => new (class extends Object { constructor() { (() => this)(); } })()));
// expect: Cannot access 'late' before initialization
// expect: Cannot access 'late' before initialization
// expect: Cannot access 'late' before initialization
// expect: 0,0,0,1,0,2
// expect: Cannot access 'x' before initialization
// expect: Cannot access 'b' before initialization
// expect: Cannot access 'z' before initialization
// expect: Assignment to constant variable.
// expect: Must call super constructor in derived class before accessing 'this' or returning from derived constructor
