// `loopscope/typescript`: runs erasable TypeScript as Node 24 does, by turning its types into spaces.
// The stripper is several times the size of the engine, so it is loaded only when a source needs it.
import { checkOptions, checkSource } from './options.ts';
import { failedRun } from './run.ts';
import type { Diagnosis, Engine, FileEntry, Orders, Run, RunOptions } from './types.ts';
import { compileFile } from './wasm-file.ts';

export interface TypeScriptRunOptions extends RunOptions {
  /** Whether the source is TypeScript. Left out: only if it is not JavaScript and stripping mends that. */
  typescript?: boolean;
}

/** What the stripper throws. Its lines count from 1 and its columns from 0. */
interface StripperFailure {
  code: 'InvalidSyntax' | 'UnsupportedSyntax';
  message: string;
  startLine: number;
  startColumn: number;
}

export class TypeScriptError extends SyntaxError {
  readonly diagnosis: Diagnosis;
  /** Whether it is sound TypeScript that cannot be erased, such as an `enum`. */
  readonly needsCompiler: boolean;

  constructor({ code, message, startLine, startColumn }: StripperFailure, file: string) {
    super(message);
    this.diagnosis = { message: `SyntaxError: ${message}`, file, line: startLine, column: startColumn + 1 };
    this.needsCompiler = code === 'UnsupportedSyntax';
  }
}

/** A source with none of these holds no type, so its syntax error is not worth loading the stripper for. */
const SIGN_OF_TYPES =
  /[:<?]|[\w)\]]!|\b(abstract|as|declare|enum|implements|interface|namespace|override|private|protected|public|readonly|satisfies|type)\b/;

export const isTypeScriptFile = (name: string): boolean => /\.[cm]?ts$/.test(name);

async function loadStripper() {
  const [swc, wasm] = await Promise.all([import('./swc.js'), compileFile(new URL('./wasm_bg.wasm', import.meta.url))]);
  await swc.default({ module_or_path: wasm });
  return swc.transformSync;
}

let stripper: Awaited<ReturnType<typeof loadStripper>> | undefined;

/** JavaScript in which everything is at its old line and column. Rejects with a TypeScriptError that names `file`. */
export async function stripTypes(source: string, file = 'main.js'): Promise<string> {
  stripper ??= await loadStripper();
  try {
    return stripper(source, { mode: 'strip-only' }).code;
  } catch (failure) {
    throw failure instanceof Error ? failure : new TypeScriptError(failure as StripperFailure, file);
  }
}

async function stripFiles(files: Record<string, FileEntry> = {}): Promise<Record<string, FileEntry>> {
  const stripped = { ...files };
  for (const [name, entry] of Object.entries(files)) {
    if (isTypeScriptFile(name) && typeof entry === 'string') stripped[name] = await stripTypes(entry, name);
  }
  return stripped;
}

async function runAsEither(engine: Engine, source: string, options: RunOptions): Promise<Run> {
  const plain = engine.run(source, options);
  if (plain.outcome !== 'syntax-error' || !SIGN_OF_TYPES.test(source)) return plain;
  let stripped = source;
  try {
    stripped = await stripTypes(source);
  } catch (error) {
    // For source that is neither language, the engine's message is the more helpful one.
    if (error instanceof TypeScriptError && error.needsCompiler) throw error;
  }
  if (stripped === source) return plain;
  plain.dispose();
  return engine.run(stripped, options);
}

/** `engine.run` for a source that may be TypeScript. Entries of `files` are stripped if their names end in `.ts`. */
export async function runWithTypes(engine: Engine, source: string, options: TypeScriptRunOptions = {}): Promise<Run> {
  const checked = checkOptions(options);
  try {
    const plainOptions = { ...checked, files: await stripFiles(checked.files) };
    if (options.typescript === undefined) return await runAsEither(engine, source, plainOptions);
    return engine.run(options.typescript ? await stripTypes(checkSource(source)) : source, plainOptions);
  } catch (error) {
    if (!(error instanceof TypeScriptError)) throw error;
    return failedRun('syntax-error', error.diagnosis);
  }
}

/** `engine.orders` for a source that may be TypeScript. */
export async function ordersWithTypes(engine: Engine, source: string, options?: TypeScriptRunOptions): Promise<Orders> {
  // A run that may do no work is enough to learn which JavaScript the source stands for.
  let program: Parameters<Engine['run']> | undefined;
  const parse: Engine['run'] = (text, plainOptions) => {
    program = [text, plainOptions];
    return engine.run(text, { ...plainOptions, trace: false, limits: { work: 0 } });
  };
  const parsed = await runWithTypes({ ...engine, run: parse }, source, options);
  parsed.dispose();
  const { output, outcome, diagnosis } = parsed;
  if (program && outcome !== 'syntax-error') return engine.orders(...program);
  return { orders: [{ output, outcome, diagnosis, schedule: [] }], complete: true, random: false };
}
