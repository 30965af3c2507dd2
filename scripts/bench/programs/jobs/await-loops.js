// Async functions that await values, promises and one another.
const lookUp = async (id) => ({ id, score: id % 10 });
async function worker(count) {
  let total = 0;
  for (let id = 0; id < count; id++) {
    const { score } = await lookUp(id);
    total += await score;
  }
  return total;
}
(async () => {
  const running = [worker(60000), worker(60000), worker(60000)];
  let total = 0;
  for (const result of running) total += await result;
  console.log(total);
})();
