// What the engine weighs on the wire.
import { readFileSync } from 'node:fs';
import { brotliCompressSync } from 'node:zlib';

/** The built package's Wasm and glue, in bytes of brotli. */
export function weighEngine() {
  const files = ['engine.wasm', 'engine.js'].map((name) => new URL(`../../dist/package/${name}`, import.meta.url));
  return files.reduce((sum, file) => sum + brotliCompressSync(readFileSync(file)).length, 0);
}
