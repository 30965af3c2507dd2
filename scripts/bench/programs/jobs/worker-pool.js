// Requests that share a semaphore, fail and are retried, and a channel between a producer and its consumers.
class Semaphore {
  #free;
  #waiting = [];
  constructor(count) {
    this.#free = count;
  }
  async use(task) {
    if (this.#free > 0) this.#free--;
    else await new Promise((resolve) => this.#waiting.push(resolve));
    try {
      return await task();
    } finally {
      if (this.#waiting.length > 0) this.#waiting.shift()();
      else this.#free++;
    }
  }
}
class Channel {
  #values = [];
  #readers = [];
  send(value) {
    if (this.#readers.length > 0) this.#readers.shift()(value);
    else this.#values.push(value);
  }
  receive() {
    return new Promise((resolve) =>
      this.#values.length ? resolve(this.#values.shift()) : this.#readers.push(resolve),
    );
  }
}

async function request(id, attempt) {
  await null;
  if ((id + attempt) % 4 === 0) throw new Error(`Request ${id} failed`);
  return { ok: true, json: async () => ({ id, attempt }) };
}
async function withRetries(id) {
  for (let attempt = 0; ; attempt++) {
    try {
      return await (await request(id, attempt)).json();
    } catch (error) {
      if (attempt === 2) throw error;
    }
  }
}

(async () => {
  const pool = new Semaphore(8);
  const results = new Channel();
  const consumers = [1, 2, 3].map(async (weight) => {
    let sum = 0;
    for (let result; (result = await results.receive());) sum += weight * (result.id + result.attempt);
    return sum;
  });
  for (let batch = 0; batch < 60; batch++) {
    const ids = Array.from({ length: 100 }, (_, index) => batch * 100 + index);
    await Promise.all(ids.map((id) => pool.use(() => withRetries(id)).then((result) => results.send(result))));
  }
  consumers.forEach(() => results.send(null));
  console.log((await Promise.all(consumers)).join(' '));
})();
