// `loopscope/link`: writes a state into the fragment of a URL, and reads it back. docs/links.md has the format.
import { toJson } from './json.ts';
import { checkLinkState, LinkError, type LinkState } from './link-state.ts';

export { toJson };
export * from './link-state.ts';

const VERSION = 1;
/** Of inflated JSON: room for the longest source, with its files. */
const MOST_BYTES = 4 * 2 ** 20;
/** Chromium opens no address that is longer than 2 MiB. */
const LONGEST_DATA = 2_000_000;
/** A slice is inflated whole, to at most a thousand times its size, so a bomb is met a little at a time. */
const SLICE_BYTES = 1024;

const tooLarge = () => new LinkError('too-large', 'It holds more than the limit of 4 MiB.');

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

async function pack(json: string): Promise<string> {
  const plain = new Blob([json]);
  if (plain.size > MOST_BYTES) throw tooLarge();
  const packed = await new Response(plain.stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  const data = toBase64Url(new Uint8Array(packed));
  if (data.length > LONGEST_DATA) throw new LinkError('too-large', 'It would be longer than a browser can open.');
  // Chat programs take a last `-` or `_` for punctuation, and leave it out of the link.
  return /[-_]$/.test(data) ? pack(`${json} `) : data;
}

async function unpack(data: string): Promise<string> {
  const binary = atob(data.replaceAll('-', '+').replaceAll('_', '/'));
  let offset = 0;
  const slices = new ReadableStream<BufferSource>({
    pull(controller) {
      const slice = binary.slice(offset, (offset += SLICE_BYTES));
      if (slice) controller.enqueue(Uint8Array.from(slice, (character) => character.charCodeAt(0)));
      else controller.close();
    },
  });
  let size = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      if ((size += chunk.length) > MOST_BYTES) controller.error(tooLarge());
      else controller.enqueue(chunk);
    },
  });
  try {
    return await new Response(slices.pipeThrough(new DecompressionStream('deflate')).pipeThrough(meter)).text();
  } catch (error) {
    // A browser's Response hides the reason that its stream gave.
    throw size > MOST_BYTES ? tooLarge() : error;
  }
}

async function readPacked(version: number, data: string): Promise<unknown> {
  if (version > VERSION) {
    throw new LinkError('newer', 'It was made by a newer Loopscope. Open it on the site that it came from.');
  }
  try {
    return JSON.parse(await unpack(data));
  } catch (error) {
    if (error instanceof LinkError) throw error;
    throw new LinkError('damaged', 'It was cut short or changed on its way. Ask for the whole link.', { cause: error });
  }
}

/** Not URLSearchParams, which would turn each `+` of the code into a space and hide a link that was cut short. */
function readPlain(fragment: string): unknown {
  const fields = new Map(fragment.split('&').map((field) => field.split(/=(.*)/s, 2) as [string, string | undefined]));
  const text = (name: string) => {
    const value = fields.get(name);
    try {
      return value && decodeURIComponent(value);
    } catch (error) {
      throw new LinkError('damaged', 'It was cut short, or a `%` in it is not written as `%25`.', { cause: error });
    }
  };
  const choice = (name: string, ...choices: string[]) => {
    const value = fields.get(name);
    if (value === undefined || choices.includes(value)) return value;
    throw new LinkError('damaged', `Its \`${name}\` must be ${choices.map((one) => `\`${one}\``).join(' or ')}.`);
  };
  const source = text('code');
  if (source === undefined) return undefined;
  const module = choice('module', 'true', 'false');
  return {
    snippet: {
      source,
      host: choice('host', 'browser', 'node'),
      module: module && module === 'true',
      html: text('html'),
    },
    moment: text('at'),
    note: text('note'),
  };
}

/** The fragment, with its `#`. Rejects with a TypeError for a bad state, or a LinkError for one that is too large. */
export async function writeLink(state: LinkState): Promise<string> {
  return `#v${VERSION}=${await pack(toJson(checkLinkState(state)))}`;
}

/** Takes a URL or its fragment. Undefined if that is no Loopscope link; rejects only with a LinkError. */
export async function readLink(link: string): Promise<LinkState | undefined> {
  const fragment = link.slice(link.indexOf('#') + 1);
  // What follows the data is ignored: it is the full stop or the bracket of the sentence that the link stood in.
  const [, version, data = ''] = /^v([1-9]\d*)(?:$|(?:=|%3D)([\w-]*))/i.exec(fragment) ?? [];
  const value = version ? await readPacked(Number(version), data) : readPlain(fragment);
  try {
    return value === undefined ? undefined : checkLinkState(value);
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    throw new LinkError('damaged', `What it holds is not valid: ${error.message}`, { cause: error });
  }
}
