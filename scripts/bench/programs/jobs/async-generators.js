// A pipeline of async generators, read with for await.
async function* count(limit) {
  for (let n = 0; n < limit; n++) yield n;
}
async function* keep(source, test) {
  for await (const item of source) if (test(item)) yield item;
}
async function* inBatches(source, size) {
  let batch = [];
  for await (const item of source) {
    if (batch.push(item) < size) continue;
    yield batch;
    batch = [];
  }
}
async function* flatten(source) {
  for await (const batch of source) yield* batch;
}
(async () => {
  const wanted = keep(count(60000), (n) => n % 3 !== 0);
  let total = 0;
  for await (const n of flatten(inBatches(wanted, 10))) total += n;
  console.log(total);
})();
