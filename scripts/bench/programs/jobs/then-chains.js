// Chains of then, catch and finally, with handlers that return promises or throw.
let cleanups = 0;
function pipeline(start) {
  let chain = new Promise((resolve) => resolve(start));
  for (let link = 0; link < 20; link++) chain = chain.then((n) => (link % 7 ? n + link : Promise.resolve(n * 2)));
  return chain
    .then((n) => (n % 5 ? n : Promise.reject(n)))
    .catch((n) => -n)
    .finally(() => cleanups++);
}
function next(round, total) {
  if (round === 8000) return console.log(total, cleanups);
  pipeline(round).then((n) => next(round + 1, total + n));
}
next(0, 0);
