// host: node
// The keys are listed first, and each is checked when its turn comes.
const logger = new Proxy({}, { get: (_, trap) => (...parts) => (console.log(trap, parts[1]), Reflect[trap](...parts)) });
const target = Object.create({ inherited: 1 }, { hidden: { value: 1 } });
Object.assign(target, { first: 1, deleted: 1 });
for (const key in new Proxy(target, logger)) {
  console.log('visit', key);
  delete target.deleted;
}
// expect: ownKeys undefined
// expect: getPrototypeOf undefined
// expect: getOwnPropertyDescriptor hidden
// expect: getOwnPropertyDescriptor first
// expect: visit first
// expect: getOwnPropertyDescriptor deleted
// expect: getPrototypeOf undefined
// expect: getOwnPropertyDescriptor inherited
// expect: getPrototypeOf undefined
// expect: visit inherited
