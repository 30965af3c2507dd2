// Reads the snippet out of a link: `#code=<percent-encoded source>&host=node`.
import { EMPTY_SNIPPET, type Snippet } from '../player/snippet.ts';

export class LinkError extends Error {}

/** Not URLSearchParams, which would turn each `+` of the code into a space and hide a link that was cut short. */
function readFields(fragment: string): Map<string, string> {
  const fields = fragment.replace(/^#/, '').matchAll(/([^&=]+)=([^&]*)/g);
  return new Map(Array.from(fields, ([, name = '', value = '']) => [name, value]));
}

function decode(text: string): string {
  try {
    // The editor counts a line break as one character, and so must the engine.
    return decodeURIComponent(text).replace(/\r\n?/g, '\n');
  } catch (error) {
    throw new LinkError('It was cut short, or a `%` in it is not written as `%25`.', { cause: error });
  }
}

function choice<T extends string>(fields: Map<string, string>, name: string, choices: T[]): T | undefined {
  const value = fields.get(name) as T | undefined;
  if (value === undefined || choices.includes(value)) return value;
  throw new LinkError(`Its \`${name}\` must be ${choices.map((allowed) => `\`${allowed}\``).join(' or ')}.`);
}

/** Undefined if the fragment holds no snippet. */
export function readLink(fragment: string): Snippet | undefined {
  const fields = readFields(fragment);
  const code = fields.get('code');
  if (code === undefined) return undefined;
  const module = choice(fields, 'module', ['true', 'false']);
  return {
    ...EMPTY_SNIPPET,
    source: decode(code),
    html: decode(fields.get('html') ?? ''),
    host: choice(fields, 'host', ['browser', 'node']) ?? EMPTY_SNIPPET.host,
    module: module && module === 'true',
  };
}
