// Runs snippets on the Wasm module, and replaces an instance that has failed, so that no run harms the next.
import instantiate, { type Instance, type NativeRun } from './engine.js';
import { checkOptions, checkSource } from './options.ts';
import { createRun, failedRun, type Trace } from './run.ts';
import { readSummary } from './summary.ts';
import type { Diagnosis, Engine, Orders, Run, RunOptions } from './types.ts';

function diagnose(fault: unknown): Diagnosis {
  const detail = fault instanceof Error ? fault.message : String(fault);
  const message = `Stopped: the engine ran out of stack or memory, or met a fault of its own (${detail}).`;
  return { message, line: 0, column: 0, file: '', limit: 'memory' };
}

export function createEngine(compiled: WebAssembly.Module): Engine {
  // A fault also arrives as an exception, so Emscripten need not print it.
  const newInstance = () => instantiate({ compiled, printErr: () => undefined });
  let current: Instance | undefined = newInstance();

  /** An exception unwinds the C++ stack with no clean-up, after which nothing in that instance can be trusted. */
  function guarded<T>(action: (instance: Instance) => T): T {
    try {
      return action((current ??= newInstance()));
    } catch (fault) {
      current = undefined;
      throw fault;
    }
  }

  function start(source: string, options: RunOptions): Run {
    let made: { owner: Instance; run: NativeRun } | undefined;
    // A run is a pure function, so one whose instance was lost is made again.
    const read = (query: (run: NativeRun) => string) =>
      guarded((instance) => {
        if (made?.owner !== instance) made = { owner: instance, run: new instance.Run(source, options) };
        return query(made.run);
      });
    const trace: Trace = {
      at: (step, limit) => read((run) => run.at(step, limit)),
      page: (step) => read((run) => run.page(step)),
      find: (...parts) => read((run) => run.find(...parts)),
      nameMoment: (step) => read((run) => run.nameMoment(step)),
      findMoment: (name) => read((run) => run.findMoment(name)),
      explain: (topic, step, question) => read((run) => run.explain(topic, step, question)),
      release() {
        if (made?.owner === current) made?.run.delete();
      },
    };
    try {
      return createRun(readSummary(read((run) => run.summary())), trace);
    } catch (fault) {
      return failedRun('limit', diagnose(fault));
    }
  }

  function findOrders(source: string, options: RunOptions): Orders {
    try {
      return JSON.parse(guarded((instance) => instance.orders(source, options))) as Orders;
    } catch (fault) {
      return {
        orders: [{ output: [], outcome: 'limit', diagnosis: diagnose(fault), schedule: [] }],
        complete: false,
        random: false,
      };
    }
  }

  return {
    run: (source, options = {}) => start(checkSource(source), checkOptions(options)),
    orders: (source, options = {}) => findOrders(checkSource(source), checkOptions(options)),
  };
}
