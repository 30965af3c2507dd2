// The main export of the `loopscope` package, for Node and for browsers.
import { readOwnFile } from './own-file.ts';
import type { Engine } from './types.ts';
import { createEngine } from './wasm-engine.ts';

export type * from './types.ts';

export async function load(): Promise<Engine> {
  return createEngine(await readOwnFile(new URL('./engine.wasm', import.meta.url)));
}
