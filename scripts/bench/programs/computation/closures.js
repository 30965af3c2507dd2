// Functions as values: pipelines, counters, currying, destructuring and generators.
const compose =
  (...steps) =>
  (input) =>
    steps.reduce((value, step) => step(value), input);
const add = (a) => (b) => a + b;
function makeCounter() {
  let count = 0;
  return { increment: () => ++count, read: () => count };
}
function* range(from, to) {
  for (let n = from; n < to; n++) yield n;
}

const people = Array.from({ length: 2000 }, (_, id) => ({ id, age: (id * 37) % 80, city: id % 7 }));
let total = 0;
for (let round = 0; round < 60; round++) {
  total += people
    .filter(({ age }) => age > round)
    .map(({ age, city }) => [age, city])
    .reduce((sum, [age, city]) => sum + age * city, 0);
  const counter = makeCounter();
  people.forEach(counter.increment);
  const pipeline = compose(add(round), (n) => n * 2, add(counter.read()));
  for (const n of range(0, 2000)) total += pipeline(n) % 13;
}
console.log(total);
