// Decides what each fence of an example becomes on a page. The plugins only put that into their own trees.
import { toJson } from '../json.ts';
import { configFor, optionsOf, sharedOptions, type Config } from './config.ts';
import { groupOrThrow, type Example, type Fence } from './examples.ts';
import { hasFlag, readInfo, valueOf } from './info.ts';

export interface Wrapper {
  tag: string;
  attributes: Record<string, string>;
  /** An element of plain text that comes before the code block. */
  label?: { tag: string; text: string };
}

/** Null for a fence that is left off the page. */
export type Markup = { wrapper: Wrapper; language?: string } | null;

export interface PluginOptions {
  /** The path of the config file, or false for none. Left out: the loopscope.config.json nearest to each document. */
  config?: string | false;
  /** Serves the config's packages and set-up code, and returns their URL. Left out: each embed carries what it uses. */
  publishConfig?: (json: string) => string;
  /** Attributes for every embed. A fence's own win. */
  attributes?: Record<string, string>;
  /** The last word on each fence of an example. */
  customize?: (markup: Markup, fence: Fence, example: Example) => Markup;
}

/** What a fence hands on to its element. All else in an info string may belong to other tools. */
const HANDED_ON = 'id panels start autoplay readonly quiz free ask note theme height playground'.split(' ');

function runAttributes(example: Example, config: Config, { publishConfig }: PluginOptions): Record<string, string> {
  const { host, module, typescript, ...options } = optionsOf(example, config);
  let url;
  if (publishConfig && (options.packages ?? options.setup)) {
    url = publishConfig(sharedOptions({ ...config, setup: options.setup }));
    Object.assign(options, { files: example.options.files, packages: undefined, setup: undefined });
  }
  const json = toJson(options);
  const attributes = Object.entries({
    host,
    module,
    typescript,
    config: url,
    options: json === '{}' ? undefined : json,
  });
  return Object.fromEntries(
    attributes.flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])),
  );
}

function snippetMarkup(example: Example, config: Config, options: PluginOptions): Markup {
  const own = Object.entries(example.attributes).filter(([name]) => HANDED_ON.includes(name));
  const attributes = {
    ...(config.playground && { playground: config.playground }),
    ...options.attributes,
    ...Object.fromEntries(own.map(([name, value]) => [name === 'ask' ? 'prompt' : name, value])),
    ...runAttributes(example, config, options),
    ...(example.goal && { goal: example.goal.text }),
    // Highlighters add to the text and take from it, and the page must run what `check` ran.
    source: example.source,
  };
  const isBare = readInfo(example.fence.info).language === 'loopscope';
  return { wrapper: { tag: 'loop-scope', attributes }, language: isBare ? 'js' : undefined };
}

function companionMarkup(fence: Fence, example: Example): Markup {
  const info = readInfo(fence.info);
  if (hasFlag(info, 'hidden')) return null;
  const box = (kind: string, text?: string, isFolded = false): Wrapper => ({
    tag: isFolded ? 'details' : 'div',
    attributes: { class: `loopscope-${kind}` },
    label: text === undefined ? undefined : { tag: isFolded ? 'summary' : 'p', text },
  });
  if (fence === example.solution) return { wrapper: box('solution', 'Solution', true) };
  if (fence === example.goal) return { wrapper: box('goal'), language: 'text' };
  if (!example.outputs.includes(fence)) {
    const name = valueOf(info, 'file');
    return { wrapper: name ? box('file', name) : box('page') };
  }
  const isQuiz = hasFlag(readInfo(example.fence.info), 'quiz');
  const isLaterOrder = fence !== example.outputs[0];
  const wrapper = isQuiz
    ? box('output', isLaterOrder ? 'Another answer' : 'Answer', true)
    : box('output', isLaterOrder ? 'or' : undefined);
  return { wrapper, language: 'text' };
}

/** `fences` are all those of the document at `file`. Those that are in no example are not in the map. */
export function planMarkup<F extends Fence>(
  fences: F[],
  file: string | undefined,
  options: PluginOptions,
): { examples: Example<F>[]; plan: Map<F, Markup> } {
  const examples = groupOrThrow(fences, file);
  const plan = new Map<F, Markup>();
  if (examples.length === 0) return { examples, plan };
  const config = configFor(file, options.config);
  const { customize = (markup: Markup) => markup } = options;
  for (const example of examples) {
    plan.set(example.fence, customize(snippetMarkup(example, config, options), example.fence, example));
    for (const fence of example.companions) plan.set(fence, customize(companionMarkup(fence, example), fence, example));
  }
  return { examples, plan };
}

/** The info string with another language, for those that no highlighter knows. */
export const withLanguage = (info: string, language: string): string => info.replace(/^\s*[\w+#-]*/, language);
