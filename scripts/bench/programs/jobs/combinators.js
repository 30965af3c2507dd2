// Promise.all, allSettled, any and race over batches of small jobs.
const job = (n) => (n % 11 === 0 ? Promise.reject(n) : Promise.resolve(n).then((value) => value + 1));
(async () => {
  let total = 0;
  for (let round = 1; round <= 1000; round++) {
    const ids = Array.from({ length: 30 }, (_, index) => round + index);
    total += (await Promise.all(ids.map(async (n) => n * 2))).length;
    total += (await Promise.allSettled(ids.map(job))).filter(({ status }) => status === 'rejected').length;
    total += await Promise.any(ids.map(job));
    total += await Promise.race(ids.map(job)).catch((n) => n);
  }
  console.log(total);
})();
