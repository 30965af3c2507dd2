// Requests that pass through async middleware to a loader that batches, and a coroutine run by hand over thenables.
const compose = (layers) => (context) => {
  const enter = (index) => Promise.resolve(layers[index]?.(context, () => enter(index + 1)));
  return enter(0);
};

function batching(loadMany) {
  let batch = [];
  async function flush() {
    const taken = batch;
    batch = [];
    const values = await loadMany(taken.map(({ key }) => key));
    taken.forEach(({ resolve, reject }, i) => (values[i] ? resolve(values[i]) : reject(new RangeError('Not found'))));
  }
  return (key) =>
    new Promise((resolve, reject) => {
      if (batch.push({ key, resolve, reject }) === 1) Promise.resolve().then(flush);
    });
}
const loadUser = batching(async (ids) => ids.map((id) => (id % 13 ? { id, name: `user ${id}` } : null)));

const handle = compose([
  (context, next) =>
    next()
      .catch(({ message }) => Object.assign(context, { status: 404, body: message }))
      .finally(() => (context.isDone = true)),
  async (context, next) => {
    context.user = await loadUser(context.id);
    await next();
    context.body = context.body.toUpperCase();
  },
  async (context) => Object.assign(context, { status: 200, body: `Hello, ${context.user.name}` }),
]);

function spawn(generator) {
  const step = ({ value, done }) => (done ? value : Promise.resolve(value).then((sent) => step(generator.next(sent))));
  return step(generator.next());
}

spawn(
  (function* () {
    let total = 0;
    for (let round = 0; round < 250; round++) {
      const contexts = Array.from({ length: 20 }, (_, index) => ({ id: round * 20 + index }));
      yield Promise.all(contexts.map(handle));
      for (const { status, body } of contexts) total += yield { then: (resolve) => resolve(status + body.length) };
    }
    return total;
  })(),
).then((total) => console.log(total));
