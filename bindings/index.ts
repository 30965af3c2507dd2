// The main export of the `loopscope` package, for Node and for browsers.
import type { Engine } from './types.ts';
import { createEngine } from './wasm-engine.ts';
import { compileEngine } from './wasm-file.ts';

export type * from './types.ts';

export async function load(): Promise<Engine> {
  return createEngine(await compileEngine());
}
