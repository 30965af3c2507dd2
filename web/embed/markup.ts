// Reads what a <loop-scope> says, in its attributes and its blocks, as the state of a link.
import type { FileEntry } from 'loopscope';
import { checkLinkState, readLink, type LinkSnippet, type LinkState, type Question } from 'loopscope/link';
import { flagOf } from './attributes.ts';
import { blocksIn, textOfBlock } from './block-text.ts';

type Options = Partial<LinkSnippet>;

const ROLES = '[data-file], [data-html], [data-setup], [data-goal]';
const TYPESCRIPT = /\b(lang|language|highlight)-(ts|typescript)\b/;

const configs = new Map<string, Promise<Options>>();

/** The attribute, or else the page's `<meta name="loopscope-…">`. */
export function pageSetting(embed: Element, name: 'config' | 'playground'): string | undefined {
  const meta = document.querySelector<HTMLMetaElement>(`meta[name="loopscope-${name}"]`);
  return embed.getAttribute(name) ?? meta?.content;
}

function parseOptions(json: string, name: string): Options {
  try {
    const options: unknown = JSON.parse(json);
    if (typeof options === 'object' && options !== null && !Array.isArray(options)) return options;
  } catch (error) {
    throw new Error(`${name} is not JSON: ${(error as Error).message}`, { cause: error });
  }
  throw new Error(`${name} must be a JSON object.`);
}

async function fetchConfig(url: string): Promise<Options> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status}.`);
    return parseOptions(await response.text(), 'it');
  } catch (error) {
    configs.delete(url);
    throw new Error(`Could not load ${url}: ${(error as Error).message}`, { cause: error });
  }
}

async function configOf(embed: Element): Promise<Options> {
  const path = pageSetting(embed, 'config');
  if (!path) return {};
  const url = new URL(path, document.baseURI).href;
  const config = configs.get(url) ?? fetchConfig(url);
  configs.set(url, config);
  return config;
}

const defined = <T extends object>(values: T) =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => (value ?? null) !== null)) as Partial<T>;

const numberOf = (text: string | null | undefined) => (typeof text === 'string' ? Number(text) : undefined);

/** Later layers win. Their files and their packages add up. */
function layered(...layers: Options[]): Options {
  return layers.reduce((under, over) => ({
    ...under,
    ...defined(over),
    ...(under.files && over.files && { files: { ...under.files, ...over.files } }),
    ...(under.packages && over.packages && { packages: { ...under.packages, ...over.packages } }),
  }));
}

interface Blocks {
  snippets: Options[];
  options: Options;
  goal?: string;
}

function fileOf(body: string, { delay, status }: DOMStringMap): FileEntry {
  return (delay ?? status) ? { body, delay: numberOf(delay), status: numberOf(status) } : body;
}

function readBlocks(embed: Element): Blocks {
  const blocks: Blocks = { snippets: [], options: {} };
  const { options } = blocks;
  const found = blocksIn(embed);
  for (const block of found.length > 0 ? found : [embed.querySelector('code') ?? embed]) {
    const text = textOfBlock(block);
    const bearer = block.querySelector<HTMLElement>(ROLES) ?? block.closest<HTMLElement>(ROLES);
    const role = bearer && embed.contains(bearer) ? bearer.dataset : {};
    if (role.file !== undefined) options.files = { ...options.files, [role.file]: fileOf(text, role) };
    else if (role.html !== undefined) options.html = text;
    else if (role.setup !== undefined) options.setup = text;
    else if (role.goal !== undefined) blocks.goal = text;
    else {
      const dress = [block, block.firstElementChild, block.closest('loop-scope > *')].map((part) => part?.className);
      blocks.snippets.push({ source: text, typescript: TYPESCRIPT.test(dress.join(' ')) || undefined });
    }
  }
  return blocks;
}

async function readLinkAttribute(link: string): Promise<LinkState> {
  const state = await readLink(link).catch((error: unknown) => {
    throw new Error(`Its link cannot be opened. ${(error as Error).message}`, { cause: error });
  });
  if (!state) throw new Error('Its link holds no snippet.');
  return state;
}

/** The snippet, or the questions that the element makes of it. */
async function readContent(embed: Element): Promise<LinkState> {
  const text = (name: string) => embed.getAttribute(name) ?? undefined;
  const link = text('link');
  const linked = link === undefined ? {} : await readLinkAttribute(link);
  if (linked.practice) return linked;

  const blocks = readBlocks(embed);
  const own = layered(blocks.options, parseOptions(text('options') ?? '{}', 'The attribute `options`'), {
    source: text('source'),
    host: text('host') as Options['host'],
    module: flagOf(embed, 'module'),
    typescript: flagOf(embed, 'typescript'),
    seed: numberOf(text('seed')),
  });
  const config = await configOf(embed);
  const bases = linked.snippet ? [linked.snippet] : own.source === undefined ? blocks.snippets : [blocks.snippets[0]];
  const snippets = bases.map((base) => layered(config, base ?? {}, own) as LinkSnippet);
  if (!snippets[0]) throw new Error('It has no code block.');

  const goal = (text('goal') ?? blocks.goal)?.replace(/\r?\n$/, '').split(/\r?\n/);
  if (!goal && !flagOf(embed, 'quiz')) return { ...linked, snippet: snippets[0] };
  const kind = goal ? 'exercise' : 'quiz';
  const ask = (snippet: LinkSnippet): Question => ({
    kind,
    snippet,
    goal,
    free: flagOf(embed, 'free'),
    prompt: text('prompt'),
  });
  return { note: linked.note, view: linked.view, practice: { questions: snippets.map(ask) } };
}

/** Rejects with an error whose message is for the page's author. */
export async function readMarkup(embed: Element): Promise<LinkState> {
  const content = await readContent(embed);
  const theme = embed.getAttribute('theme');
  const view = defined({
    panels: embed.getAttribute('panels')?.match(/[^\s,]+/g),
    autoplay: flagOf(embed, 'autoplay'),
    readonly: flagOf(embed, 'readonly'),
    theme: theme === 'auto' ? null : theme,
  });
  try {
    return checkLinkState({
      ...content,
      ...defined({ moment: embed.getAttribute('start'), note: embed.getAttribute('note') }),
      view: { ...content.view, ...view },
    });
  } catch (error) {
    // The check names the fields of a link, and takes an unknown option for that of a newer release.
    const message = (error as Error).message.replace(/^(link\.[\w.[\]]*\.|options\.(?=host|seed))/, '');
    throw new Error(message.replace(', which needs a newer Loopscope', ', which Loopscope does not know'), {
      cause: error,
    });
  }
}
