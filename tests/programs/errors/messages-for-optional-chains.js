// host: node
// A message names the links of an optional chain from inside it, but never the chain as a whole.
const none = null;
const box = { count: 5, read() {} };
const attempts = [
  () => (none?.f)(),
  () => box?.missing(),
  () => new (box?.missing)(),
  () => (box?.read).missing(),
  () => (box?.read)?.missing(),
  () => {
    for (const item of none?.items);
  },
  () => {
    for (const item of box?.count);
  },
  () => {
    for (const item of box?.read());
  },
  () => {
    for (const item of (box?.read).items);
  },
  async () => {
    for await (const item of box?.count);
  },
  async () => {
    for await (const item of none?.items);
  },
  () => {
    const { name } = none?.user;
  },
  () => {
    const [first] = box?.items;
  },
  () => {
    const [first] = box?.count;
  },
  () => {
    let first;
    [first] = box?.items;
  },
  () => [...box?.items],
  () => [1, ...box?.count],
  () => Math.max(...box?.items),
];
(async () => {
  for (const attempt of attempts) {
    try {
      await attempt();
    } catch (error) {
      console.log(error.message);
    }
  }
})();
// expect: (intermediate value) is not a function
// expect: box?.missing is not a function
// expect: (intermediate value) is not a constructor
// expect: (intermediate value).missing is not a function
// expect: (intermediate value)?.missing is not a function
// expect: undefined is not iterable (cannot read property Symbol(Symbol.iterator))
// expect: number 5 is not iterable (cannot read property Symbol(Symbol.iterator))
// expect: box?.read is not iterable (cannot read property Symbol(Symbol.iterator))
// expect: (intermediate value).items is not iterable
// expect: undefined is not a function
// expect: Cannot read properties of undefined (reading 'Symbol(Symbol.asyncIterator)')
// expect: Cannot destructure property 'name' of '(intermediate value)' as it is undefined.
// expect: undefined is not iterable (cannot read property Symbol(Symbol.iterator))
// expect: number 5 is not iterable (cannot read property Symbol(Symbol.iterator))
// expect: undefined is not iterable (cannot read property Symbol(Symbol.iterator))
// expect: (intermediate value) is not iterable
// expect: (intermediate value) is not iterable
// expect: (intermediate value) is not iterable (cannot read property undefined)
