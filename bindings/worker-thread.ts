// The inside of the worker: answers the questions of worker.ts, in order.
import type { Run, RunSummary } from './types.ts';
import { ordersWithTypes, runWithTypes } from './typescript.ts';
import { createEngine } from './wasm-engine.ts';
import type { Answers, Ping, Question, Reply } from './worker-protocol.ts';

const runs = new Map<number, Run>();
let takeModule: (compiled: WebAssembly.Module) => void;
const loading = new Promise<WebAssembly.Module>((resolve) => (takeModule = resolve)).then(createEngine);

async function answer({ program, query }: Question): Promise<Answers[keyof Answers]> {
  if (query.type === 'dispose') {
    runs.get(program.id)?.dispose();
    runs.delete(program.id);
    return undefined;
  }
  const engine = await loading;
  if (query.type === 'orders') return ordersWithTypes(engine, program.source, program.options);
  const run = runs.get(program.id) ?? (await runWithTypes(engine, program.source, program.options));
  runs.set(program.id, run);
  if (query.type === 'at') return run.at(query.step, { limit: query.limit });
  if (query.type === 'find') return run.find(...query.parts);
  if (query.type === 'nameMoment') return run.nameMoment(query.step);
  if (query.type === 'findMoment') return run.findMoment(query.name);
  if (query.type === 'explain')
    return (run[query.topic] as (...parts: unknown[]) => Answers['explain'])(...query.parts);
  if (query.type === 'page') return run.page(query.step);
  return Object.fromEntries(Object.entries(run).filter(([, value]) => typeof value !== 'function')) as RunSummary;
}

let lastReply = Promise.resolve();

function answerInTurn(question: Question): void {
  lastReply = lastReply
    .then(async () => postMessage({ id: question.id, answer: await answer(question) } satisfies Reply))
    .catch((error: unknown) => postMessage({ id: question.id, error } satisfies Reply));
}

addEventListener('message', ({ data }: MessageEvent<Question | Ping | WebAssembly.Module>) => {
  if (data === 'ping') postMessage(data);
  else if ('query' in data) answerInTurn(data);
  else takeModule(data);
});
postMessage('ping' satisfies Ping);
