// The module that Emscripten makes from embind.cpp. The build puts it beside the compiled package.
import type { Question, Topic } from './explanations.ts';
import type { RunOptions } from './types.ts';

/** Each method returns JSON. */
export interface NativeRun {
  summary(): string;
  /** A limit of -1 cuts nothing. */
  at(step: number, limit: number): string;
  page(step: number): string;
  /** `kind` counts through statement, job, output, line and step. */
  find(from: number, kind: number, backwards: boolean, line: number, file: string): string;
  nameMoment(step: number): string;
  findMoment(name: string): string;
  explain(topic: Topic, step: number, question: Question): string;
  delete(): void;
}

export interface Instance {
  Run: new (source: string, options: RunOptions) => NativeRun;
  /** Returns JSON. */
  orders(source: string, options: RunOptions): string;
}

export default function instantiate(settings: { compiled: WebAssembly.Module; printErr(text: string): void }): Instance;
