// Groups the fences of a document into examples. The plugins and `loopscope check` all read fences through this file.
import { numeric } from '../checks.ts';
import { checkOptions } from '../options.ts';
import type { FileEntry } from '../types.ts';
import type { TypeScriptRunOptions } from '../typescript.ts';
import { hasFlag, readInfo, valueOf, type Attribute, type Info } from './info.ts';

export interface Fence {
  info: string;
  /** Without its final line break. */
  text: string;
  /** Of the opening marks, from 1. */
  line: number;
}

/** A fence marked `loopscope`, with the fences after it that belong to it. */
export interface Example<F extends Fence = Fence> {
  fence: F;
  source: string;
  options: TypeScriptRunOptions;
  /** All that the info string says, known to Loopscope or not. A bare word has the value ''. */
  attributes: Record<string, string>;
  /** Every fence that belongs to it, in order, those below included. */
  companions: F[];
  /** One for each order. */
  outputs: F[];
  /** For an exercise: what the reader must make it print, and a program that does. */
  goal?: F;
  solution?: F;
  /** What the author says is meant to happen. */
  stated: { race: boolean; throws: boolean; endless: boolean };
}

export class FenceError extends Error {
  readonly line: number;

  constructor(message: string, line: number) {
    super(message);
    this.line = line;
  }
}

type Role = 'snippet' | 'output' | 'goal' | 'solution' | 'page' | 'file';

function roleOf(info: Info): Role | undefined {
  if (info.language === 'output' || info.language === 'goal') return info.language;
  if (hasFlag(info, 'solution')) return 'solution';
  if (info.language !== 'loopscope' && !hasFlag(info, 'loopscope')) return undefined;
  if (valueOf(info, 'file') !== undefined) return 'file';
  return hasFlag(info, 'page') ? 'page' : 'snippet';
}

/** Whether a fence with this info string is a snippet, or could belong to one. */
export const isMarked = (info: string): boolean => roleOf(readInfo(info)) !== undefined;

/** `click=#go@100`, `type="#name<-Ada"`, `key=Enter`, `prompt=Ada`, `confirm=true`. */
function readInput([type, value]: Attribute): object[] {
  if (type === 'prompt' || type === 'confirm') return [{ type, text: value }];
  if (type !== 'click' && type !== 'type' && type !== 'key') return [];
  const [, action = '', time] = /^([^]*?)(?:@(\d+(?:\.\d+)?))?$/.exec(value) ?? [];
  const timed = { type, time: numeric(time) };
  if (type === 'click') return [{ ...timed, target: action || undefined }];
  const [, target, text] = /^(?:(.*?) *<- *)?(.*)$/.exec(action) ?? [];
  return [{ ...timed, target, [type === 'key' ? 'key' : 'text']: text }];
}

function readModule(info: Info): boolean | string | undefined {
  const value = valueOf(info, 'module');
  if (value !== undefined) return ['', 'true', 'false'].includes(value) ? value !== 'false' : value;
  if (hasFlag(info, 'script')) return false;
  return /^[cm][jt]s$/.test(info.language) ? info.language.startsWith('m') : undefined;
}

/** Rewords a complaint about run options in terms of the fence. */
function checkAt(fence: Fence, options: object): TypeScriptRunOptions {
  try {
    return checkOptions(options);
  } catch (error) {
    const message = (error as Error).message
      .replace(/^options\.inputs\[\d+\]\.target .*/, 'An input needs a selector: click=button, type="input<-text".')
      .replace(/^options\.(?:files\[".*"\]\.|limits\.)?(\w+)/, '`$1`');
    throw new FenceError(message, fence.line);
  }
}

function startExample<F extends Fence>(fence: F, info: Info): Example<F> {
  const inputs = info.attributes.flatMap(readInput);
  const work = numeric(valueOf(info, 'work'));
  const options = checkAt(fence, {
    host: valueOf(info, 'host'),
    module: readModule(info),
    inputs: inputs.length > 0 ? inputs : undefined,
    seed: numeric(valueOf(info, 'seed')),
    limits: work === undefined ? undefined : { work },
  });
  if (/^([cm]?ts|typescript)$/.test(info.language)) options.typescript = true;
  const example: Example<F> = {
    fence,
    source: fence.text,
    options,
    attributes: Object.fromEntries(info.attributes),
    companions: [],
    outputs: [],
    stated: { race: false, throws: false, endless: false },
  };
  readStatements(example, info);
  return example;
}

function readStatements({ stated }: Example, info: Info): void {
  for (const word of ['race', 'throws', 'endless'] as const) stated[word] ||= hasFlag(info, word);
}

function addFile({ options }: Example, fence: Fence, info: Info): void {
  const name = valueOf(info, 'file');
  if (!name) throw new FenceError('`file` needs a name or a URL, as in file=data.json.', fence.line);
  const [status, delay] = ['status', 'delay'].map((key) => numeric(valueOf(info, key)));
  const entry = (status ?? delay) === undefined ? fence.text : { body: fence.text, status, delay };
  const files: Record<string, FileEntry> | undefined = checkAt(fence, { files: { [name]: entry } }).files;
  options.files = { ...options.files, ...files };
}

function addCompanion<F extends Fence>(example: Example<F>, fence: F, info: Info, role: Exclude<Role, 'snippet'>) {
  example.companions.push(fence);
  if (role === 'output') {
    example.outputs.push(fence);
    readStatements(example, info);
    example.stated.race ||= example.outputs.length > 1;
  } else if (role === 'file') {
    addFile(example, fence, info);
  } else if ((role === 'page' ? example.options.html : example[role]) !== undefined) {
    throw new FenceError(`The snippet at line ${example.fence.line} already has a \`${role}\` fence.`, fence.line);
  } else if (role === 'page') {
    example.options.html = fence.text;
  } else {
    example[role] = fence;
  }
}

/**
 * `fences` are all those of one document, in order. An example takes in the companions that follow its snippet, up to
 * the first fence that is none. An example with a mistake is passed to `refuse` and left out.
 */
export function groupFences<F extends Fence>(fences: F[], refuse: (error: FenceError) => void): Example<F>[] {
  const examples: Example<F>[] = [];
  let open: Example<F> | 'refused' | undefined;
  for (const fence of fences) {
    const info = readInfo(fence.info);
    const role = roleOf(info);
    try {
      if (role === undefined || role === 'snippet') open = undefined;
      if (role === 'snippet') {
        examples.push((open = startExample(fence, info)));
      } else if (role && typeof open === 'object') {
        addCompanion(open, fence, info, role);
      } else if (!open && (role === 'file' || role === 'page')) {
        throw new FenceError(`A \`${role}\` fence must follow the snippet that it belongs to.`, fence.line);
      }
    } catch (error) {
      if (!(error instanceof FenceError)) throw error;
      if (typeof open === 'object') examples.pop();
      open = 'refused';
      refuse(error);
    }
  }
  return examples;
}

/** For the plugins, where a mistake stops the build. */
export function groupOrThrow<F extends Fence>(fences: F[], file = 'Markdown'): Example<F>[] {
  return groupFences(fences, ({ line, message }) => {
    throw new FenceError(`${file}:${line}  ${message}`, line);
  });
}
